#include "table/snapshot.hpp"

#include "table/change_json.hpp"
#include "table/json_values.hpp"

namespace sandtable {
namespace {

constexpr int mostCreatedPieces = 1'000'000;

Json pieceToJson(const Table& table, PieceId id) {
    const Module& module = table.module();
    const st_piece& piece = table.piece(id);
    Json json = piece.serial == 0 ? Json{{"id", table.idOf(id)}}
                                  : Json{{"type", table.typeOf(id).id},
                                         {"serial", piece.serial},
                                         {"order", sdk::indexOf(id) - module.pieces.size()}};
    if (piece.place != ST_NONE)
        json["at"] = module.places[PlaceId{piece.place}].id;
    else
        json.update({{"board", module.boards[BoardId{piece.board}].id}, {"x", piece.x}, {"y", piece.y}});
    json["owner"] = seatToJson(SeatId{piece.owner}, module);
    if (piece.face != 0)
        json["face"] = table.typeOf(id).faces[static_cast<std::size_t>(piece.face)];
    for (const auto& [key, value] :
         {std::pair{"rotation", piece.rotation}, {"run", piece.run}, {"veil", piece.veil}})
        if (value != 0)
            json[key] = value;
    writeAudience(json, piece.seen_by, module);
    return json;
}

/// From everyone in his first seat to where the players now sit.
std::vector<change::ExchangePlayers> exchangesLeadingTo(const Table& table) {
    std::vector<SeatId> occupants;
    for (const SeatId seat : table.module().seats.keys())
        occupants.push_back(seat);
    std::vector<change::ExchangePlayers> exchanges;
    for (const SeatId seat : table.module().seats.keys())
        if (const SeatId from{static_cast<st_index>(std::ranges::find(occupants, table.firstSeatOf(seat)) -
                                                    occupants.begin())};
            from != seat) {
            std::swap(occupants[sdk::slotOf(seat)], occupants[sdk::slotOf(from)]);
            exchanges.push_back({seat, from});
        }
    return exchanges;
}

std::pair<PieceId, st_piece> pieceFromJson(const Json& json, const Module& module) {
    st_piece piece{.place = ST_NONE, .board = ST_NONE};
    PieceId id = PieceId::None;
    if (hasField(json, "id")) {
        id = module.pieces.require(textField(json, "id"));
        piece.type = sdk::indexOf(module.pieces[id].type);
    } else {
        const int order = integerField(json, "order");
        piece.type = module.require(ST_TYPE, textField(json, "type"));
        piece.serial = integerField(json, "serial");
        if (order < 0 || order > mostCreatedPieces || piece.serial <= 0)
            throw Error("A created piece is misnumbered.");
        id = PieceId{module.pieces.size() + order};
    }
    if (hasField(json, "at")) {
        piece.place = module.require(ST_PLACE, textField(json, "at"));
        piece.run = integerField(json, "run", 0);
    } else {
        piece.board = module.require(ST_BOARD, textField(json, "board"));
        piece.x = integerField(json, "x");
        piece.y = integerField(json, "y");
    }
    const Type& type = module.types[TypeId{piece.type}];
    piece.owner = sdk::indexOf(optionalSeatField(json, "owner", module));
    piece.face = faceNamed(type, textField(json, "face", type.faces.front()));
    piece.rotation = integerField(json, "rotation", 0);
    piece.veil = integerField(json, "veil", 0);
    piece.seen_by = readAudience(json, module);
    return {id, piece};
}

} // namespace

Json Snapshot::take(const Table& table) {
    Json pieces = Json::array();
    for (const PieceId id : table.allPieces())
        pieces.push_back(pieceToJson(table, id));

    Json settings = Json::array();
    for (const TrackId track : table.module().tracks.keys())
        settings.push_back(changeToJson(change::SetTrack{track, table.track(track)}, table));
    for (const st_property& setting : table.properties())
        settings.push_back(changeToJson(change::SetProperty{setting.holder, PropertyId{setting.key},
                                                            table.valueOf(setting), setting.seen_by},
                                        table));
    for (const change::ExchangePlayers& exchange : exchangesLeadingTo(table))
        settings.push_back(changeToJson(exchange, table));
    if (const auto& result = table.result())
        settings.push_back(changeToJson(*result, table));
    Json veils = Json::object();
    for (const PlaceId place : table.module().places.keys())
        if (table.veilOf(place) != 0)
            veils[table.module().places[place].id] = table.veilOf(place);
    return {{"pieces", std::move(pieces)},
            {"place_veils", std::move(veils)},
            {"settings", std::move(settings)},
            {"last_serial", table.lastSerial_},
            {"last_veil", table.lastVeil_}};
}

Table Snapshot::restore(const Json& snapshot, Table fresh) {
    fresh.sweep();
    for (const Json& json : field(snapshot, "pieces")) {
        const auto [id, piece] = pieceFromJson(json, fresh.module());
        if (fresh.exists(id))
            throw Error("The piece \"{}\" is in two places.", fresh.idOf(id));
        fresh.install(id, piece);
    }
    for (const Json& setting : field(snapshot, "settings"))
        fresh.apply(changeFromJson(setting, fresh));
    for (const PlaceId place : fresh.module().places.keys())
        fresh.placeVeils_[sdk::slotOf(place)] =
            integerField(field(snapshot, "place_veils"), fresh.module().places[place].id.c_str(), 0);
    fresh.lastSerial_ = integerField(snapshot, "last_serial");
    fresh.lastVeil_ = integerField(snapshot, "last_veil");
    fresh.renewRevision();
    return fresh;
}

} // namespace sandtable
