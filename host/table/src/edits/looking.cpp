#include "table/edit.hpp"

#include "table/json_values.hpp"

#include <ranges>

namespace sandtable {
namespace {

std::vector<PieceId> fromTheTop(PlaceId place, const Table& table) {
    std::vector<PieceId> pieces;
    for (const PieceId piece : table.stack(place))
        pieces.push_back(piece);
    std::ranges::reverse(pieces);
    return pieces;
}

/// Settles which pieces are the topmost, where a shuffle has left that open.
std::vector<PieceId> turnUp(PlaceId place, int count, TableWriter& writer) {
    const Table& table = writer.table();
    std::vector<PieceId> seen;
    bool settled = false;
    for (const PieceId lying : fromTheTop(place, table) | std::views::take(count)) {
        std::vector<PieceId> couldBe = table.runOf(lying);
        std::erase_if(couldBe, [&](PieceId piece) { return std::ranges::count(seen, piece) > 0; });
        seen.push_back(writer.pick(couldBe));
        settled = settled || table.piece(lying).run != 0;
    }
    if (settled)
        for (const PieceId piece : std::views::reverse(seen))
            writer.apply(change::Move{piece, place});
    return seen;
}

Event listed(const char* pattern, const std::vector<PieceId>& pieces, const Sight& sight) {
    const Viewer viewer = sight.viewer();
    Event event{.pattern = pattern, .style = Event::Style::Note, .audience = viewer.seats};
    for (const PieceId piece : pieces)
        event.terms.push_back({.text = sight.table().nameOf(piece), .joined = !event.terms.empty()});
    if (pieces.empty())
        event.terms.push_back({"nothing"});
    return event;
}

} // namespace

Glimpse lookAtSecret(const Json& request, const std::string& name, const Sight& sight, TableWriter& writer) {
    const Table& table = writer.table();
    if (hasField(request, "piece")) {
        const PieceId piece = writer.pick(sight.resolve(textField(request, "piece")));
        const st_piece lying = table.piece(piece);
        if (lying.run != 0)
            writer.apply(change::Fix{piece});
        const st_ref at =
            lying.place != ST_NONE ? st_ref{ST_PLACE, lying.place} : st_ref{ST_BOARD, lying.board};
        return {{"{} looked at one of the pieces in {}.", {{name}, termFor(at, table)}},
                listed("You saw: {}.", {piece}, sight)};
    }

    const PlaceId place = table.module().places.require(textField(request, "place"));
    const Event::Term where = termFor(sdk::refOf(place), table);
    if (hasField(request, "top")) {
        if (integerField(request, "top") < 1)
            throw Error("\"top\" must be 1 or more.");
        const std::vector<PieceId> seen = turnUp(place, integerField(request, "top"), writer);
        return {{"{} looked at the top {} of {}.", {{name}, {std::to_string(seen.size())}, where}},
                listed("You saw, from the top: {}.", seen, sight)};
    }
    std::vector<PieceId> all = fromTheTop(place, table);
    std::ranges::sort(all);
    return {{"{} looked at everything in {}.", {{name}, where}},
            listed("You saw, in no order: {}.", all, sight)};
}

} // namespace sandtable
