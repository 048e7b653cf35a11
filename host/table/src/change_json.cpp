#include "table/change_json.hpp"

#include "table/json_values.hpp"

namespace sandtable {
namespace {

using sdk::refOf;

struct Writer {
    const Table* table;

    Json about(const char* what, PieceId piece) const {
        return {{"do", what}, {"piece", table->idOf(piece)}};
    }
    static Json with(Json json, const char* key, Json value) {
        json[key] = std::move(value);
        return json;
    }
    static Json atEnd(Json json, bool bottom) {
        return bottom ? with(std::move(json), "end", "bottom") : json;
    }
    Json forAudience(Json json, Audience audience) const {
        writeAudience(json, audience, table->module());
        return json;
    }

    Json operator()(const change::Move& move) const {
        return atEnd(with(about("move", move.piece), "to", table->idOf(refOf(move.place))), move.toBottom);
    }
    Json operator()(const change::Put& put) const {
        Json json = about("put", put.piece);
        json.update({{"board", table->idOf(refOf(put.board))}, {"x", put.at.x}, {"y", put.at.y}});
        return json;
    }
    Json operator()(const change::Create& create) const {
        return {{"do", "create"},
                {"type", table->idOf(refOf(create.type))},
                {"serial", create.serial},
                {"owner", seatToJson(create.owner, table->module())},
                {"to", table->module().idOf(create.spot)}};
    }
    Json operator()(const change::Destroy& destroy) const { return about("destroy", destroy.piece); }
    Json operator()(const change::Turn& turn) const {
        return with(about("turn", turn.piece), "face",
                    table->typeOf(turn.piece).faces.at(static_cast<std::size_t>(turn.face)));
    }
    Json operator()(const change::Rotate& rotate) const {
        return with(about("rotate", rotate.piece), "degrees", rotate.degrees);
    }
    Json operator()(const change::Own& own) const {
        return with(about("own", own.piece), "owner", seatToJson(own.owner, table->module()));
    }
    Json operator()(const change::Conceal& conceal) const {
        return forAudience(about("conceal", conceal.piece), conceal.seenBy);
    }
    Json operator()(const change::Shuffle& shuffle) const {
        return {{"do", "shuffle"}, {"place", table->idOf(refOf(shuffle.place))}};
    }
    Json operator()(const change::Fix& fix) const { return atEnd(about("fix", fix.piece), fix.atBottom); }
    Json operator()(const change::SetTrack& set) const {
        const Track& track = table->module().tracks[set.track];
        return {{"do", "track"}, {"track", track.id}, {"value", track.format(set.value)}};
    }
    Json operator()(const change::SetProperty& set) const {
        return forAudience({{"do", "property"},
                            {"of", sdk::nounFor(set.holder.kind)},
                            {"holder", table->idOf(set.holder)},
                            {"key", table->idOf(refOf(set.key))},
                            {"value", valueToJson(set.value)}},
                           set.seenBy);
    }
    Json operator()(const change::ExchangePlayers& exchange) const {
        return {{"do", "exchange-players"},
                {"seat", table->idOf(refOf(exchange.seat))},
                {"other", table->idOf(refOf(exchange.other))}};
    }
    Json operator()(const change::Finish& finish) const {
        return {
            {"do", "finish"}, {"winner", seatToJson(finish.winner, table->module())}, {"text", finish.text}};
    }
    Json operator()(const change::Reopen& /*reopen*/) const { return {{"do", "reopen"}}; }
};

change::SetProperty propertyChange(const Json& json, const Table& table) {
    const std::string noun = textField(json, "of");
    int kind = ST_GAME;
    while (noun != sdk::nounFor(kind))
        if (++kind > ST_PROPERTY)
            throw Error("A \"{}\" cannot hold a property.", noun);
    PropertyValue value;
    if (hasField(json, "value") && json["value"].is_string())
        value = textField(json, "value");
    else if (hasField(json, "value"))
        value = integerField(json, "value");
    return {table.require(kind, textField(json, "holder")),
            table.module().properties.require(textField(json, "key")), value,
            readAudience(json, table.module())};
}

} // namespace

Json changeToJson(const Change& change, const Table& table) {
    return std::visit(Writer{&table}, change);
}

Change changeFromJson(const Json& json, const Table& table) {
    const Module& module = table.module();
    const std::string what = textField(json, "do");
    const auto piece = [&] { return PieceId{table.require(ST_PIECE, textField(json, "piece")).index}; };
    const auto place = [&](const char* key) { return module.places.require(textField(json, key)); };
    const auto bottom = [&] { return textField(json, "end", "top") == "bottom"; };

    if (what == "move")
        return change::Move{piece(), place("to"), bottom()};
    if (what == "put")
        return change::Put{piece(),
                           module.boards.require(textField(json, "board")),
                           {integerField(json, "x"), integerField(json, "y")}};
    if (what == "create")
        return change::Create{module.types.require(textField(json, "type")), integerField(json, "serial"),
                              optionalSeatField(json, "owner", module),
                              module.spotNamed(textField(json, "to"))};
    if (what == "destroy")
        return change::Destroy{piece()};
    if (what == "turn")
        return change::Turn{piece(), faceNamed(table.typeOf(piece()), textField(json, "face"))};
    if (what == "rotate")
        return change::Rotate{piece(), integerField(json, "degrees")};
    if (what == "own")
        return change::Own{piece(), optionalSeatField(json, "owner", module)};
    if (what == "conceal")
        return change::Conceal{piece(), readAudience(json, module)};
    if (what == "shuffle")
        return change::Shuffle{place("place")};
    if (what == "fix")
        return change::Fix{piece(), bottom()};
    if (what == "track") {
        const TrackId track = module.tracks.require(textField(json, "track"));
        return change::SetTrack{track, module.tracks[track].parse(textField(json, "value"))};
    }
    if (what == "property")
        return propertyChange(json, table);
    if (what == "exchange-players")
        return change::ExchangePlayers{module.seats.require(textField(json, "seat")),
                                       module.seats.require(textField(json, "other"))};
    if (what == "finish")
        return change::Finish{optionalSeatField(json, "winner", module), textField(json, "text")};
    if (what == "reopen")
        return change::Reopen{};
    throw Error("There is no change called \"{}\".", what);
}

Json valueToJson(const PropertyValue& value) {
    if (const auto* number = std::get_if<int>(&value))
        return *number;
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? Json(*text) : Json();
}

int faceNamed(const Type& type, std::string_view face) {
    const auto found = std::ranges::find(type.faces, face);
    if (found == type.faces.end())
        throw Error("The piece has no face \"{}\". Use one of: {}.", face, joinWords(type.faces, ", "));
    return static_cast<int>(found - type.faces.begin());
}

} // namespace sandtable
