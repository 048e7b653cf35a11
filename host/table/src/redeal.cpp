#include "table/redeal.hpp"

namespace sandtable {

class Redealer {
public:
    Redealer(const Sight& sight, const std::function<std::size_t(std::size_t)>& below)
        : sight_(sight), below_(below), table_(sight.table()), module_(table_.module()), dealt_(table_) {}

    Table run() {
        for (const PieceId piece : module_.pieces.keys())
            if (!table_.exists(piece) || !sight_.sees(piece))
                unseen_[{module_.types[module_.pieces[piece].type].back, false}].push_back(piece);
        for (const PieceId piece : table_.allPieces())
            if (table_.piece(piece).serial != 0 && !sight_.sees(piece))
                unseen_[{table_.typeOf(piece).back, true}].push_back(piece);
        for (auto& [kind, pieces] : unseen_)
            std::ranges::sort(pieces);

        dealt_.sweep();
        for (const PieceId piece : table_.allPieces()) {
            if (sight_.sees(piece))
                dealt_.install(piece, table_.piece(piece));
            else if (!sight_.overlooks(piece) && !sight_.isBehindScreen(piece))
                disguise(piece);
        }
        for (const TrackId id : module_.tracks.keys())
            if (const Track& track = module_.tracks[id]; !sight_.viewer().sees(track.seenBy))
                dealt_.tracks_[sdk::slotOf(id)] = track.start;
        for (const st_property& setting : table_.properties())
            if (const std::optional<st_ref> holder = holderOf(setting))
                dealt_.apply(change::SetProperty{*holder, PropertyId{setting.key}, table_.valueOf(setting),
                                                 setting.seen_by});
        return std::move(dealt_);
    }

private:
    void disguise(PieceId hidden) {
        const TypeId back = table_.typeOf(hidden).back;
        st_piece piece = table_.piece(hidden);
        const bool created = piece.serial != 0;
        if (created && back == TypeId::None)
            return;
        std::vector<PieceId>& alike = unseen_[{back, created}];
        std::swap(alike[below_(alike.size())], alike.back());
        const PieceId standIn = alike.back();
        alike.pop_back();

        // Nobody can tell what types were created, so such a piece is only its back.
        piece.type = sdk::indexOf(created ? back : module_.pieces[standIn].type);
        piece.serial = created ? table_.piece(standIn).serial : 0;
        piece.face = 0;
        if (sight_.lostInCrowd(hidden)) {
            piece.rotation = 0;
            piece.veil = 0;
            piece.owner = sdk::indexOf(created ? SeatId::None : module_.pieces[standIn].owner);
        } else {
            standIns_[hidden] = standIn;
        }
        dealt_.install(standIn, piece);
    }

    /// Nothing if the viewer does not know of the setting.
    std::optional<st_ref> holderOf(const st_property& setting) const {
        if (!sight_.viewer().sees(setting.seen_by))
            return std::nullopt;
        const PieceId piece{setting.holder.index};
        if (setting.holder.kind != ST_PIECE || sight_.sees(piece))
            return setting.holder;
        if (!standIns_.contains(piece) || !module_.properties[PropertyId{setting.key}].onBack)
            return std::nullopt;
        return sdk::refOf(standIns_.at(piece));
    }

    const Sight& sight_;
    const std::function<std::size_t(std::size_t)>& below_;
    const Table& table_;
    const Module& module_;
    Table dealt_;
    std::map<std::pair<TypeId, bool>, std::vector<PieceId>> unseen_; ///< by back, and whether created
    std::map<PieceId, PieceId> standIns_;                            ///< for those that the viewer can follow
};

Table redealt(const Sight& sight, const std::function<std::size_t(std::size_t)>& below) {
    return Redealer(sight, below).run();
}

} // namespace sandtable
