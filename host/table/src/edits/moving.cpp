#include "editor.hpp"

#include <algorithm>

namespace sandtable {
namespace {

/// So that nothing tells it from the others.
void squareUp(const Editor& editor, PieceId piece) {
    if (editor.table.piece(piece).rotation != 0)
        editor.apply(change::Rotate{piece, 0});
}

void moveOne(const Editor& editor, PieceId piece, const Spot& to, bool toBottom) {
    const Spot from = editor.table.spotOf(piece);
    editor.apply(moveTo(piece, to, toBottom));
    edits::extendTrail(editor, piece, from);
    if (to.place == PlaceId::None || editor.module.places[to.place].seenBy == ST_EVERYONE)
        return;
    // A hand, a deck or a cup does the hiding from now on, so that whoever can see into it sees the piece.
    if (editor.table.piece(piece).seen_by != ST_EVERYONE)
        editor.apply(change::Conceal{piece, ST_EVERYONE});
    squareUp(editor, piece);
}

void hideOnTheWay(const Editor& editor, PieceId piece) {
    if (!editor.sight.viewer().sees(editor.table.piece(piece).seen_by))
        throw Error("That is hidden from you already. Move it as it is, or reveal it.");
    editor.apply(change::Conceal{
        piece, edits::audienceHiddenFrom(textField(editor.request, "hide_from"), piece, editor)});
}

PieceId drawFrom(const Editor& editor, PlaceId pile) {
    const sdk::Stack stack = editor.table.stack(pile);
    if (editor.module.places[pile].fact("kind") == "deck")
        return editor.pick(editor.table.runOf(stack.top()));
    std::vector<PieceId> all;
    for (const PieceId piece : stack)
        all.push_back(piece);
    return editor.pick(all);
}

} // namespace

Event edits::move(const Editor& editor) {
    const std::string end = textField(editor.request, "end", "top");
    if (end != "top" && end != "bottom")
        throw Error(R"("end" must be "top" or "bottom".)");
    const Spot to = editor.destination();
    const std::vector<PieceId> pieces = editor.pieces();
    const std::vector<Event::Term> origins = editor.whereabouts(pieces);
    const bool stays =
        std::ranges::all_of(pieces, [&](PieceId piece) { return editor.table.spotOf(piece) == to; });
    std::vector<Event::Term> moved;
    for (const PieceId piece : pieces) {
        moved.push_back(editor.termOf(piece));
        if (hasField(editor.request, "hide_from"))
            hideOnTheWay(editor, piece);
        moveOne(editor, piece, to, end == "bottom");
        moved.back().seenBy |= editor.table.audienceOf(piece);
    }
    if (stays)
        return editor.tell("{} put {} at the {} of {}.", {moved, words(end), {editor.termOf(to)}});
    return editor.tell("{} moved {} from {} to {}.", {moved, origins, {editor.termOf(to)}});
}

Event edits::shuffle(const Editor& editor) {
    const PlaceId pile = editor.place("place");
    for (const PieceId piece : editor.table.stack(pile))
        squareUp(editor, piece);
    editor.apply(change::Shuffle{pile});
    return editor.tell("{} shuffled {}.", {{editor.termOf(Spot{pile})}});
}

Event edits::deal(const Editor& editor) {
    const PlaceId pile = editor.place("place");
    const int count = integerField(editor.request, "count", 1);
    std::vector<Spot> spots;
    std::vector<Event::Term> takers;
    for (const std::string& id : textListField(editor.request, "to")) {
        takers.push_back(editor.termOf(spots.emplace_back(editor.module.spotNamed(id))));
        if (spots.back().place == pile)
            throw Error("A pile cannot be dealt onto itself.");
    }
    if (count < 1 || spots.empty())
        throw Error(R"(Give a "count" of 1 or more, and in "to" a list of places.)");
    if (const int held = editor.table.stack(pile).size(); count > held / std::ssize(spots))
        throw Error("{} holds {}, which is too few.", editor.module.places[pile].name, held);

    std::vector<PieceId> dealt;
    for (int round = 0; round < count; ++round)
        for (const Spot& spot : spots)
            moveOne(editor, dealt.emplace_back(drawFrom(editor, pile)), spot, false);
    const bool inTheOpen = std::ranges::all_of(
        dealt, [&](PieceId piece) { return editor.table.audienceOf(piece) == ST_EVERYONE; });
    if (inTheOpen)
        return editor.tell("{} drew {} from {} to {}.",
                           {editor.listOf(dealt), {editor.termOf(Spot{pile})}, takers});
    return editor.tell(spots.size() > 1 ? "{} dealt {} each from {} to {}." : "{} dealt {} from {} to {}.",
                       {words(std::to_string(count)), {editor.termOf(Spot{pile})}, takers});
}

} // namespace sandtable
