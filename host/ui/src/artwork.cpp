#include "artwork.hpp"

#include <QLineF>

#include <limits>

namespace sandtable::ui {
namespace {

/// "a=b c=d": every pair must hold. An empty value asks for the key to be absent.
bool applies(const QVariantMap& layer, const QVariantMap& values) {
    return std::ranges::all_of(
        layer.value("when").toString().split(' ', Qt::SkipEmptyParts), [&](const QString& condition) {
            return values.value(condition.section('=', 0, 0)).toString() == condition.section('=', 1);
        });
}

QString fillIn(const QString& pattern, const QVariantMap& values) {
    QString text;
    qsizetype done = 0;
    for (qsizetype open = pattern.indexOf('{'); open >= 0; open = pattern.indexOf('{', done)) {
        const qsizetype close = pattern.indexOf('}', open);
        if (close < 0)
            break;
        text +=
            pattern.mid(done, open - done) + values.value(pattern.mid(open + 1, close - open - 1)).toString();
        done = close + 1;
    }
    return text + pattern.mid(done);
}

Artwork::Type readType(const QJsonObject& json) {
    Artwork::Type type{json["name"].toString(),
                       {json["width"].toDouble(), json["height"].toDouble()},
                       {json["stack_x"].toDouble(), json["stack_y"].toDouble()},
                       json["faces"].toArray().size(),
                       json["facts"].toObject().toVariantMap()};
    for (const auto layer : json["layers"].toArray())
        type.layers += layer.toObject().toVariantMap();
    return type;
}

Artwork::Place readPlace(const QJsonObject& json, const QHash<QString, Artwork::Type>& types) {

    Artwork::Place place{json["id"].toString(),
                         json["name"].toString(),
                         json["board"].toString(),
                         {json["x"].toDouble(), json["y"].toDouble()},
                         {},
                         {},
                         json["facts"].toObject().toVariantMap()};
    for (const auto corner : json["outline"].toArray())
        place.outline += QPointF(corner.toArray().at(0).toDouble(), corner.toArray().at(1).toDouble());
    place.size = types.value(place.facts.value("type").toString()).size;
    return place;
}

} // namespace

Artwork::Artwork(QJsonObject module) : description(std::move(module)) {
    for (const auto type : list("types"))
        types[type.toObject().value("id").toString()] = readType(type.toObject());
    for (const auto json : list("places")) {
        places += readPlace(json.toObject(), types);
        placeIndex[places.last().id] = places.size() - 1;
    }
    for (const auto value : list("properties"))
        if (const QJsonObject property = value.toObject();
            property["changeable"].toBool() && property["flag"].toBool())
            changeableFlags += {property["id"].toString(), property["name"].toString()};
    for (const auto piece : list("pieces"))
        pieceFacts[piece.toObject().value("id").toString()] =
            piece.toObject().value("facts").toObject().toVariantMap();
}

QJsonObject Artwork::item(const char* key, const QString& id) const {
    for (const auto member : list(key))
        if (member.toObject().value("id") == id)
            return member.toObject();
    return {};
}

QString Artwork::placeAt(const QString& board, QPointF point) const {
    const bool freeSurface = item("boards", board).value("free_surface").toBool();
    QString nearest;
    double least = std::numeric_limits<double>::max();
    for (const Place& place : places) {
        if (place.board != board)
            continue;
        const QPointF offset = point - place.centre;
        if (place.outline.containsPoint(offset, Qt::OddEvenFill))
            return place.id;
        if (!place.outline.isEmpty())
            continue;
        const bool within =
            2 * std::abs(offset.x()) <= place.size.width() && 2 * std::abs(offset.y()) <= place.size.height();
        if (const double distance = QLineF(point, place.centre).length();
            distance < least && (within || !freeSurface)) {
            least = distance;
            nearest = place.id;
        }
    }
    return nearest;
}

QStringList Artwork::picturePaths() const {
    QStringList paths;

    for (const auto board : list("boards"))
        paths += board.toObject().value("image").toString();
    for (const Place& place : places)
        paths += picturesOf(place.facts);
    paths.removeAll(QString());
    return paths;
}

QStringList Artwork::picturesOf(const QVariantMap& look) const {
    Type pictorial = type(look["type"].toString());
    pictorial.layers.removeIf([](const QVariantMap& layer) { return !layer.contains("image"); });
    QStringList paths;
    for (const QVariantMap& layer : resolveLayers(pictorial, look))
        paths += layer["image"].toString();
    return paths;
}

QList<QVariantMap> resolveLayers(const Artwork::Type& type, const QVariantMap& values) {
    QList<QVariantMap> resolved;
    for (QVariantMap layer : type.layers)
        if (applies(layer, values)) {
            for (QVariant& attribute : layer)
                attribute = fillIn(attribute.toString(), values);
            resolved += layer;
        }
    return resolved;
}

} // namespace sandtable::ui
