#include "shown_table.hpp"

#include "drawing/own_look.hpp"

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

/// 0 if it does not make change.
int worthOf(const QVariantMap& values, const Artwork& artwork) {
    for (const QString& id : artwork.divisible)
        if (const int worth = values[id].toInt(); worth > 0)
            return worth;
    return 0;
}

/// Of the properties that make change, a piece is offered only the one that it has.
QVariantList settingsOf(const QVariantMap& values, const Artwork::Type& type) {
    QVariantList settings;
    for (QVariantMap setting : type.settings) {
        const QVariant value = values.value(setting["id"].toString());
        setting["value"] = value.toString();
        if (value.isValid() || !setting["divisible"].toBool())
            settings += setting;
    }
    return settings;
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
        else if (action.contains("gesture"))
            gestures_[action["gesture"].toString()] = action["verb"];
        else
            buttons_ += action;
    }
    for (const auto value : view["pieces"].toArray()) {
        const QJsonObject json = value.toObject();
        const ShownPiece* earlier = before != nullptr ? before->piece(keyOf(json)) : nullptr;
        ShownPiece& piece = pieces_.emplace_back(
            earlier != nullptr && standsAsIn(*earlier, json) ? *earlier : describe(json));
        piece.height = byPlace_[piece.at].size();
        piece.order = std::ssize(pieces_);
        if (piece.height == 0)
            occupied_ += piece.at;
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
    QVariantMap values = artwork_->pieceFacts.value(piece["copy_of"].toString(piece["id"].toString()),
                                                    artwork_->type(type).facts);
    values.insert(piece["properties"].toObject().toVariantMap());
    for (const char* key : {"id", "name", "face", "owner"})
        values[key] = piece[key].toString();
    values["type"] = type;
    values["owner-colour"] = artwork_->seatColour(piece["owner"].toString());
    if (piece.contains("copy_of"))
        values["id"] = piece["copy_of"].toString();
    if (piece["look"].isObject())
        values[ownLookKey] = QVariant::fromValue(std::make_shared<const OwnLook>(piece["look"].toObject()));
    for (const QString key : {rotationKey, labelKey, movedKey, concealedKey})
        if (const QJsonValue mark = piece[key.trimmed()]; !mark.isUndefined() && mark != false)
            values[key] = mark.toVariant();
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
    const Artwork::Type type = artwork_->typeOf(values);
    const QString usualName = hidden ? QObject::tr("a hidden piece") : piece["name"].toString();
    const QString name = type.literal && !type.name.isEmpty() ? type.name : usualName;
    const QString face = piece["face"].toString();
    const QVariantList flags = flagsOf(values);

    QString title = !hidden && !type.literal && type.name != name ? name + ", " + type.name : name;
    if (type.faces.size() > 1 && face != type.faces.first())
        title += " (" + wordsFromId(face).toLower() + ')';
    QStringList ratings;
    for (const auto& [rating, value] : artwork_->shownAs("rating", values))
        ratings += rating + ' ' + value.toString();
    if (const QString where = piece["look"]["where"].toString(); !where.isEmpty())
        ratings += where;
    if (piece.contains("label"))
        ratings += QString("“%1”").arg(piece["label"].toString());
    for (const QVariant& flag : flags)
        if (flag.toMap().value("set").toBool())
            ratings += flag.toMap().value("name").toString();

    ShownPiece shown{.key = key,
                     .at = piece.contains("board")
                               ? Artwork::pointId(piece["board"].toString(),
                                                  {piece["x"].toDouble(), piece["y"].toDouble()})
                               : piece["at"].toString(),
                     .owner = piece["owner"].toString(),
                     .source = piece,
                     .values = values,
                     .tally = firstOf(artwork_->shownAs("tally", values)),
                     .rank = firstOf(artwork_->shownAs("rank", values)),
                     .focused = focusedPieces_.contains(key),
                     .firstInFocus = firstInFocus_ == key,
                     .actionable = pieceActions_.contains(key),
                     .side = std::max(type.size.width(), type.size.height())};
    shown.row = {
        {"key", key},
        {"name", name},
        {"title", title},
        {"ratings", ratings.join(" · ")},
        {"description", values["description"].toString().simplified()},
        {"details", values["details"].toString().simplified()},
        {"at", shown.at},
        {"owner", shown.owner},
        {"type", values["type"]},
        {"label", piece["label"].toString()},
        {"moved", values.contains(movedKey)},
        {"concealed", values.contains(concealedKey)},
        {"turned", values.contains(rotationKey)},
        {"worth", hidden ? 0 : worthOf(values, *artwork_)},
        {"settings", hidden ? QVariantList() : settingsOf(values, type)},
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

QList<Artwork::Place> ShownTable::occupied(const QString& board) const {
    QList<Artwork::Place> places;
    for (const QString& id : occupied_)
        if (Artwork::Place place = artwork_->place(id); place.board == board)
            places += std::move(place);
    return places;
}

QList<Stack> ShownTable::stacksAt(const Artwork::Place& place, const QSet<QString>& leftOut) const {
    ShownPieces present = piecesAt(place.id);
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
