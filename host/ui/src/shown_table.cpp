#include "shown_table.hpp"

namespace sandtable::ui {
namespace {

QSet<QString> setOf(const QJsonValue& list) {
    const QStringList members = list.toVariant().toStringList();
    return {members.begin(), members.end()};
}

QString keyOf(const QJsonObject& piece) {
    return piece[piece.contains("hidden") ? "handle" : "id"].toString();
}

std::optional<int> firstOf(const QList<std::pair<QString, QVariant>>& shown) {
    return shown.isEmpty() ? std::nullopt : std::optional(shown.first().second.toInt());
}

} // namespace

QString wordsFromId(QString id) {
    return id.isEmpty() ? id : id.replace('-', ' ').replace(0, 1, id.front().toUpper());
}

ShownTable::ShownTable(SharedArtwork artwork, const QJsonObject& view, const ShownTable* before)
    : artwork_(std::move(artwork)),
      view_(view),
      firstInFocus_(view["focus"]["pieces"][0].toString()),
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
    for (const auto value : view["pieces"].toArray()) {
        const QJsonObject json = value.toObject();
        const ShownPiece* earlier = before != nullptr ? before->piece(keyOf(json)) : nullptr;
        ShownPiece& piece = pieces_.emplace_back(
            earlier != nullptr && standsAsIn(*earlier, json) ? *earlier : describe(json));
        piece.height = byPlace_[piece.at].size();
        byKey_[piece.key] = &piece;
        byPlace_[piece.at] += &piece;
    }
    for (const auto value : view["findings"].toArray()) {
        const QSet<QString> places = setOf(value.toObject().value("places"));
        faultyPlaces_ += places;
        for (const QString& key :
             places.isEmpty() ? setOf(value.toObject().value("pieces")) : QSet<QString>())
            if (const ShownPiece* faulty = piece(key))
                faultyPlaces_ += faulty->at;
    }
}

bool ShownTable::standsAsIn(const ShownPiece& earlier, const QJsonObject& piece) const {
    const QString& key = earlier.key;
    return !earlier.actionable && !pieceActions_.contains(key) && !earlier.focused &&
           !focusedPieces_.contains(key) && earlier.source == piece;
}

QVariantMap ShownTable::valuesOf(const QJsonObject& piece) const {
    const QString type = piece[piece.contains("hidden") ? "back" : "type"].toString();
    QVariantMap values = artwork_->pieceFacts.value(piece["id"].toString(), artwork_->type(type).facts);
    values.insert(piece["properties"].toObject().toVariantMap());
    for (const char* key : {"id", "name", "face", "owner"})
        values[key] = piece[key].toString();
    values["type"] = type;
    values["owner-colour"] = artwork_->seatColour(piece["owner"].toString());
    if (piece.contains("rotation"))
        values[rotationKey] = piece["rotation"].toInt();
    return values;
}

QVariantList ShownTable::flagsOf(const QVariantMap& values) const {
    QVariantList flags;
    for (const auto& [id, name] : artwork_->type(values["type"].toString()).flags)
        flags += QVariantMap{{"id", id}, {"name", name}, {"set", values[id] == "yes"}};
    return flags;
}

ShownPiece ShownTable::describe(const QJsonObject& piece) const {
    const bool hidden = piece.contains("hidden");
    const QString key = keyOf(piece);
    const QVariantMap values = valuesOf(piece);
    const Artwork::Type type = artwork_->type(values["type"].toString());
    const QString name = hidden ? QObject::tr("a hidden piece") : piece["name"].toString();
    const QString face = piece["face"].toString();
    const QVariantList flags = flagsOf(values);

    QString title = !hidden && type.name != name ? name + ", " + type.name : name;
    if (type.faces.size() > 1 && face != type.faces.first())
        title += " (" + wordsFromId(face).toLower() + ')';
    QStringList ratings;
    for (const auto& [rating, value] : artwork_->shownAs("rating", values))
        ratings += rating + ' ' + value.toString();
    for (const QVariant& flag : flags)
        if (flag.toMap().value("set").toBool())
            ratings += flag.toMap().value("name").toString();

    ShownPiece shown{.key = key,
                     .at = piece["at"].toString(),
                     .owner = piece["owner"].toString(),
                     .source = piece,
                     .values = values,
                     .tally = firstOf(artwork_->shownAs("tally", values)),
                     .rank = firstOf(artwork_->shownAs("rank", values)),
                     .focused = focusedPieces_.contains(key),
                     .firstInFocus = firstInFocus_ == key,
                     .actionable = pieceActions_.contains(key)};
    shown.row = {
        {"key", key},
        {"name", name},
        {"title", title},
        {"ratings", ratings.join(" · ")},
        {"description", values["description"].toString().simplified()},
        {"details", values["details"].toString().simplified()},
        {"at", shown.at},
        {"board", piece["board"].toString()},
        {"x", piece["x"].toDouble()},
        {"y", piece["y"].toDouble()},
        {"face", face},
        {"look", QVariant::fromValue(Look{{values}})},
        {"width", type.size.width()},
        {"height", type.size.height()},
        {"pool", artwork_->pieceFacts.contains(key) ? artwork_->place(values["pool"].toString()).name : ""},
        {"hidden", hidden},
        {"inStore", artwork_->place(shown.at).isStore()},
        {"canFlip", !hidden && type.faces.size() > 1},
        {"flags", flags},
        {"actions", pieceActions_.value(key)},
        {"actionable", shown.actionable},
        {"focused", shown.focused}};
    return shown;
}

QList<Stack> ShownTable::stacksAt(const Artwork::Place& place, const QSet<QString>& leftOut) const {
    ShownPieces present = place.id.isEmpty() ? ShownPieces() : piecesAt(place.id);
    present.removeIf([&](const ShownPiece* piece) { return leftOut.contains(piece->key); });
    return stacksOf(present, *artwork_, !place.isStore() && !place.board.isEmpty());
}

QString ShownTable::placeOfChoice() const {
    QSet<QString> places;
    for (const ShownPiece& piece : pieces_)
        if (piece.actionable && artwork_->place(piece.at).facts["kind"] != "hand")
            places += piece.at;
    return places.size() == 1 ? *places.begin() : QString();
}

} // namespace sandtable::ui
