#include "table/view.hpp"

#include "table/change_json.hpp"
#include "table/json_values.hpp"

#include <bit>

namespace sandtable {
namespace {

Json settingToJson(const Table& table, const st_property& setting) {
    if (table.module().properties[PropertyId{setting.key}].holds == Property::Holds::Flag)
        return setting.value != 0 ? "yes" : "no";
    return valueToJson(table.valueOf(setting));
}

Json pieceView(const Sight& sight, PieceId id) {
    const Table& table = sight.table();
    const Module& module = table.module();
    const st_piece& piece = table.piece(id);
    const Type& type = table.typeOf(id);
    Json json;
    if (piece.place != ST_NONE)
        json["at"] = module.places[PlaceId{piece.place}].id;
    else if (sight.isBehindScreen(id))
        json = {{"board", module.boards[BoardId{piece.board}].id}, {"x", 0}, {"y", 0}};
    else
        json = {{"board", module.boards[BoardId{piece.board}].id}, {"x", piece.x}, {"y", piece.y}};

    if (sight.sees(id)) {
        json["id"] = table.idOf(id);
        json["name"] = table.nameOf(id);
        json["type"] = type.id;
        json["face"] = type.faces[static_cast<std::size_t>(piece.face)];
        if (piece.seen_by != ST_EVERYONE)
            json["concealed"] = true;
    } else {
        json["hidden"] = true;
        json["handle"] = sight.handle(id);
        if (sight.isBehindScreen(id))
            return json;
        if (type.back != TypeId::None)
            json["back"] = module.types[type.back].id;
        const bool placeIsOpen =
            piece.place == ST_NONE || sight.viewer().sees(module.places[PlaceId{piece.place}].seenBy);
        if (!placeIsOpen || sight.lostInCrowd(id))
            return json;
    }
    if (piece.owner != ST_NONE)
        json["owner"] = module.seats[SeatId{piece.owner}].id;
    if (piece.rotation != 0)
        json["rotation"] = piece.rotation;
    return json;
}

/// A hand-made one may be anything, and must not keep the table from view.
Json lookFrom(const Json& text) {
    try {
        return parseJson(text.get_ref<const std::string&>());
    } catch (const Error&) {
        return {};
    }
}

bool isShown(const Sight& sight, PieceId piece, PropertyId key) {
    const Module& module = sight.table().module();
    if (sight.sees(piece))
        return key != module.marks.backLook;
    return module.properties[key].onBack && !sight.lostInCrowd(piece) && !sight.isBehindScreen(piece);
}

/// Adds a property to its piece's view. The table's own have fields to themselves.
void addSetting(Json& piece, const Table& table, const st_property& setting) {
    const Module::Marks& marks = table.module().marks;
    const PropertyId key{setting.key};
    Json value = settingToJson(table, setting);
    if (key == marks.moved)
        piece["moved"] = setting.value != 0;
    else if (key == marks.trail)
        piece["trail"] = splitWords(value.get<std::string>());
    else if (key == marks.look || key == marks.backLook)
        piece["look"] = lookFrom(value);
    else if (key == marks.label || key == marks.copyOf)
        piece[key == marks.label ? "label" : "copy_of"] = std::move(value);
    else
        piece["properties"][table.module().properties[key].id] = std::move(value);
}

using Settings = std::vector<const st_property*>;

/// By piece.
std::vector<Settings> shownSettings(const Sight& sight) {
    std::vector<Settings> shown(static_cast<std::size_t>(sight.table().raw().piece_count));
    for (const st_property& setting : sight.table().properties())
        if (const PieceId piece{setting.holder.index}; setting.holder.kind == ST_PIECE &&
                                                       sight.viewer().sees(setting.seen_by) &&
                                                       isShown(sight, piece, PropertyId{setting.key}))
            shown.at(sdk::slotOf(piece)).push_back(&setting);
    return shown;
}

Json pieceWithSettings(const Sight& sight, PieceId id, const Settings& settings) {
    Json piece = pieceView(sight, id);
    for (const st_property* setting : settings)
        addSetting(piece, sight.table(), *setting);
    return piece;
}

/// All that `pieceWithSettings` reads, for one viewer and module.
void summarise(std::string& bytes, const Sight& sight, PieceId id, const Settings& settings) {
    const auto record = std::bit_cast<std::array<char, sizeof(st_piece)>>(sight.table().piece(id));
    bytes.assign(record.data(), record.size());
    if (!sight.sees(id))
        bytes += sight.handle(id);
    else if (const Piece* original = sight.table().originalOf(id))
        bytes += original->id;
    for (const st_property* setting : settings) {
        const PropertyValue value = sight.table().valueOf(*setting);
        const auto* text = std::get_if<std::string>(&value);
        bytes += fmt::format(" {} {} ", setting->key, text != nullptr ? std::ssize(*text) : setting->value);
        bytes += text != nullptr ? *text : "";
    }
}

} // namespace

std::string PiecesText::of(const Sight& sight, int edition) {
    static_assert(std::has_unique_object_representations_v<st_piece>);
    if (const std::pair reader(edition, sight.viewer().seats); std::exchange(reader_, reader) != reader)
        pieces_.clear();
    const std::vector<Settings> settings = shownSettings(sight);
    pieces_.resize(settings.size());
    std::string list = "[";
    std::string summary;
    for (const PieceId id : sight.table().allPieces()) {
        if (sight.overlooks(id))
            continue;
        const Settings& own = settings[sdk::slotOf(id)];
        Written& written = pieces_[sdk::slotOf(id)];
        summarise(summary, sight, id, own);
        if (written.from != summary)
            written = {summary, dumpJson(pieceWithSettings(sight, id, own))};
        list.append(list.size() > 1 ? "," : "").append(written.text);
    }
    list += ']';
    return list;
}

Json tableView(const Sight& sight, Pieces pieces) {
    const Table& table = sight.table();
    const Module& module = table.module();
    Json view{{"tracks", Json::object()}, {"properties", Json::object()}, {"result", nullptr}};

    for (const st_property& setting : table.properties()) {
        const Property& property = module.properties[PropertyId{setting.key}];
        if (!sight.viewer().sees(setting.seen_by))
            continue;
        if (PropertyId{setting.key} == module.marks.notes)
            view["notes"] = settingToJson(table, setting);
        else if (setting.holder.kind != ST_PIECE)
            view["properties"][sdk::nounFor(setting.holder.kind)][table.idOf(setting.holder)][property.id] =
                settingToJson(table, setting);
    }
    if (pieces == Pieces::Listed) {
        const std::vector<Settings> settings = shownSettings(sight);
        Json& list = view["pieces"] = Json::array();
        for (const PieceId id : table.allPieces())
            if (!sight.overlooks(id))
                list.push_back(pieceWithSettings(sight, id, settings[sdk::slotOf(id)]));
    }
    for (const TrackId id : module.tracks.keys())
        if (const Track& track = module.tracks[id]; sight.viewer().sees(track.seenBy))
            view["tracks"][track.id] =
                track.values.empty() ? Json(table.track(id)) : Json(track.format(table.track(id)));
    if (const auto& result = table.result())
        view["result"] = {{"winner", seatToJson(result->winner, module)}, {"text", result->text}};
    return view;
}

} // namespace sandtable
