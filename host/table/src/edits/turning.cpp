#include "editor.hpp"
#include "table/change_json.hpp"

#include <algorithm>

namespace sandtable {

Event edits::flip(const Editor& editor) {
    const Table& table = editor.table;
    std::vector<PieceId> pieces = editor.piecesInSight("flipped");
    const PieceId first = pieces.front();
    std::erase_if(pieces, [&](PieceId piece) { return table.typeOf(piece).faces.size() < 2; });
    if (pieces.empty())
        throw Error("{} has only one face.", table.nameOf(first));

    std::string face;
    for (const PieceId piece : pieces) {
        const Type& type = table.typeOf(piece);
        const int next = hasField(editor.request, "face")
                             ? faceNamed(type, textField(editor.request, "face"))
                             : (table.piece(piece).face + 1) % static_cast<int>(type.faces.size());
        editor.apply(change::Turn{piece, next});
        face = type.faces[static_cast<std::size_t>(next)];
    }
    return editor.tell(
        pieces.size() == 1 ? "{} flipped {} at {} to {}." : "{} flipped {} at {}.",
        {editor.listOf(pieces), editor.whereabouts(pieces), words(face, table.audienceOf(pieces.back()))});
}

Event edits::rotate(const Editor& editor) {
    constexpr int fullCircle = 360;
    const bool relative = hasField(editor.request, "by");
    const int degrees = integerField(editor.request, relative ? "by" : "degrees") % fullCircle;
    const std::vector<PieceId> pieces = editor.pieces();
    if (std::ranges::any_of(pieces, [&](PieceId piece) { return editor.sight.lostInCrowd(piece); }))
        throw Error("A piece in a hidden pile cannot be turned. Draw it first.");
    for (const PieceId piece : pieces)
        editor.apply(change::Rotate{piece, degrees + (relative ? editor.table.piece(piece).rotation : 0)});
    return editor.tell(relative ? "{} turned {} at {} by {}°." : "{} turned {} at {} to {}°.",
                       {editor.listOf(pieces), editor.whereabouts(pieces), words(std::to_string(degrees))});
}

Audience edits::audienceHiddenFrom(const std::string& whom, PieceId piece, const Editor& editor) {
    if (whom == "everyone")
        return 0;
    if (whom != "others")
        throw Error(R"("hide_from" must be "others" or "everyone".)");
    const Viewer viewer = editor.sight.viewer();
    return viewer.omniscient ? sdk::audienceOf(SeatId{editor.table.piece(piece).owner}) : viewer.seats;
}

Event edits::conceal(const Editor& editor) {
    const std::string whom = textField(editor.request, "hide_from", "others");
    const std::vector<PieceId> pieces = editor.piecesInSight("concealed");
    Event event =
        editor.tell(whom == "everyone" ? "{} hid {} at {} from everyone." : "{} concealed {} at {}.",
                    {editor.listOf(pieces), editor.whereabouts(pieces)});
    for (const PieceId piece : pieces)
        editor.apply(change::Conceal{piece, audienceHiddenFrom(whom, piece, editor)});
    return event;
}

Event edits::reveal(const Editor& editor) {
    std::vector<PieceId> pieces = editor.pieces();
    for (const PieceId piece : pieces)
        if (const PlaceId at = editor.table.spotOf(piece).place;
            at != PlaceId::None && editor.module.places[at].seenBy != ST_EVERYONE)
            throw Error("Whatever is in {} is hidden by being there. Move it out to show it.",
                        editor.module.places[at].name);
    std::erase_if(pieces, [&](PieceId piece) { return editor.table.audienceOf(piece) == ST_EVERYONE; });
    if (pieces.empty())
        throw Error("That is not concealed.");
    for (const PieceId piece : pieces)
        editor.apply(change::Conceal{piece, ST_EVERYONE});
    return editor.tell("{} revealed {} at {}.", {editor.listOf(pieces), editor.whereabouts(pieces)});
}

} // namespace sandtable
