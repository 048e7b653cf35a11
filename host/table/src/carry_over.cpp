#include "table/snapshot.hpp"

#include "table/json_values.hpp"

namespace sandtable {
namespace {

/// False for a piece that the corrected module has done away with.
bool keepPiece(Json& piece, const Module& before, const Module& after) {
    if (!hasField(piece, "id"))
        return true;
    const Piece& boxed = before.pieces[before.pieces.require(textField(piece, "id"))];
    const PieceId corrected = after.pieces.find(boxed.id);
    if (corrected == PieceId::None && textField(piece, "at", "") != before.places[boxed.pool].id)
        throw Error("It has no piece \"{}\". Return {} to {} first.", boxed.id, boxed.name,
                    before.places[boxed.pool].name);
    if (corrected != PieceId::None && piece["owner"] == seatToJson(boxed.owner, before))
        piece["owner"] = seatToJson(after.pieces[corrected].owner, after);
    return corrected != PieceId::None;
}

bool keepSetting(const Json& setting, const Module& before, const Module& after) {
    if (setting["do"] == "track")
        return after.tracks.find(textField(setting, "track")) != TrackId::None;
    if (setting["do"] != "property")
        return true;
    const std::string holder = textField(setting, "holder");
    const bool holderGone = setting["of"] == "piece" && before.pieces.find(holder) != PieceId::None &&
                            after.pieces.find(holder) == PieceId::None;
    return !holderGone && after.properties.find(textField(setting, "key")) != PropertyId::None;
}

} // namespace

Table Snapshot::carryOver(const Table& table, Table fresh) {
    const Module& before = table.module();
    const Module& after = fresh.module();
    if (before.seats.ids() != after.seats.ids())
        throw Error("It has other seats.");

    Json snapshot = take(table);
    Json pieces = Json::array();
    int veil = table.lastVeil_;
    std::vector<PlaceId> decksJoined;
    for (const Piece& piece : after.pieces)
        if (before.pieces.find(piece.id) == PieceId::None) {
            pieces.push_back({{"id", piece.id},
                              {"at", after.places[piece.pool].id},
                              {"owner", seatToJson(piece.owner, after)},
                              {"veil", ++veil}});
            if (after.places[piece.pool].shuffled)
                decksJoined.push_back(piece.pool);
        }
    for (Json& piece : snapshot["pieces"])
        if (keepPiece(piece, before, after))
            pieces.push_back(std::move(piece));
    Json settings = Json::array();
    for (Json& setting : snapshot["settings"])
        if (keepSetting(setting, before, after))
            settings.push_back(std::move(setting));

    snapshot.update({{"pieces", std::move(pieces)}, {"settings", std::move(settings)}, {"last_veil", veil}});
    Table carried = restore(snapshot, std::move(fresh));
    for (const PlaceId deck : decksJoined)
        carried.apply(change::Shuffle{deck});
    return carried;
}

} // namespace sandtable
