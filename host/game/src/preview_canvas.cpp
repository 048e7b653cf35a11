#include "preview_canvas.hpp"

#include <utility>

namespace sandtable {
namespace {

const char* ruleOf(const st_message* message) {
    return orEmpty(message != nullptr ? message->rule : nullptr);
}

Json& listIn(Json& holder, const char* key) {
    const auto list = holder.find(key);
    if (list == holder.end())
        throw Error("it sent a part of a preview that has no place there.");
    return *list;
}

Json& latestIn(Json& holder, const char* key) {
    Json& list = listIn(holder, key);
    if (list.empty())
        throw Error("it sent a part of a preview before what the part belongs to.");
    return list.back();
}

void writeOdds(Json& object, st_chances odds) {
    if (odds.out_of < 1 || odds.chances < 0 || odds.chances > odds.out_of)
        throw Error("it gave {} chances out of {}.", odds.chances, odds.out_of);
    object["chances"] = odds.chances;
    object["out_of"] = odds.out_of;
}

/// Moves its values into place, where a list in braces would copy each and build a pair for it.
template <class Value, class... Rest>
void fill(Json& object, const char* key, Value&& value, Rest&&... rest) {
    object[key] = std::forward<Value>(value);
    if constexpr (sizeof...(rest) > 0)
        fill(object, std::forward<Rest>(rest)...);
}

} // namespace

template <class Part>
void PreviewCanvas::receive(void* self, const Part* part) noexcept {
    auto& canvas = *static_cast<PreviewCanvas*>(self);
    if (!canvas.fault_.happened() && part != nullptr)
        canvas.fault_.guard([&] { canvas.add(*part); });
}

PreviewCanvas::PreviewCanvas(const Rules& rules, const Sight& sight, Json& reply)
    : rules_(&rules), sight_(&sight), reply_(&reply), raw_{sizeof(st_canvas), this,    receive, receive,
                                                           receive,           receive, receive, receive,
                                                           receive,           receive, receive} {}

void PreviewCanvas::add(const st_mover& mover) {
    Json& ways = listIn(*reply_, "ways");
    for (const auto& [id, name, group] : spanOf(mover.ways, mover.way_count))
        fill(ways.emplace_back(), "id", orEmpty(id), "name", orEmpty(name), "group", orEmpty(group));
    fill(*reply_, "from", idOrNull(ST_PLACE, mover.from), "pieces", pieces(mover.pieces), "leavable",
         pieces(mover.leavable));
}

void PreviewCanvas::add(const st_route& route) {
    Json places = Json::array();
    for (const st_index place : spanOf(route.places.members, route.places.count))
        places.push_back(idOrNull(ST_PLACE, place));
    Json steps = Json::array();
    for (const st_step action : spanOf(route.steps, route.step_count))
        steps.push_back(step(action));
    fill(listIn(*reply_, "routes").emplace_back(), "to", idOrNull(ST_PLACE, route.to), "text",
         text(route.text), "places", std::move(places), "steps", std::move(steps), "risks", Json::array(),
         "forecasts", Json::array());
}

void PreviewCanvas::add(const st_risk& risk) {
    Json& added = latestIn(*reply_, "routes")["risks"].emplace_back();
    fill(added, "kind", orEmpty(risk.kind), "place", idOrNull(ST_PLACE, risk.place), "text", text(risk.text),
         "rule", ruleOf(risk.text));
    writeOdds(added, risk.odds);
}

void PreviewCanvas::add(const st_forecast& forecast) {
    fill(listIn(holderOfForecasts(), "forecasts").emplace_back(step(forecast.action)), "kind",
         orEmpty(forecast.kind), "title", text(forecast.title), "rule", ruleOf(forecast.title), "place",
         idOrNull(ST_PLACE, forecast.place), "sides", Json::array(), "outcomes", Json::array(), "notes",
         Json::array());
}

void PreviewCanvas::add(const st_side& side) {
    const bool onChart = side.cell.chart != ST_NONE && side.cell.column >= 0;
    fill(latestIn(holderOfForecasts(), "forecasts")["sides"].emplace_back(), "seat",
         idOrNull(ST_SEAT, side.seat), "pieces", pieces(side.pieces), "text", text(side.text), "modifiers",
         modifiersToJson(modifiersFrom(spanOf(side.modifiers, side.modifier_count))), "chart",
         idOrNull(ST_CHART, side.cell.chart), "column", onChart ? Json(side.cell.column) : Json());
}

void PreviewCanvas::add(const st_outcome& outcome) {
    Json& added = latestIn(holderOfForecasts(), "forecasts")["outcomes"].emplace_back();
    fill(added, "id", orEmpty(outcome.id), "group", text(outcome.group), "text", text(outcome.text), "seat",
         idOrNull(ST_SEAT, outcome.favours));
    writeOdds(added, outcome.odds);
}

void PreviewCanvas::add(const st_overlay& overlay) {
    fill(listIn(*reply_, "overlays").emplace_back(), "id", orEmpty(overlay.id), "name", orEmpty(overlay.name),
         "legend", text(overlay.legend), "rule", ruleOf(overlay.legend), "marks", Json::array(), "lines",
         Json::array());
}

void PreviewCanvas::add(const st_mark& mark) {
    constexpr std::array tones{"neutral", "good", "warning", "bad"};
    const auto tone = static_cast<std::size_t>(mark.tone);
    fill(latestIn(*reply_, "overlays")["marks"].emplace_back(), "place", idOrNull(ST_PLACE, mark.place),
         "pieces", pieces(mark.pieces), "seat", idOrNull(ST_SEAT, mark.seat), "tone",
         tones.at(tone < tones.size() ? tone : 0), "label", text(mark.label), "text", text(mark.text));
}

void PreviewCanvas::add(const st_message& note) {
    if (reply_->contains("overlays"))
        latestIn(*reply_, "overlays")["lines"].push_back(text(&note));
    else
        latestIn(holderOfForecasts(), "forecasts")["notes"].push_back(text(&note));
}

std::string PreviewCanvas::text(const st_message* message) const {
    return message != nullptr ? textOf(wordsFrom(*message, sight_->table()), sight_->viewer()) : "";
}

Json PreviewCanvas::idOrNull(st_kind kind, st_index index) const {
    if (index == ST_NONE)
        return nullptr;
    return kind == ST_PIECE ? sight_->callSign(PieceId{index}) : sight_->table().idOf({kind, index});
}

Json PreviewCanvas::pieces(st_list list) const {
    // One that is hidden is left out: a list could tell more of it than its handle does.
    Json ids = Json::array();
    for (const st_index piece : spanOf(list.members, list.count))
        if (sight_->sees(PieceId{piece}))
            ids.push_back(sight_->table().idOf(PieceId{piece}));
    return ids;
}

Json PreviewCanvas::step(st_step action) const {
    Json json;
    if (action.verb == ST_NONE) {
        fill(json, "verb", nullptr, "target", nullptr);
        return json;
    }
    if (action.verb < 0 || std::cmp_greater_equal(action.verb, rules_->verbs().size()))
        throw Error("it previewed verb number {}, which it does not have.", action.verb);
    const st_verb& verb = rules_->verb({action.verb});
    fill(json, "verb", verb.id, "target", idOrNull(static_cast<st_kind>(verb.target_kind), action.target));
    return json;
}

Json& PreviewCanvas::holderOfForecasts() {
    return reply_->contains("routes") ? latestIn(*reply_, "routes") : *reply_;
}

} // namespace sandtable
