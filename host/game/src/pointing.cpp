#include "pointing.hpp"

#include "module/board_graph.hpp"
#include "requests.hpp"

#include <cmath>

namespace sandtable {
namespace {

struct Mark {
    Event::Term term;
    PlaceId place;
    BoardId board;
    Point at;
};

Mark markAt(const Json& request, const char* key, const Module& module) {
    const Spot spot = module.spotNamed(textField(request, key));
    if (spot.place == PlaceId::None)
        return {{.text = "a point on " + module.boards[spot.board].name, .place = module.idOf(spot)},
                spot.place,
                spot.board,
                spot.at};
    const Place& place = module.places[spot.place];
    return {{.text = place.name, .place = place.id}, spot.place, place.board, place.centre};
}

std::string stepsInWords(int steps, std::string_view kind) {
    if (kind == "hex")
        return fmt::format("{} {}", steps, steps == 1 ? "hex" : "hexes");
    return fmt::format("{} {}{}", steps, kind == "square" || kind == "area" ? kind : "space",
                       steps == 1 ? "" : "s");
}

Json between(const Mark& from, const Mark& to, const Module& module) {
    if (from.board == BoardId::None || from.board != to.board)
        throw Error("Measure between two places or points of one board.");
    const Board& board = module.boards[from.board];
    const double length =
        std::hypot(static_cast<double>(to.at.x) - from.at.x, static_cast<double>(to.at.y) - from.at.y);
    const bool places = from.place != PlaceId::None && to.place != PlaceId::None;
    const int steps = places ? BoardGraph(module).distancesFrom(from.place)[sdk::slotOf(to.place)] : ST_NONE;
    std::vector<std::string> told;
    if (steps != ST_NONE)
        told.push_back(stepsInWords(steps, module.places[to.place].fact("kind")));
    if (board.unitLength > 0)
        told.push_back(fmt::format("{:.1f} {}", length / board.unitLength, board.unit));
    if (told.empty())
        told.push_back(fmt::format("{:.0f} pixels", length));
    return {{"steps", steps != ST_NONE ? Json(steps) : Json()},
            {"length", length},
            {"text", joinWords(told, ", ")}};
}

} // namespace

Json measure(const Session& session, Viewer /*viewer*/, const Json& request) {
    const Module& module = session.module();
    return between(markAt(request, "from", module), markAt(request, "to", module), module);
}

Json pointerOf(const Entry& entry) {
    if (entry.kind != Entry::point)
        return nullptr;
    const Json intent = parseJson(entry.intent);
    return {{"seat", entry.author}, {"to", textField(intent, "to")}, {"from", intent.value("from", Json())}};
}

void requests::point(Attempt& attempt) {
    const Module& module = attempt.module();
    const Mark to = markAt(attempt.intent, "to", module);
    if (!hasField(attempt.intent, "from"))
        return attempt.note("{} pointed at {}.", {attempt.who(), to.term});
    const Mark from = markAt(attempt.intent, "from", module);
    attempt.note("{} measured {} from {} to {}.",
                 {attempt.who(), {textField(between(from, to, module), "text")}, from.term, to.term});
}

} // namespace sandtable
