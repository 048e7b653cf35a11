#include "artwork.hpp"

#include "own_look.hpp"

#include <QLineF>
#include <QRegularExpression>

#include <limits>

namespace sandtable::ui {
namespace {

/// "a=b c=d": every pair must hold. An empty value asks for the key to be absent, and "*" for it to be
/// present.
bool applies(const QVariantMap& layer, const QVariantMap& values) {
    return std::ranges::all_of(
        layer.value("when").toString().split(' ', Qt::SkipEmptyParts), [&](const QString& condition) {
            const QString value = values.value(condition.section('=', 0, 0)).toString();
            const QString wanted = condition.section('=', 1);
            return value == wanted || (wanted == "*" && !value.isEmpty());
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

QStringList keysOf(const QList<QVariantMap>& layers) {
    static const QRegularExpression mention(R"(\{([^}]+)\}|([\w-]+)=)");
    QStringList keys;
    for (const QVariantMap& layer : layers)
        for (const QVariant& attribute : layer)
            for (const QRegularExpressionMatch& found : mention.globalMatch(attribute.toString()))
                keys += found.captured(found.lastCapturedIndex());
    keys.removeDuplicates();
    return layers.isEmpty() ? QStringList{"name"} : keys;
}

void offerForChange(const QJsonObject& property, Artwork::Type& type) {
    const QString id = property["id"].toString();
    if (property["flag"].toBool() && type.keys.contains(id))
        type.flags += {id, property["name"].toString()};
    else if (!property["flag"].toBool() && (type.facts.contains(id) || type.keys.contains(id)))
        type.settings += property.toVariantMap();
}

/// Anything as large as the cell is taken to be no counter.
double roomIn(const Artwork::Place& cell, const QHash<QString, Artwork::Type>& types) {
    constexpr double share = 0.8;
    const QSizeF size = cell.outline.boundingRect().size();
    const double across = std::min(size.width(), size.height());
    double widest = 1;
    for (const Artwork::Type& type : types)
        if (const double side = std::max(type.size.width(), type.size.height()); side < 0.95 * across)
            widest = std::max(widest, side);
    return share * across / widest;
}

Artwork::Type readType(const QJsonObject& json) {
    Artwork::Type type{json["name"].toString(),
                       {json["width"].toDouble(), json["height"].toDouble()},
                       {json["stack_x"].toDouble(), json["stack_y"].toDouble()},
                       json["faces"].toVariant().toStringList(),
                       json["facts"].toObject().toVariantMap()};
    for (const auto layer : json["layers"].toArray())
        type.layers += layer.toObject().toVariantMap();
    type.keys = keysOf(type.layers);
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
        if (const Place& place = places.last();
            !roomInCells.contains(place.board) &&
            (place.facts["kind"] == "hex" || place.facts["kind"] == "square"))
            roomInCells[place.board] = roomIn(place, types);
    }
    for (const auto value : list("links")) {
        const QJsonObject json = value.toObject();
        const Link link{placeIndex.value(json["from"].toString()), placeIndex.value(json["to"].toString()),
                        json["type"].toString()};
        if (!places.isEmpty() && (std::as_const(places)[link.from].outline.isEmpty() || !link.type.isEmpty()))
            drawnLinks += link;
    }
    for (const auto value : list("properties")) {
        const QJsonObject property = value.toObject();
        const Shown named{property["id"].toString(), property["name"].toString(),
                          property["on_face"].toString()};
        if (property["changeable"].toBool())
            for (Type& type : types)
                offerForChange(property, type);
        if (property["divisible"].toBool())
            divisible += named.id;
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

Artwork::Type Artwork::typeOf(const QVariantMap& values) const {
    const SharedLook own = ownLookIn(values);
    return own ? own->type : type(values["type"].toString());
}

QJsonArray Artwork::boardsInPlay() const {
    const QJsonArray named = item("scenarios", description["scenario"].toString()).value("boards").toArray();
    QJsonArray boards;
    for (const auto id : named)
        boards += item("boards", id.toString());
    return named.isEmpty() ? list("boards") : boards;
}

Artwork::Place Artwork::place(const QString& id) const {
    const qsizetype mark = id.indexOf('@');
    if (mark < 0 || placeIndex.contains(id))
        return places.value(placeIndex.value(id, -1));
    const QString point = id.mid(mark + 1);
    return {id,
            item("boards", id.left(mark)).value("name").toString(),
            id.left(mark),
            {point.section(',', 0, 0).toDouble(), point.section(',', 1).toDouble()},
            {0, 0}};
}

double Artwork::mostEnlarged(const QString& board) const {
    constexpr double most = 1.55;
    return isToScale(board) ? 1 : std::clamp(roomInCells.value(board, most), 1.0, most);
}

QString Artwork::pointId(const QString& board, QPointF point) {
    return QString("%1@%2,%3").arg(board).arg(qRound(point.x())).arg(qRound(point.y()));
}

QString Artwork::placeAt(const QString& board, QPointF point) const {
    const bool freeSurface = item("boards", board).value("free_surface").toBool();
    QString nearest;
    QString enclosing;
    bool withinNearest = false;
    double least = std::numeric_limits<double>::max();
    for (const Place& place : places) {
        const QPointF offset = point - place.centre;
        if (place.board != board ||
            (!place.outline.isEmpty() && !place.outline.boundingRect().contains(offset)))
            continue;
        if (place.outline.containsPoint(offset, Qt::OddEvenFill))
            enclosing = place.id;
        if (!place.outline.isEmpty())
            continue;
        const bool within =
            2 * std::abs(offset.x()) <= place.size.width() && 2 * std::abs(offset.y()) <= place.size.height();
        if (const double distance = QLineF(point, place.centre).length();
            distance < least && (within || !freeSurface)) {
            least = distance;
            nearest = place.id;
            withinNearest = within;
        }
    }
    // A box may lie over the cells of a grid.
    return enclosing.isEmpty() || withinNearest ? nearest : enclosing;
}

QSizeF Artwork::boardSize(const QString& board) const {
    const QJsonObject json = item("boards", board);
    return {json["width"].toDouble(1), json["height"].toDouble(1)};
}

QStringList Artwork::picturesOfBoard(const QString& board) const {
    if (!scans.ofBoard(board).isEmpty())
        return {};
    QSet<QString> paths{item("boards", board).value("image").toString()};
    for (const auto layer : item("boards", board).value("layers").toArray())
        paths += layer.toObject().value("image").toString();
    QSet<QString> typesWithPictures;
    for (const auto& [id, one] : types.asKeyValueRange())
        if (std::ranges::any_of(one.layers, [](const QVariantMap& layer) { return layer.contains("image"); }))
            typesWithPictures += id;
    for (const Place& place : places)
        if (const QString id = place.facts["type"].toString();
            place.board == board && typesWithPictures.contains(id))
            for (const QVariantMap& layer : type(id).layers)
                if (layer.contains("image") &&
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
