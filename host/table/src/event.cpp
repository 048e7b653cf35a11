#include "table/event.hpp"

#include "table/json_values.hpp"

#include <span>

namespace sandtable {
namespace {

Event::Term termFor(const st_value& value, const Table& table) {
    const int number = value.ref.index;
    const auto numbered = [&](const char* kind, std::string text) {
        return Event::Term{.text = std::move(text), .kind = kind, .number = number};
    };
    switch (value.ref.kind) {
    case ST_NOTHING: return {};
    case ST_TEXT: return {orEmpty(value.text)};
    case ST_NUMBER: return numbered("number", std::to_string(number));
    case ST_DIE: return numbered("die", fmt::format("die {}", number));
    case ST_MODIFIER: return numbered("modifier", fmt::format("{:+} {}", number, orEmpty(value.text)));
    case ST_TOTAL: return numbered("total", fmt::format("total {}", number));
    case ST_POINT: return {fmt::format("({}, {})", number, value.y)};
    default: return sandtable::termFor(value.ref, table);
    }
}

/// What the words of a line tell of its roll, where the plugin gave no parts.
Roll rollInWords(const Event& event, const Line& line, Viewer viewer) {
    Roll roll{.title = "Roll", .pieces = line.pieces};
    for (const Event::Term& term : event.terms) {
        if (!viewer.sees(term.seenBy) || (term.kind != "die" && term.kind != "modifier"))
            continue;
        roll.total += term.number;
        if (term.kind == "die")
            roll.dice.push_back(term.number);
        else // the label follows the amount
            roll.modifiers.push_back(
                modifierFrom(term.text.substr(term.text.find(' ') + 1), term.number, event.rule));
    }
    return roll;
}

void setUnlessEmpty(Json& json, const char* key, const std::string& text) {
    if (!text.empty())
        json[key] = text;
}

} // namespace

Event::Term termFor(st_ref thing, const Table& table) {
    const std::string id = table.idOf(thing);
    if (thing.kind == ST_PIECE)
        return {table.nameOf(PieceId{thing.index}), id, "", table.audienceOf(PieceId{thing.index})};
    return {table.module().thing(thing)->name, "", thing.kind == ST_PLACE ? id : ""};
}

Event eventFrom(const st_message& message, const Table& table) {
    Event event = wordsFrom(message, table);
    if (event.style == Event::Style::Roll && message.size > offsetof(st_message, roll) &&
        message.roll != nullptr)
        event.roll = rollFrom(*message.roll, table);
    return event;
}

Event wordsFrom(const st_message& message, const Table& table) {
    Event event{
        .pattern = orEmpty(message.pattern), .rule = orEmpty(message.rule), .audience = message.audience};
    if (message.style == ST_HEADING || message.style == ST_ROLL)
        event.style = message.style == ST_HEADING ? Event::Style::Heading : Event::Style::Roll;
    for (const st_value& value : spanOf(message.values, message.value_count))
        event.terms.emplace_back(termFor(value, table)).joined = value.joined != 0;
    return event;
}

std::optional<Line> word(const Event& event, Viewer viewer) {
    if (!viewer.sees(event.audience))
        return std::nullopt;
    Line line{.rule = event.rule, .style = event.style, .deed = event.deed};
    std::vector<std::string> lists;
    for (const Event::Term& term : event.terms) {
        const bool seen = viewer.sees(term.seenBy);
        const std::string text = seen ? term.text : "something hidden";
        if (term.joined && !lists.empty())
            lists.back() += ", " + text;
        else
            lists.push_back(text);
        if (seen && !term.piece.empty())
            line.pieces.push_back(term.piece);
        if (seen && !term.place.empty())
            line.places.push_back(term.place);
    }

    std::string_view rest = event.pattern;
    for (const std::string& list : lists)
        if (const std::size_t gap = rest.find("{}"); gap != std::string_view::npos) {
            line.text.append(rest.substr(0, gap)).append(list);
            rest.remove_prefix(gap + 2);
            // A name such as "Ambush!" ends the sentence itself.
            if (rest.starts_with('.') && (list.ends_with('!') || list.ends_with('.')))
                rest.remove_prefix(1);
        }
    line.text += rest;
    if (event.style == Event::Style::Roll)
        line.roll = event.roll ? *event.roll : rollInWords(event, line, viewer);
    return line;
}

std::string textOf(const Event& event, Viewer viewer) {
    return word(event, viewer).value_or(Line{}).text;
}

std::optional<Line> firstLine(const std::vector<Event>& events, Viewer viewer) {
    for (const Event& event : events)
        if (auto line = word(event, viewer))
            return line;
    return std::nullopt;
}

Json eventToJson(const Event& event, const Module& module) {
    Json json{{"pattern", event.pattern},
              {"style", styleNames.at(sdk::slotOf(event.style))},
              {"terms", Json::array()}};
    setUnlessEmpty(json, "rule", event.rule);
    if (event.deed != Event::Deed::None)
        json["deed"] = event.deed == Event::Deed::Rewind ? "rewind" : "by-hand";
    writeAudience(json, event.audience, module);
    if (event.roll)
        json["roll"] = rollToJson(*event.roll);
    for (const Event::Term& term : event.terms) {
        Json& saved = json["terms"].emplace_back(Json{{"text", term.text}});
        setUnlessEmpty(saved, "piece", term.piece);
        setUnlessEmpty(saved, "place", term.place);
        writeAudience(saved, term.seenBy, module);
        if (term.joined)
            saved["joined"] = true;
        if (!term.kind.empty())
            saved.update({{"kind", term.kind}, {"number", term.number}});
    }
    return json;
}

Event eventFromJson(const Json& json, const Module& module) {
    Event event{.pattern = textField(json, "pattern"),
                .rule = textField(json, "rule", ""),
                .audience = readAudience(json, module)};
    if (const auto* style = std::ranges::find(styleNames, textField(json, "style"));
        style != styleNames.end())
        event.style = static_cast<Event::Style>(style - styleNames.begin());
    if (hasField(json, "deed"))
        event.deed = json["deed"] == "rewind" ? Event::Deed::Rewind : Event::Deed::ByHand;
    if (hasField(json, "roll"))
        event.roll = rollFromJson(json["roll"]);
    for (const Json& term : field(json, "terms"))
        event.terms.push_back({textField(term, "text"), textField(term, "piece", ""),
                               textField(term, "place", ""), readAudience(term, module),
                               hasField(term, "joined"), textField(term, "kind", ""),
                               integerField(term, "number", 0)});
    return event;
}

Json lineToJson(const Line& line) {
    Json json{{"text", line.text},
              {"rule", line.rule},
              {"style", styleNames.at(sdk::slotOf(line.style))},
              {"pieces", line.pieces},
              {"places", line.places}};
    if (line.roll)
        json["roll"] = rollToJson(*line.roll);
    return json;
}

} // namespace sandtable
