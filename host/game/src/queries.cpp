#include "queries.hpp"

#include "game/corrections.hpp"
#include "game/history.hpp"
#include "game/installed_module.hpp"
#include "game/lessons.hpp"
#include "game/previews.hpp"
#include "game/why_not.hpp"
#include "guidance.hpp"
#include "instructions.hpp"
#include "menus.hpp"
#include "orders.hpp"
#include "pointing.hpp"
#include "sodium.hpp"
#include "table/json_values.hpp"
#include "table/view.hpp"

namespace sandtable {
namespace {

Json view(const Session& game, Viewer viewer, const Json& request) {
    if (hasField(request, "at"))
        return game.viewAt(viewer, integerField(request, "at"));
    return game.view(viewer, hasField(request, "pieces") && request["pieces"] == false ? Pieces::LeftOut
                                                                                       : Pieces::Listed);
}

Json log(const Session& game, Viewer viewer, const Json& request) {
    const Journal& journal = game.journal();
    const int since = std::clamp(integerField(request, "since", 0), 0, journal.head());
    const int keep = journal.commonAncestor(since, journal.head());
    Json lines = Json::array();
    for (const auto& [entry, line] : game.log(viewer, keep)) {
        lines.emplace_back(lineToJson(line))["entry"] = entry;
        if (journal.at(entry).kind == Entry::say)
            lines.back()["said_by"] = journal.at(entry).author;
    }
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

Json description(const Session& game, Viewer /*viewer*/, const Json& /*request*/) {
    Json view = moduleView(game.module());
    view["notes"] = notesOnPieces(game);
    view["has_menus"] = game.rules() != nullptr && game.rules()->hasMenus();
    view["has_orders"] = game.rules() != nullptr && game.rules()->hasOrders();
    view["scenario"] = game.journal().header().scenario;
    game.picturesAtHand(true); // an author may have saved new ones
    return {{"module", std::move(view)}};
}

Json picture(const Session& game, Viewer /*viewer*/, const Json& request) {
    return {{"data", toBase64(pictureOf(game, textField(request, "path")))}};
}

} // namespace

Json query(const Session& game, Viewer viewer, const Json& request) {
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
        {"orders", ordersInProgress},
        {"differences", differences},
        {"instructions", instructionsView},
        {"module", description},
        {"guide", guideView},
        {"lesson", lessonView},
        {"picture", picture}};
    const std::string op = textField(request, "op");
    if (const auto found = queries.find(op); found != queries.end())
        return found->second(game, viewer, request);
    throw Error(
        "There is no op \"{}\". The usual ones are new, open, view, act, edit, undo and log; the manual's "
        "page on the protocol has them all.",
        op);
}

} // namespace sandtable
