#include "table/snapshot.hpp"

#include <nlohmann/json.hpp>

namespace sandtable {
namespace {

/// Rewrites a snapshot of the table, whose pieces are in the order of `allPieces`.
class Redealer {
public:
    Redealer(const Sight& sight, const Table& fresh)
        : sight_(sight), table_(sight.table()), module_(table_.module()), fresh_(fresh) {}

    Json run(const std::function<std::size_t(std::size_t)>& below) {
        for (const PieceId piece : module_.pieces.keys())
            if (!table_.exists(piece) || !sight_.sees(piece))
                unseen_[module_.types[module_.pieces[piece].type].back].push_back(piece);

        Json snapshot = Snapshot::take(table_);
        Json pieces = Json::array();
        std::size_t position = 0;
        for (const PieceId piece : table_.allPieces())
            if (Json& json = snapshot["pieces"][position++];
                sight_.sees(piece) || disguise(json, piece, below))
                pieces.push_back(std::move(json));
        Json settings = Json::array();
        for (Json& setting : snapshot["settings"])
            if (keep(setting))
                settings.push_back(std::move(setting));
        snapshot.update({{"pieces", std::move(pieces)}, {"settings", std::move(settings)}});
        return snapshot;
    }

private:
    /// False if nothing can stand in for it.
    bool disguise(Json& json, PieceId piece, const std::function<std::size_t(std::size_t)>& below) {
        const TypeId back = table_.typeOf(piece).back;
        if (sight_.overlooks(piece) || sight_.isBehindScreen(piece))
            return false;
        json.erase("face");
        if (hasField(json, "serial")) {
            if (back == TypeId::None)
                return false;
            json["type"] = module_.types[back].id;
            return true;
        }
        std::vector<PieceId>& alike = unseen_[back];
        std::swap(alike[below(alike.size())], alike.back());
        json["id"] = standIns_[table_.idOf(piece)] = module_.pieces[alike.back()].id;
        if (sight_.lostInCrowd(piece)) {
            json.erase("rotation");
            json["owner"] = seatToJson(SeatId{fresh_.piece(alike.back()).owner}, module_);
        }
        alike.pop_back();
        return true;
    }

    bool keep(Json& setting) const {
        if (hasField(setting, "track"))
            return sight_.viewer().sees(
                module_.tracks[module_.tracks.require(textField(setting, "track"))].seenBy);
        if (!sight_.viewer().sees(readAudience(setting, module_)))
            return false;
        const std::string holder = textField(setting, "holder", "");
        if (textField(setting, "of", "") != sdk::nounFor(ST_PIECE) || sight_.sees(table_.findPiece(holder)))
            return true;
        if (!standIns_.contains(holder) || sight_.lostInCrowd(table_.findPiece(holder)) ||
            !module_.properties[module_.properties.require(textField(setting, "key"))].onBack)
            return false;
        setting["holder"] = standIns_.at(holder);
        return true;
    }

    const Sight& sight_;
    const Table& table_;
    const Module& module_;
    const Table& fresh_;
    std::map<TypeId, std::vector<PieceId>> unseen_; ///< by back
    std::map<std::string, std::string> standIns_;
};

} // namespace

Table redealt(const Sight& sight, Table fresh, const std::function<std::size_t(std::size_t)>& below) {
    const Json snapshot = Redealer(sight, fresh).run(below);
    return Snapshot::restore(snapshot, std::move(fresh));
}

} // namespace sandtable
