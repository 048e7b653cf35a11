#include "table/sight.hpp"

#include <fmt/format.h>
#include <sodium.h>

namespace sandtable {

Sight::Sight(const Table& table, Viewer viewer, std::string_view secret) : table_(&table), viewer_(viewer) {
    static_assert(sizeof key_ == crypto_shorthash_KEYBYTES);
    const std::vector<unsigned char> bytes(secret.begin(), secret.end());
    crypto_generichash(key_.data(), key_.size(), bytes.data(), bytes.size(), nullptr, 0);

    heights_.resize(static_cast<std::size_t>(table.raw().piece_count));
    for (const PieceId id : table.allPieces())
        if (const st_index below = table.piece(id).below; below != ST_NONE)
            heights_[sdk::slotOf(id)] = heights_[static_cast<std::size_t>(below)] + 1;
}

bool Sight::cannotSeeInto(const st_piece& piece) const {
    // A deck is the one hidden place whose order can be known.
    if (piece.place == ST_NONE)
        return false;
    const Place& place = table_->module().places[PlaceId{piece.place}];
    return !viewer_.sees(place.seenBy) && place.fact("kind") != "deck";
}

bool Sight::overlooks(PieceId piece) const {
    return !sees(piece) && table_->textOf(sdk::refOf(piece), table_->module().marks.backLook) == "";
}

bool Sight::isBehindScreen(PieceId piece) const {
    const st_piece& lying = table_->piece(piece);
    const Module& module = table_->module();
    const BoardId board =
        lying.place == ST_NONE ? BoardId{lying.board} : module.places[PlaceId{lying.place}].board;
    return board != BoardId::None && !viewer_.sees(module.boards[board].seenBy);
}

bool Sight::lostInCrowd(PieceId piece) const {
    return !sees(piece) && (table_->piece(piece).run != 0 || cannotSeeInto(table_->piece(piece)));
}

std::string Sight::handle(PieceId piece) const {
    // A handle never depends on which piece it stands for. In a crowd it stands for a height in the pile.
    const st_piece& hidden = table_->piece(piece);
    std::string text = std::to_string(hidden.veil);
    if (lostInCrowd(piece))
        text = fmt::format("{} {} {}", table_->idOf({ST_PLACE, hidden.place}),
                           cannotSeeInto(hidden) ? table_->veilOf(PlaceId{hidden.place}) : hidden.run,
                           heights_[sdk::slotOf(piece)]);
    const std::vector<unsigned char> bytes(text.begin(), text.end());
    std::array<unsigned char, crypto_shorthash_BYTES> hash{};
    crypto_shorthash(hash.data(), bytes.data(), bytes.size(), key_.data());
    return fmt::format("~{:02x}", fmt::join(hash, ""));
}

std::vector<PieceId> Sight::find(const std::vector<std::string>& callSigns) const {
    std::map<std::string, PieceId> byHandle;
    std::vector<PieceId> found;
    for (const std::string& callSign : callSigns) {
        if (const PieceId named = table_->findPiece(callSign); named != PieceId::None && sees(named)) {
            found.push_back(named);
            continue;
        }
        // At a shared screen that shows no seat's secrets, a player knows even his own concealed piece by its
        // handle.
        for (const PieceId piece : byHandle.empty() ? table_->allPieces() : std::vector<PieceId>())
            if (const st_piece& lying = table_->piece(piece);
                !sees(piece) || (lying.seen_by != ST_EVERYONE && lying.run == 0))
                byHandle.emplace(handle(piece), piece);
        if (!byHandle.contains(callSign))
            throw Error("There is no piece \"{}\" in sight.", callSign);
        found.push_back(byHandle.at(callSign));
    }
    return found;
}

std::vector<PieceId> Sight::couldBe(PieceId found) const {
    if (!lostInCrowd(found))
        return {found};
    const st_piece& one = table_->piece(found);
    std::vector<PieceId> alike;
    for (const PieceId other : table_->stack(PlaceId{one.place}))
        if (!sees(other) && (cannotSeeInto(one) || table_->piece(other).run == one.run) &&
            table_->typeOf(other).back == table_->typeOf(found).back)
            alike.push_back(other);
    return alike;
}

} // namespace sandtable
