#include "editor.hpp"
#include "table/edit.hpp"

#include <algorithm>

namespace sandtable {
namespace {

PropertyValue textOrNothing(const std::string& text) {
    return text.empty() ? PropertyValue() : PropertyValue(text);
}

std::string plainText(const Json& request, std::size_t longest, bool manyLines) {
    std::string text = normaliseText(textField(request, "text", ""));
    const auto isBarred = [&](unsigned char letter) {
        return std::iscntrl(letter) != 0 && (!manyLines || (letter != '\n' && letter != '\t'));
    };
    if (text.size() > longest || std::ranges::any_of(text, isBarred))
        throw Error("\"text\" must be {} of at most {} bytes.", manyLines ? "plain text" : "one line",
                    longest);
    return text;
}

Event asNote(Event event) {
    event.style = Event::Style::Note;
    return event;
}

/// The board that it is on, if pieces there are in play and in the open.
BoardId boardOfPlay(const Spot& spot, const Module& module) {
    if (spot.place == PlaceId::None)
        return spot.board;
    const Place& place = module.places[spot.place];
    return place.seenBy == ST_EVERYONE && place.fact("kind") != "pool" ? place.board : BoardId::None;
}

} // namespace

Event edits::label(const Editor& editor) {
    constexpr std::size_t longest = 80;
    const std::string text = plainText(editor.request, longest, false);
    const std::vector<PieceId> pieces = editor.piecesInSight("labelled");
    Audience seenBy = ST_EVERYONE;
    for (const PieceId piece : pieces) {
        editor.mark(piece, editor.module.marks.label, textOrNothing(text));
        seenBy &= editor.table.audienceOf(piece);
    }
    return asNote(editor.tell(text.empty() ? "{} took the label off {}." : "{} labelled {}: {}",
                              {editor.listOf(pieces), words(text, seenBy)}));
}

Event edits::moved(const Editor& editor) {
    const Module::Marks& marks = editor.module.marks;
    const bool named = hasField(editor.request, "piece") || hasField(editor.request, "pieces");
    const bool value = named && flagField(editor.request, "value");
    const std::vector<PieceId> pieces = named ? editor.pieces() : editor.table.allPieces();
    for (const PieceId piece : pieces) {
        if (value && boardOfPlay(editor.table.spotOf(piece), editor.module) == BoardId::None)
            throw Error("Only a piece in play on a board can be marked as moved.");
        if (value)
            editor.mark(piece, marks.moved, 1);
        else
            for (const PropertyId mark : {marks.moved, marks.trail})
                editor.mark(piece, mark, {});
    }
    if (!named)
        return asNote(editor.tell("{} cleared the moved marks.", {}));
    return asNote(editor.tell(value ? "{} marked {} as moved." : "{} marked {} as not moved.",
                              {editor.listOf(pieces)}));
}

Event edits::notes(const Editor& editor) {
    if (flagField(editor.request, "private"))
        throw Error("Private notes are no part of the table, so cannot be one of several edits.");
    editor.apply(
        change::SetProperty{sdk::theGame, editor.module.marks.notes, textOrNothing(notesIn(editor.request))});
    return asNote(editor.tell("{} changed the shared notes.", {}));
}

std::string notesIn(const Json& request) {
    constexpr std::size_t longest = 20'000;
    return plainText(request, longest, true);
}

void edits::extendTrail(const Editor& editor, PieceId piece, const Spot& from) {
    constexpr std::size_t longest = 30;
    const Module& module = editor.module;
    const Spot to = editor.table.spotOf(piece);
    const BoardId board = boardOfPlay(to, module);
    if (board == BoardId::None || board != boardOfPlay(from, module)) {
        editor.mark(piece, module.marks.moved, {});
        editor.mark(piece, module.marks.trail, {});
    } else if (flagField(editor.request, "trail") && to != from) {
        std::vector<std::string> trail = splitWords(editor.table.propertyOf(piece, module.marks.trail));
        trail.push_back(module.idOf(from));
        if (trail.size() > longest)
            trail.erase(trail.begin());
        editor.mark(piece, module.marks.moved, 1);
        editor.mark(piece, module.marks.trail, joinWords(trail));
    }
}

} // namespace sandtable
