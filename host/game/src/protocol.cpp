#include "game/protocol.hpp"

#include "game/corrections.hpp"
#include "game/history.hpp"
#include "game/lessons.hpp"
#include "game/previews.hpp"
#include "game/why_not.hpp"
#include "guidance.hpp"
#include "menus.hpp"
#include "pointing.hpp"
#include "printed_charts.hpp"
#include "sodium.hpp"
#include "table/view.hpp"
#include "vassal_games.hpp"

#include <nlohmann/json.hpp>

namespace sandtable {
namespace {

Json view(const Session& game, Viewer viewer, const Json& request) {
    return hasField(request, "at") ? game.viewAt(viewer, integerField(request, "at")) : game.view(viewer);
}

Json log(const Session& game, Viewer viewer, const Json& request) {
    const Journal& journal = game.journal();
    const int since = std::clamp(integerField(request, "since", 0), 0, journal.head());
    const int keep = journal.commonAncestor(since, journal.head());
    Json lines = Json::array();
    for (const auto& [entry, line] : game.log(viewer, keep))
        lines.emplace_back(lineToJson(line))["entry"] = entry;
    return {{"keep", keep}, {"lines", std::move(lines)}};
}

Json history(const Session& game, Viewer viewer, const Json& request) {
    return {
        {"rows", timeline(game, viewer, std::min(integerField(request, "since", 0), game.journal().head()))}};
}

Json questions(const Session& game, Viewer viewer, const Json& request) {
    const Entry& entry = amendable(game, integerField(request, "at", 0));
    Json lines = Json::array();
    for (const Line& line : game.linesOf(entry, viewer))
        lines.push_back(lineToJson(line));
    return {{"at", entry.number},
            {"questions", questionsOf(game, entry, viewer)},
            {"lines", std::move(lines)},
            {"decisions_since", takenBack(game, entry.number).decisions}};
}

Json statistics(const Session& game, Viewer viewer, const Json& /*request*/) {
    return {{"dice", diceToJson(diceStatistics(game, viewer), game.module())}};
}

Json differences(const Session& game, Viewer /*viewer*/, const Json& /*request*/) {
    const Comparison comparison = compareWithInstalled(game);
    return {{"differences", comparison.differences}, {"obstacle", comparison.obstacle}};
}

Json module(const Session& game, Viewer /*viewer*/, const Json& /*request*/) {
    Json view = moduleView(game.module());
    view["notes"] = notesOnPieces(game);
    view["has_menus"] = game.rules() != nullptr && game.rules()->hasMenus();
    view["scenario"] = game.journal().header().scenario;
    game.picturesAtHand(true); // an author may have saved new ones
    return {{"module", std::move(view)}};
}

Json picture(const Session& game, Viewer /*viewer*/, const Json& request) {
    return {{"data", toBase64(pictureOf(game, textField(request, "path")))}};
}

/// What "new" and the opening of a VASSAL save share.
NewGame settingsIn(const Json& request) {
    NewGame wanted;
    if (hasField(request, "seed")) {
        if (!request["seed"].is_number_unsigned())
            throw Error("\"seed\" must be a whole number, 0 or more.");
        wanted.seed = request["seed"].get<std::uint64_t>();
    }
    if (hasField(request, "players")) {
        if (!request["players"].is_object())
            throw Error("\"players\" must be an object that gives a name for each seat.");
        for (const auto& [seat, player] : request["players"].items())
            wanted.players[seat] = textField(request["players"], seat.c_str());
    }
    return wanted;
}

} // namespace

std::string Protocol::handle(std::string_view line) {
    Json request;
    Json reply;
    try {
        request = parseJson(line);
        if (!request.is_object())
            throw Error("A request must be a JSON object.");
        reply = dispatch(request);
        reply["ok"] = true;
        if (session_ && !reply.contains("entry"))
            reply["entry"] = session_->journal().head();
    } catch (const Refused& refused) {
        reply = {{"ok", false}, {"error", refused.what()}, {"anyway", refused.way() != Refused::Way::None}};
        if (!refused.rule().empty())
            reply["rule"] = refused.rule();
    } catch (const vassal::BoardsNeeded& needed) {
        reply = {{"ok", false}, {"error", needed.what()}, {"needs_boards", true}};
    } catch (const Enquiry& enquiry) {
        const auto& [initial, choices] = enquiry.terms();
        reply = {{"ok", false},
                 {"error", fmt::format("This needs one more of \"replies\": {}", enquiry.what())},
                 {"enquiry", {{"prompt", enquiry.what()}, {"initial", initial}, {"choices", choices}}}};
    } catch (const std::exception& error) {
        reply = {{"ok", false}, {"error", error.what()}};
    }
    if (hasField(request, "id"))
        reply["id"] = request["id"];
    return dumpJson(reply);
}

Json Protocol::dispatch(const Json& request) {
    const std::string op = textField(request, "op");
    if (op == "new")
        return newGame(request);
    if (op == "open")
        return open(request);
    if (op == "modules")
        return listModules(request);
    if (op == "type-in")
        return typeInCharts(game(), request);
    if (const auto added = added_.find(op); added != added_.end())
        return added->second(game(), request);
    if (Session::changesTheGame(op))
        return change(request);
    static const std::map<std::string, Json (*)(const Session&, Viewer, const Json&)> queries{
        {"view", view},
        {"log", log},
        {"history", history},
        {"questions", questions},
        {"statistics", statistics},
        {"why-not", whyNot},
        {"menu", menuOf},
        {"routes", routes},
        {"measure", measure},
        {"odds", odds},
        {"overlays", overlays},
        {"differences", differences},
        {"module", module},
        {"guide", guideView},
        {"lesson", lessonView},
        {"picture", picture}};
    if (const auto query = queries.find(op); query != queries.end())
        return query->second(game(), viewer(request), request);
    throw Error(
        "There is no op \"{}\". The usual ones are new, open, view, act, edit, undo and log; the manual's "
        "page on the protocol has them all.",
        op);
}

Json Protocol::change(const Json& request) {
    const SeatId seat = game().module().seats.require(textField(request, "seat"));
    const int number = game().submit(seat, request);
    const Entry& entry = game().journal().at(number);
    Json reply{{"entry", entry.number}};
    if (entry.is({Entry::look, Entry::roll}))
        for (const Line& line : game().linesOf(entry, Viewer::of(seat)))
            reply["lines"].push_back(lineToJson(line));
    return reply;
}

Json Protocol::newGame(const Json& request) {
    // Other fields are ignored, but a misspelt one here would start the wrong game.
    const std::vector<std::string> known{"op",   "id",      "module", "scenario", "options",
                                         "seed", "players", "file",   "lesson"};
    for (const auto& [key, value] : request.items())
        if (const std::string hint = suggest(key, known);
            std::ranges::count(known, key) == 0 && hint.ends_with('?'))
            throw Error("There is no field \"{}\". {}", key, hint);
    NewGame wanted = settingsIn(request);
    wanted.module = textField(request, "module");
    wanted.scenario = textField(request, "scenario", "");
    wanted.options = textListField(request, "options");
    wanted.file = textField(request, "file", "");
    wanted.boards = boardChoicesIn(request);
    wanted.defaultBoards = !hasField(request, "default_boards") || flagField(request, "default_boards");
    if (hasField(request, "lesson"))
        return begin(startLesson(library_, wanted, textField(request, "lesson")));
    return begin(Session::create(library_, wanted));
}

Json Protocol::open(const Json& request) {
    const std::string file = textField(request, "file");
    if (!vassal::isSave(file))
        return begin(Session::open(library_, file));
    NewGame wanted = settingsIn(request);
    wanted.module = textField(request, "module", "");
    wanted.vassalSave = file;
    wanted.file = textField(request, "into", "");
    return begin(continueVassalGame(library_, std::move(wanted), textListField(request, "also")));
}

Json Protocol::begin(Session session) {
    const Json view = session.view({});
    session_ = std::move(session);
    return {{"seats", session_->module().seats.ids()},
            {"location", session_->journal().header().moduleLocation},
            {"mode", view["mode"]},
            {"notice", view["notice"]},
            {"players", view["players"]},
            {"unsupported", session_->module().unsupported},
            {"warnings", session_->module().warnings}};
}

Json Protocol::listModules(const Json& request) const {
    std::vector<std::string> names = textListField(request, "also");
    for (const std::string& id : library_.installed())
        if (std::ranges::count(names, id) == 0)
            names.push_back(id);
    for (const std::filesystem::path& file : library_.vassalModules())
        if (std::ranges::count(names, file.string()) == 0)
            names.push_back(file.string());
    Json modules = Json::array();
    for (const std::string& name : names) {
        try {
            Json summary = summaryWithGuide(library_.filesOf(name, {vassal::Conversion::Scope::Outline}));
            if (vassal::isModule(library_.locate(name)))
                summary["boards_on_offer"] = boardsOnOffer(library_.locate(name));
            modules.push_back(std::move(summary));
        } catch (const Error& error) {
            modules.push_back({{"name", name}, {"error", error.what()}});
        }
        modules.back()["location"] = name;
    }
    return {{"modules", std::move(modules)}};
}

Session& Protocol::game() {
    if (!session_)
        throw Error("No game is open. Send \"new\" or \"open\" first.");
    return *session_;
}

Viewer Protocol::viewer(const Json& request) {
    const Module& module = game().module();
    Viewer viewer = Viewer::of(optionalSeatField(request, "seat", module));
    for (const std::string& seat : textListField(request, "seats"))
        viewer.seats |= sdk::audienceOf(module.seats.require(seat));
    viewer.sharedScreen = hasField(request, "shared_screen") && request["shared_screen"] == true;
    return viewer;
}

} // namespace sandtable
