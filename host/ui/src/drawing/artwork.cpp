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
                       json["faces"].toVariant().toStringList(),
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

QVariantMap Artwork::Place::values() const {
    QVariantMap all = facts;
    all.insert({{"id", id}, {"name", name}});
    return all;
}

Artwork::Artwork(QJsonObject module, const QString& scansFolder) : description(std::move(module)) {
    for (const auto type : list("types"))
        types[type.toObject().value("id").toString()] = readType(type.toObject());
    for (const auto json : list("places")) {
        places += readPlace(json.toObject(), types);
        placeIndex[places.last().id] = places.size() - 1;
    }
    for (const auto value : list("properties")) {
        const QJsonObject property = value.toObject();
        const Shown named{property["id"].toString(), property["name"].toString(),
                          property["on_face"].toString()};
        if (property["changeable"].toBool() && property["flag"].toBool())
            for (Type& type : types)
                if (std::ranges::any_of(type.layers, [&](const QVariantMap& layer) {
                        return layer["when"].toString().contains(named.id + '=');
                    }))
                    type.flags += {named.id, named.name};
        for (const auto use : property["shown_as"].toArray())
            shown[use.toString()] += named;
    }
    for (const auto seat : list("seats"))
        seats[seat.toObject().value("id").toString()] = seat.toObject().toVariantMap();
    for (const auto piece : list("pieces"))
        pieceFacts[piece.toObject().value("id").toString()] =
            piece.toObject().value("facts").toObject().toVariantMap();
    scans = Scans(scansFolder, *this);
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

QSizeF Artwork::boardSize(const QString& board) const {
    const QJsonObject json = item("boards", board);
    return {json["width"].toDouble(1), json["height"].toDouble(1)};
}

QStringList Artwork::picturesOfBoard(const QString& board) const {
    if (!scans.ofBoard(board).isEmpty())
        return {};
    QSet<QString> paths{item("boards", board).value("image").toString()};
    for (const Place& place : places)
        for (const QVariantMap& layer : type(place.facts["type"].toString()).layers)
            if (place.board == board && layer.contains("image") &&
                (!layer["image"].toString().contains('{') || applies(layer, place.values())))
                paths += fillIn(layer["image"].toString(), place.values());
    paths.remove({});
    return paths.values();
}

QList<std::pair<QString, QVariant>> Artwork::shownAs(const char* use, const QVariantMap& values) const {
    QList<std::pair<QString, QVariant>> found;
    for (const auto& [id, name, face] : shown.value(use))
        if (values.contains(id) && (face.isEmpty() || values["face"] == face))
            found += {name, values[id]};
    return found;
}

QStringList Artwork::aliasesOf(const QVariantMap& values) const {
    QStringList aliases;
    for (const auto& [name, alias] : shownAs("alias", values))
        aliases += alias.toString();
    return aliases;
}

QList<QVariantMap> resolveLayers(const QList<QVariantMap>& layers, const QVariantMap& values) {
    QList<QVariantMap> resolved;
    for (QVariantMap layer : layers)
        if (applies(layer, values)) {
            for (QVariant& attribute : layer)
                attribute = fillIn(attribute.toString(), values);
            resolved += layer;
        }
    return resolved;
}

} // namespace sandtable::ui
