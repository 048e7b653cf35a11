#include "table_rows.hpp"

namespace sandtable::ui {
namespace {

QSet<QString> setOf(const QJsonValue& list) {
    const QStringList members = list.toVariant().toStringList();
    return {members.begin(), members.end()};
}

bool anyHas(const QVariantList& pieces, const char* flag) {
    return std::ranges::any_of(pieces,
                               [&](const QVariant& piece) { return piece.toMap().value(flag).toBool(); });
}

QString wordsFromId(QString id) {
    return id.isEmpty() ? id : id.replace('-', ' ').replace(0, 1, id.front().toUpper());
}

} // namespace

TableRows::TableRows(SharedArtwork artwork, const QJsonObject& view)
    : artwork_(std::move(artwork)),
      view_(view),
      focusedPieces_(setOf(view["focus"]["pieces"])),
      focusedPlaces_(setOf(view["focus"]["places"])) {
    for (const auto value : view["actions"].toArray()) {
        const QVariantMap action = value.toObject().toVariantMap();
        if (action["kind"] == "piece")
            pieceActions_[action["target"].toString()] += action;
        else if (action["kind"] == "place")
            placeActions_[action["target"].toString()] += action;
        else
            buttons_ += action;
    }
    QSet<QString> faultyPieces;
    for (const auto value : view["findings"].toArray()) {
        const QSet<QString> places = setOf(value.toObject().value("places"));
        faultyPlaces_ += places;
        if (places.isEmpty())
            faultyPieces += setOf(value.toObject().value("pieces"));
    }
    for (const auto value : view["pieces"].toArray()) {
        const QJsonObject piece = value.toObject();
        piecesByPlace_[piece["at"].toString()] += pieceRow(piece);
        if (faultyPieces.contains(piece["id"].toString()))
            faultyPlaces_ += piece["at"].toString();
    }
}

QVariantMap TableRows::lookOf(const QJsonObject& piece) const {
    const QString type = piece[piece.contains("hidden") ? "back" : "type"].toString();
    QVariantMap look = artwork_->pieceFacts.value(piece["id"].toString(), artwork_->type(type).facts);
    look.insert(piece["properties"].toObject().toVariantMap());
    for (const char* key : {"id", "name", "face", "owner"})
        look[key] = piece[key].toString();
    look["type"] = type;
    look["owner-colour"] =
        artwork_->item("seats", piece["owner"].toString()).value("colour").toString("#777777");
    return look;
}

QVariantList TableRows::flagsOf(const QVariantMap& look) const {
    // A flag is offered for the pieces that would show it.
    const QList<QVariantMap> layers = artwork_->type(look["type"].toString()).layers;
    QVariantList flags;
    for (const auto& [id, name] : artwork_->changeableFlags)
        if (std::ranges::any_of(layers, [&, key = id + '='](const QVariantMap& layer) {
                return layer["when"].toString().contains(key);
            }))
            flags += QVariantMap{{"id", id}, {"name", name}, {"set", look[id] == "yes"}};
    return flags;
}

QVariantMap TableRows::pieceRow(const QJsonObject& piece) const {
    const bool hidden = piece.contains("hidden");
    const QString key = piece[hidden ? "handle" : "id"].toString();
    const QVariantMap look = lookOf(piece);
    const Artwork::Type type = artwork_->type(look["type"].toString());
    const QString name = hidden ? QObject::tr("a hidden piece") : piece["name"].toString();

    QStringList about{name};
    if (!hidden && type.name != name)
        about.first() += ", " + type.name;
    if (const QString face = piece["face"].toString(); type.faceCount > 1 && face != "front")
        about.first() += " (" + wordsFromId(face).toLower() + ')';
    for (const char* fact : {"description", "details"})
        if (look.contains(fact))
            about += look[fact].toString().simplified();

    return {{"key", key},
            {"name", name},
            {"about", about.join('\n')},
            {"at", piece["at"].toString()},
            {"board", piece["board"].toString()},
            {"x", piece["x"].toDouble()},
            {"y", piece["y"].toDouble()},
            {"look", look},
            {"width", type.size.width()},
            {"height", type.size.height()},
            {"rotation", piece["rotation"].toInt()},
            {"pool", artwork_->pieceFacts.contains(key) ? artwork_->place(look["pool"].toString()).name : ""},
            {"hidden", hidden},
            {"canFlip", !hidden && type.faceCount > 1},
            {"flags", flagsOf(look)},
            {"actions", pieceActions_.value(key)},
            {"actionable", pieceActions_.contains(key)},
            {"focused", focusedPieces_.contains(key)}};
}

/// Pieces stack together if their types share a spot. In the centre, each owner has a stack of his own.
QVariantList TableRows::stacksOf(const QVariantList& pieces) const {
    constexpr double sideBySide = 0.6;
    // Markers close up on an empty place, to be seen to belong to it, and stand back from a crowded one.
    constexpr std::array markerReach{0.4, 1.0, 1.45};
    using Spot = std::tuple<bool, double, double, QString>;
    std::map<Spot, QVariantList> bySpot;
    for (const QVariant& piece : pieces) {
        const QVariantMap look = piece.toMap().value("look").toMap();
        const QPointF offset = artwork_->type(look["type"].toString()).stackOffset;
        bySpot[{offset.isNull(), offset.x(), offset.y(), offset.isNull() ? look["owner"].toString() : ""}] +=
            piece;
    }

    const auto central = static_cast<double>(
        std::ranges::count_if(bySpot, [](const auto& stack) { return std::get<0>(stack.first); }));
    double slot = (1 - central) / 2;
    const double reach = markerReach.at(std::min(static_cast<std::size_t>(central), markerReach.size() - 1));
    QVariantList stacks;
    for (const auto& [spot, members] : bySpot) {
        const auto& [inCentre, x, y, owner] = spot;
        const double shift =
            inCentre ? slot++ * sideBySide * members.last().toMap().value("width").toDouble() : 0;
        stacks += QVariantMap{{"x", (x * reach) + shift},
                              {"y", (y * reach) - shift},
                              {"pieces", members},
                              {"actionable", anyHas(members, "actionable")},
                              {"focused", anyHas(members, "focused")}};
    }
    return stacks;
}

QVariantMap TableRows::place(const QString& id) const {
    const Artwork::Place place = artwork_->place(id);
    const QVariantList pieces = id.isEmpty() ? QVariantList() : piecesByPlace_.value(id);
    return {{"key", id},
            {"name", place.name},
            {"board", place.board},
            {"x", place.centre.x()},
            {"y", place.centre.y()},
            {"width", place.size.width()},
            {"height", place.size.height()},
            {"pieces", pieces},
            {"hasOutline", !place.outline.isEmpty()},
            {"stacks", stacksOf(pieces)},
            {"actions", placeActions_.value(id)},
            {"actionable", placeActions_.contains(id) || anyHas(pieces, "actionable")},
            {"focused", focusedPlaces_.contains(id)},
            {"faulty", faultyPlaces_.contains(id)}};
}

Rows TableRows::board(const QString& boardId) const {
    Rows rows;
    for (const Artwork::Place& one : artwork_->places)
        if (one.board == boardId && (piecesByPlace_.contains(one.id) || placeActions_.contains(one.id) ||
                                     focusedPlaces_.contains(one.id) || faultyPlaces_.contains(one.id)))
            rows += place(one.id);
    for (const QVariant& value : piecesByPlace_.value("")) {
        const QVariantMap piece = value.toMap();
        if (piece["board"] != boardId)
            continue;
        QVariantMap row = place("");
        row.insert({{"key", "loose " + piece["key"].toString()},
                    {"x", piece["x"]},
                    {"y", piece["y"]},
                    {"pieces", QVariantList{value}},
                    {"stacks", stacksOf({value})}});
        rows += row;
    }
    return rows;
}

bool TableRows::isHandOf(const Artwork::Place& place, const QStringList& seats) {
    return place.facts["kind"] == "hand" && seats.contains(place.facts["owner"].toString());
}

Rows TableRows::hands(const QStringList& seats) const {
    Rows rows;
    for (const Artwork::Place& one : artwork_->places)
        if (isHandOf(one, seats))
            rows += place(one.id);
    return rows;
}

Rows TableRows::piles(const QStringList& seats) const {
    Rows rows;
    for (const Artwork::Place& one : artwork_->places)
        if (one.board.isEmpty() && !isHandOf(one, seats))
            rows += place(one.id);
    return rows;
}

Rows TableRows::tracks() const {
    Rows rows;
    for (const auto json : artwork_->list("tracks")) {
        QVariantMap track = json.toObject().toVariantMap();
        const QJsonValue value = view_["tracks"][track["id"].toString()];
        if (value.isUndefined())
            continue;
        QVariantList choices;
        for (const QString& id : track["values"].toStringList())
            choices += QVariantMap{{"id", id}, {"name", wordsFromId(id)}};
        track.insert(
            {{"key", track["id"]},
             {"value", value.toVariant()},
             {"choices", choices},
             {"text", value.isString() ? wordsFromId(value.toString()) : QString::number(value.toInt())}});
        rows += track;
    }
    return rows;
}

QString TableRows::placeToSpread() const {
    QStringList places;
    for (auto stack = piecesByPlace_.begin(); stack != piecesByPlace_.end(); ++stack)
        if (anyHas(stack.value(), "actionable"))
            places += stack.key();
    if (places.size() != 1 || !placeActions_.isEmpty())
        return {};
    const Artwork::Place place = artwork_->place(places.first());
    const bool inView =
        place.facts["kind"] == "hand" || (!place.board.isEmpty() && piecesByPlace_[place.id].size() == 1);
    return inView || places.first().isEmpty() ? QString() : place.id;
}

QString TableRows::placeInFocus() const {
    const QString named = view_["focus"]["places"][0].toString();
    return named.isEmpty() ? placeToSpread() : named;
}

QVariantList TableRows::listedActions() const {
    QHash<QString, QString> whereabouts;
    for (const auto value : view_["pieces"].toArray())
        if (const Artwork::Place place = artwork_->place(value.toObject().value("at").toString());
            !place.board.isEmpty())
            whereabouts[value.toObject().value("id").toString()] = place.name;

    QVariantList listed;
    for (const auto value : view_["actions"].toArray()) {
        QVariantMap action = value.toObject().toVariantMap();
        if (const QString at = whereabouts.value(action["target"].toString());
            action["kind"] == "piece" && !at.isEmpty())
            action["label"] = QString("%1 (%2)").arg(action["label"].toString(), at);
        listed += action;
    }
    return listed;
}

QStringList TableRows::picturePaths() const {
    QStringList paths;
    for (const QVariantList& pieces : piecesByPlace_)
        for (const QVariant& piece : pieces)
            paths += artwork_->picturesOf(piece.toMap().value("look").toMap());
    return paths;
}

} // namespace sandtable::ui
