#include "table/sight.hpp"

#include <fmt/format.h>
#include <sodium.h>

namespace sandtable {

Sight::Sight(const Table& table, Viewer viewer, std::string_view secret) : table_(&table), viewer_(viewer) {
    static_assert(sizeof key_ == crypto_shorthash_KEYBYTES);
    const std::vector<unsigned char> bytes(secret.begin(), secret.end());
    crypto_generichash(key_.data(), key_.size(), bytes.data(), bytes.size(), nullptr, 0);
}

std::string Sight::handle(PieceId piece) const {
    // A handle never depends on which piece it stands for. In a run it stands for a height in the pile.
    const st_piece& hidden = table_->piece(piece);
    int height = 0;
    if (hidden.run != 0)
        for (st_index below = hidden.below;
             below != ST_NONE && table_->piece(PieceId{below}).run == hidden.run;
             below = table_->piece(PieceId{below}).below)
            ++height;
    const std::string text = fmt::format("{} {} {}", hidden.veil, hidden.run, height);
    const std::vector<unsigned char> bytes(text.begin(), text.end());
    std::array<unsigned char, crypto_shorthash_BYTES> hash{};
    crypto_shorthash(hash.data(), bytes.data(), bytes.size(), key_.data());
    return fmt::format("~{:02x}", fmt::join(hash, ""));
}

std::vector<PieceId> Sight::resolve(std::string_view callSign) const {
    if (const PieceId named = table_->findPiece(callSign); named != PieceId::None && sees(named))
        return {named};
    if (callSign.starts_with('~'))
        for (const PieceId piece : table_->allPieces())
            if (!sees(piece) && handle(piece) == callSign)
                return table_->runOf(piece);
    throw Error("There is no piece \"{}\" in sight.", callSign);
}

} // namespace sandtable
