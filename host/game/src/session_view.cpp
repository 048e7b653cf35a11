#include "game/session.hpp"

#include "table/view.hpp"

#include <nlohmann/json.hpp>

namespace sandtable {
namespace {

Json actionToJson(const Rules& rules, const Sight& sight, SeatId seat, Action action) {
    const Table& table = sight.table();
    const st_verb& verb = rules.verb(action);
    Json json{{"seat", table.module().seats[seat].id},
              {"verb", verb.id},
              {"target", nullptr},
              {"label", textOf(rules.label(action, table), sight.viewer())}};
    if (action.target != ST_NONE) {
        json["kind"] = sdk::nounFor(verb.target_kind);
        json["target"] = verb.target_kind == ST_PIECE ? sight.callSign(PieceId{action.target})
                                                      : table.idOf({verb.target_kind, action.target});
    }
    return json;
}

} // namespace

Json Session::view(Viewer viewer) const {
    Json view = tableView(sight(table_, viewer));
    view.update({{"entry", journal_.head()},
                 {"scenario", journal_.header().scenario},
                 {"seeded", journal_.header().seed.has_value()},

                 {"mode", state_ ? "enforced" : "manual"},
                 {"notice", notice_},
                 {"prompt", "This is a manual table: move the pieces by hand."},
                 {"focus", {{"pieces", Json::array()}, {"places", Json::array()}}}});
    for (const char* list : {"acting", "actions", "findings", "undo", "options"})
        view[list] = Json::array();
    for (const OptionId option : module_->options.keys())
        if (table_.option(option))
            view["options"].push_back(module_->options[option].id);

    for (const SeatId seat : module_->seats.keys()) {
        const std::string& id = module_->seats[seat].id;
        view["players"][id] = playerIn(table_, seat);
        if (std::holds_alternative<int>(undoable(seat)))
            view["undo"].push_back(id);
        if (viewer.seats == sdk::audienceOf(seat))
            view["decision"] = decisions_.contains(id) ? decisions_.at(id) : 0;
    }
    try {
        if (const auto& result = table_.result())
            view["prompt"] = result->text;
        else if (state_)
            addDecision(view, viewer, *state_);
    } catch (const Error& error) {
        // The table must stay in view, so that the position can be undone or edited.
        view["notice"] = view["prompt"] = error.what();
    }
    return view;
}

Json Session::actionsFor(Viewer viewer, SeatId seat, const RulesState& state) const {
    const bool own = viewer.holds(seat) || viewer.omniscient;
    if (!own && !viewer.sharedScreen)
        return Json::array();
    const Sight seen = sight(table_, viewer);
    // The plugin's order could tell hidden targets apart, so those come last, by handle.
    std::multimap<std::string, Json> ordered;
    for (const Action action : rules_->actions(table_, state, seat))
        if (own || (rules_->verb(action).flags & ST_VERB_PUBLIC) != 0) {
            Json json = actionToJson(*rules_, seen, seat, action);
            if (const auto range = rules_->range(table_, state, seat, action))
                json["number"] = {{"least", range->least}, {"most", range->most}};
            const std::string target = textField(json, "target", "");
            ordered.emplace(target.starts_with('~') ? target : "", std::move(json));
        }
    Json actions = Json::array();
    for (auto& [handle, json] : ordered)
        actions.push_back(std::move(json));
    return actions;
}

void Session::addDecision(Json& view, Viewer viewer, const RulesState& state) const {
    const Viewer acting{rules_->status(table_, state).acting};
    SeatId deciding = SeatId::None;
    for (const SeatId seat : module_->seats.keys()) {
        if (!acting.holds(seat))
            continue;
        view["acting"].push_back(module_->seats[seat].id);
        if (deciding == SeatId::None && (viewer.holds(seat) || viewer.omniscient))
            deciding = seat;
        for (Json& action : actionsFor(viewer, seat, state))
            view["actions"].push_back(std::move(action));
    }

    view["prompt"] = fmt::format("Waiting for {}.", seatNames(acting.seats));
    for (const Event& prompt : rules_->prompt(table_, state, deciding))
        if (const auto line = word(prompt, viewer)) {
            if (deciding != SeatId::None || viewer.sharedScreen)
                view["prompt"] = line->text;
            view["focus"] = {{"pieces", line->pieces}, {"places", line->places}};
        }
    for (const Event& finding : rules_->findings(table_, state))
        if (const auto line = word(finding, viewer))
            view["findings"].push_back(lineToJson(*line));
}

std::vector<LogLine> Session::log(Viewer viewer, int since) const {
    // Who took a seat stays in the story even if play around it was undone.
    std::vector<int> told;
    for (int number = journal_.head(), ancestor = number; number > since; --number) {
        const Entry& entry = journal_.at(number);
        if (number == ancestor || entry.kind == Entry::seat)
            told.push_back(number);
        if (number == ancestor)
            ancestor = entry.parent;
    }
    std::ranges::reverse(told);

    std::vector<LogLine> lines;
    for (const int number : told)
        for (const Json& event : parseJson(journal_.at(number).events))
            if (auto line = word(eventFromJson(event, *module_), viewer))
                lines.push_back({number, std::move(*line)});
    return lines;
}

std::string Session::picture(const std::string& path) const {
    // The place named in a game file is believed only if a module is there.
    for (const std::string& candidate : {journal_.header().moduleLocation, module_->id}) {
        try {
            const ModuleFiles files = openModuleFiles(library_.locate(candidate));
            if (auto bytes = files("module.xml") ? files(path) : std::nullopt)
                return std::move(*bytes);
        } catch (const Error&) {
            continue;
        }
    }
    throw Error("The picture \"{}\" cannot be found. Install the module \"{}\" to see it.", path,
                module_->id);
}

std::string Session::seatNames(Audience seats) const {
    std::vector<std::string> names;
    for (const SeatId seat : module_->seats.keys())
        if (Viewer{seats}.holds(seat))
            names.push_back(module_->seats[seat].name);
    return joinWords(names, ", ");
}

} // namespace sandtable
