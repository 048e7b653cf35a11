#include "game_status.hpp"

#include "artwork.hpp"

namespace sandtable::ui {
namespace {

bool anyIs(const QJsonArray& list, const char* flag) {
    return std::ranges::any_of(list.toVariantList(),
                               [&](const QVariant& item) { return item.toMap().value(flag).toBool(); });
}

bool showsOwner(const QVariantMap& layer) {
    return std::ranges::any_of(
        layer, [](const QVariant& attribute) { return attribute.toString().contains("{owner"); });
}

QVariantList markersOf(const Artwork& artwork) {
    QVariantList markers;
    for (const auto value : artwork.list("types")) {
        const QString id = value.toObject().value("id").toString();
        const Artwork::Type type = artwork.type(id);
        if (!value.toObject().value("addable").toBool() || type.layers.isEmpty())
            continue;
        if (std::ranges::none_of(type.layers, showsOwner)) {
            markers += QVariantMap{{"label", type.name}, {"type", id}};
            continue;
        }
        for (const auto seat : artwork.list("seats"))
            markers += QVariantMap{
                {"label", QString("%1 (%2)").arg(type.name, seat.toObject().value("name").toString())},
                {"type", id},
                {"owner", seat.toObject().value("id").toString()}};
    }
    return markers;
}

} // namespace

ModuleOutline outlineOf(const Artwork& artwork) {
    QVariantList hands;
    for (const Artwork::Place& place : artwork.places)
        if (place.facts["kind"] == "hand")
            hands += QVariantMap{{"id", place.id}, {"name", place.name}};
    return {.name = artwork.description["name"].toString(),
            .seats = artwork.list("seats").toVariantList(),
            .boards = artwork.list("boards").toVariantList(),
            .charts = artwork.list("charts").toVariantList(),
            .markers = markersOf(artwork),
            .hands = hands,
            .rules = artwork.list("rules").toVariantList(),
            .hasSecrets = !hands.isEmpty() || anyIs(artwork.list("types"), "has_back"),
            .hasMinorTracks = anyIs(artwork.list("tracks"), "minor")};
}

} // namespace sandtable::ui
