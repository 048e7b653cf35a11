#include "consent.hpp"
#include "game/history.hpp"
#include "game/opponent.hpp"
#include "game/wording.hpp"
#include "orders.hpp"
#include "pointing.hpp"
#include "table/json_values.hpp"
#include "table/view.hpp"

namespace sandtable {
namespace {

/// Builds one viewer's view of one position.
class ViewBuilder {
public:
    ViewBuilder(const Session& session, const Position& position, Viewer viewer, Pieces pieces)
        : session_(session),
          position_(position),
          table_(position.table),
          module_(table_.module()),
          viewer_(viewer),
          sight_(session.sight(table_, viewer)),
          view_(tableView(sight_, pieces)) {
        const GameHeader& header = session.journal().header();
        const Ledger& ledger = session.ledger();
        view_.update({{"entry", session.journal().head()},
                      {"edition", position.edition->entry},
                      {"scenario", header.scenario},
                      {"seeded", header.seed.has_value()},
                      {"mode", idOf(session.mode())},
                      {"has_rules", session.rules() != nullptr},
                      {"lacks_rules", !position.edition->excuse.empty()},
                      {"real_dice", seatsToJson(ledger.realDice, module_)},
                      {"prompt", "This is a manual table: move the pieces by hand."},
                      {"focus", {{"pieces", Json::array()}, {"places", Json::array()}}},
                      {"question", nullptr},
                      {"proposal", nullptr},
                      {"motion", nullptr},
                      {"trusting", ledger.company.trusting},
                      {"referee", nullptr}});
        for (const SeatId seat : seatsIn(seatsOf(sdk::audienceOf(ledger.company.referee), table_), module_))
            view_["referee"] = module_.seats[seat].id;
        for (const SeatId seat : seatsIn(viewer.omniscient ? ST_EVERYONE : viewer.seats, module_))
            if (const auto notes = ledger.company.notes.find(table_.firstSeatOf(seat));
                notes != ledger.company.notes.end() && !notes->second.empty())
                view_["private_notes"][module_.seats[seat].id] = notes->second;
        for (const char* list :
             {"acting", "actions", "findings", "accepted", "procedures", "branches", "undo", "options"})
            view_[list] = Json::array();
        for (const OptionId option : module_.options.keys())
            if (table_.option(option))
                view_["options"].push_back(module_.options[option].id);
        for (const SeatId seat : module_.seats.keys())
            view_["players"][module_.seats[seat].id] = session.playerIn(table_, seat);
        view_.update({{"has_computer", whyNoComputer(session.rules()) == nullptr},
                      {"computers", computersIn(session)}});
        for (const auto& [name, seat, home] : ledger.branches)
            view_["branches"].push_back(
                {{"name", name}, {"seat", seatToJson(seat, module_)}, {"home", home}});
    }

    Json present(const std::string& notice) {
        const Ledger& ledger = session_.ledger();
        view_["notice"] = notice;
        view_["motion"] = motionView(session_, viewer_);
        Audience invited = 0;
        for (const auto& [player, hash] : ledger.company.invitations)
            invited |= sdk::audienceOf(player);
        view_["invited"] = seatsToJson(seatsOf(invited, table_), module_);
        view_["pointer"] = pointerOf(session_.journal().entries().back());
        for (const SeatId seat : module_.seats.keys()) {
            const std::string& id = module_.seats[seat].id;
            if (std::holds_alternative<int>(undoable(session_, seat)))
                view_["undo"].push_back(id);
            if (viewer_.seats == sdk::audienceOf(seat))
                view_["decision"] = ledger.decisions.contains(id) ? ledger.decisions.at(id) : 0;
        }
        if (const auto& proposal = ledger.proposal)
            view_["proposal"] = {{"winner", seatToJson(proposal->winner, module_)},
                                 {"agreed", seatsToJson(proposal->agreed, module_)}};
        try {
            view_["in_play"] = seatsToJson(session_.inPlay(), module_);
            addOrders(session_.rulesAreAsking());
            if (const auto& result = table_.result())
                view_["prompt"] = result->text;
            else if (position_.state && session_.mode() != Mode::Manual)
                addRules(*position_.edition->rules, *position_.state);
        } catch (const Error& error) {
            // The table must stay in view, so that the position can be undone or edited.
            view_["notice"] = view_["prompt"] = error.what();
        }
        return std::move(view_);
    }

    Json past(const Entry& entry) {
        std::vector<std::string> told;
        for (const Line& line : session_.linesOf(entry, viewer_)) {
            told.push_back(line.text);
            for (const std::string& place : line.places)
                view_["focus"]["places"].push_back(place);
            for (const std::string& piece : line.pieces)
                view_["focus"]["pieces"].push_back(piece);
        }
        view_.update({{"at", entry.number},
                      {"notice", ""},
                      {"prompt", joinWords(told)},
                      {"pointer", pointerOf(entry)}});
        view_["acting_then"] = Json::array();
        try {
            if (position_.state)
                view_["acting_then"] =
                    seatsToJson(position_.edition->rules->status(table_, *position_.state).acting, module_);
            addOrders(false);
        } catch (const Error& error) {
            view_["notice"] = error.what(); // the history must stay in view
        }
        return std::move(view_);
    }

private:
    void addOrders(bool canBeGiven) {
        if (position_.state && position_.edition->rules->hasOrders())
            view_["orders"] = ordersView(position_, viewer_, canBeGiven);
    }

    void addRules(const Rules& rules, const RulesState& state) {
        view_["procedures"] = rules.procedures(table_, state);
        if (const Entry* paused = session_.pausedAction())
            addQuestion(*paused);
        else if (session_.rulesAreAsking())
            addDecision(rules, state);
        else
            view_["prompt"] = "Move the pieces by hand, and call on the rules when you want them.";

        for (const Event& finding : rules.findings(table_, state))
            if (const auto line = word(finding, viewer_)) {
                const std::string key = keyOf(finding);
                view_[session_.ledger().acceptedFindings.contains(key) ? "accepted" : "findings"]
                    .emplace_back(lineToJson(*line))["key"] = key;
            }
    }

    void addQuestion(const Entry& paused) {
        Json lines = Json::array();
        for (const Json& event : parseJson(paused.events))
            if (const auto line = word(eventFromJson(event, module_), viewer_);
                line && hasField(event, "preview"))
                lines.push_back(lineToJson(*line));
        for (const Answer& die : parseAnswers(paused.answers, module_))
            if (die.awaited()) {
                const std::string seat =
                    die.seat != SeatId::None ? module_.seats[die.seat].id : paused.author;
                view_["acting"] = {seat};
                view_["prompt"] = fmt::format("Waiting for {}.", die.subject(module_));
                view_["question"] = {
                    {"seat", seat}, {"questions", questionsOf(session_, paused, viewer_)}, {"lines", lines}};
            }
    }

    void addDecision(const Rules& rules, const RulesState& state) {
        const Viewer acting{rules.status(table_, state).acting};
        view_["acting"] = seatsToJson(acting.seats, module_);
        SeatId deciding = SeatId::None;
        for (const SeatId seat : module_.seats.keys()) {
            const bool own = viewer_.holds(seat) || viewer_.omniscient;
            if (!acting.holds(seat) && !(own && rules.hasOrders()))
                continue;
            if (own && acting.holds(seat) && deciding == SeatId::None)
                deciding = seat;
            if (own || viewer_.sharedScreen)
                addActions(rules, state, seat, own);
        }

        view_["prompt"] = fmt::format("Waiting for {}.", seatNames(module_, acting.seats));
        for (const Event& prompt : rules.prompt(table_, state, deciding))
            if (const auto line = word(prompt, viewer_)) {
                if (deciding != SeatId::None || viewer_.sharedScreen)
                    view_["prompt"] = line->text;
                view_["focus"] = {{"pieces", line->pieces}, {"places", line->places}};
            }
    }

    void addActions(const Rules& rules, const RulesState& state, SeatId seat, bool own) {
        // The plugin's order could tell hidden targets apart, so those come last, by handle.
        std::multimap<std::string, Json> ordered;
        for (const Action action : rules.actions(table_, state, seat))
            if (own || (rules.verb(action).flags & ST_VERB_PUBLIC) != 0) {
                Json json = actionToJson(rules.verb(action), seat, action.target, sight_);
                if (const auto range = rules.range(table_, state, seat, action))
                    json["number"] = {{"least", range->least}, {"most", range->most}};
                const std::string target = textField(json, "target", "");
                ordered.emplace(target.starts_with('~') ? target : "", std::move(json));
            }
        for (auto& [handle, json] : ordered)
            view_["actions"].push_back(std::move(json));
    }

    const Session& session_;
    const Position& position_;
    const Table& table_;
    const Module& module_;
    Viewer viewer_;
    Sight sight_;
    Json view_;
};

} // namespace

Json Session::view(Viewer viewer, Pieces pieces) const {
    return ViewBuilder(*this, position_, viewer, pieces).present(notice());
}

Json Session::viewAt(Viewer viewer, int entry) const {
    const Position then = positionAt(entry);
    return ViewBuilder(*this, then, viewer, Pieces::Listed).past(journal_.at(entry));
}

std::string Session::notice() const {
    std::vector<std::string> notices{position_.edition->excuse};
    if (position_.procedureLost)
        notices.emplace_back(
            "These rules cannot read the procedure that was in progress, so it has been dropped. "
            "The table is as it was.");
    if (rules() != nullptr && !ledger_.pluginVersion.empty() && rules()->version() != ledger_.pluginVersion)
        notices.push_back(
            fmt::format("This game was last played under version {} of its rules plugin, and goes on "
                        "under version {}.",
                        ledger_.pluginVersion, rules()->version()));
    notices.push_back(moduleNews_);
    std::erase(notices, "");
    return joinWords(notices);
}

std::vector<Line> Session::linesOf(const Entry& entry, Viewer viewer) const {
    std::vector<Line> lines;
    if (entry.events != "[]")
        for (const Json& event : parseJson(entry.events))
            if (auto line = word(eventFromJson(event, module()), viewer); line && !hasField(event, "preview"))
                lines.push_back(std::move(*line));
    return lines;
}

std::vector<LogLine> Session::log(Viewer viewer, int since) const {
    std::vector<int> played = journal_.lineage(journal_.head(), since);
    std::vector<LogLine> lines;
    for (int number = since + 1; number <= journal_.head(); ++number) {
        const Entry& entry = journal_.at(number);
        const bool stands = !played.empty() && played.back() == number;
        if (stands)
            played.pop_back();
        else if (!entry.lasts() && !entry.is({Entry::ask, Entry::amend, Entry::revisit}))
            continue;
        for (Line& line : linesOf(entry, viewer))
            if (stands || entry.lasts() || line.deed == Event::Deed::Rewind)
                lines.push_back({number, std::move(line)});
    }
    return lines;
}

} // namespace sandtable
