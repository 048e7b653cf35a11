#include "table_rows.hpp"

#include <numeric>

namespace sandtable::ui {
namespace {

QVariantMap stackRow(const Stack& stack, const QString& key, QPointF site, bool placeIsFocused) {
    return {{"key", key},
            {"site", site},
            {"offset", stack.offset},
            {"level", stack.level() + (placeIsFocused ? Stack::levels : 0)},
            {"colour", stack.top().values["owner-colour"]},
            {"marker", stack.marker},
            {"inPlay", stack.inPlay},
            {"top", stack.top().row},
            {"look", QVariant::fromValue(stack.look())},
            {"keys", stack.keys()},
            {"actionable", stack.any(&ShownPiece::actionable)},
            {"focused", stack.any(&ShownPiece::focused)}};
}

/// Neither choosing a piece nor turning it over changes this order, so none moves from under the pointer.
ShownPieces inSteadyOrder(ShownPieces pieces) {
    std::ranges::sort(pieces, {}, [](const ShownPiece* piece) {
        return std::tuple(piece->rank, piece->values["type"].toString(), piece->key);
    });
    return pieces;
}

} // namespace

QVariantMap siteRow(const ShownTable& table, const Artwork::Place& place) {
    return {{"key", place.id},
            {"name", place.name},
            {"board", place.board},
            {"x", place.centre.x()},
            {"y", place.centre.y()},
            {"width", place.size.width()},
            {"height", place.size.height()},
            {"hasOutline", !place.outline.isEmpty()},
            {"kind", place.facts["kind"].toString()},
            {"occupied", std::ranges::any_of(table.stacksAt(place), std::not_fn(&Stack::marker))},
            {"actions", table.actionsOn(place.id)},
            {"actionable", !table.actionsOn(place.id).isEmpty() ||
                               std::ranges::any_of(table.piecesAt(place.id), &ShownPiece::actionable)},
            {"focused", table.isFocused(place.id)},
            {"faulty", table.isFaulty(place.id)}};
}

Rows siteRows(const ShownTable& table, const QString& board) {
    Rows rows;
    for (const Artwork::Place& place : table.artwork().places)
        if (place.board == board &&
            (!table.actionsOn(place.id).isEmpty() || table.isFocused(place.id) || table.isFaulty(place.id)))
            rows += siteRow(table, place);
    return rows;
}

Rows stackRows(const ShownTable& table, const QList<Artwork::Place>& places, const QSet<QString>& leftOut) {
    Rows rows;
    for (const Artwork::Place& place : places)
        for (int order = 0; const Stack& stack : table.stacksAt(place, leftOut))
            rows += stackRow(stack, place.id + ' ' + QString::number(order++), place.centre,
                             table.isFocused(place.id));
    return rows;
}

QList<Standing> standings(const ShownTable& table, const QList<Artwork::Place>& places) {
    std::array<QList<Standing>, Stack::levels> byLevel;
    for (const Artwork::Place& place : places)
        for (const Stack& stack : table.stacksAt(place))
            byLevel.at(static_cast<std::size_t>(stack.level())) +=
                {stack.look(), place.centre, stack.offset, stack.marker,
                 table.artwork().mostEnlarged(place.board)};
    return std::accumulate(byLevel.begin(), byLevel.end(), QList<Standing>());
}

QHash<QString, QString> claimsOn(const ShownTable& table) {
    QHash<QString, QString> claims;
    if (!table.artwork().shown.contains("claim"))
        return claims;
    for (const ShownPiece& piece : table.pieces())
        for (const auto& [name, value] : table.artwork().shownAs("claim", piece.values))
            if (value != "no" && !piece.owner.isEmpty())
                claims[piece.at] = piece.values["owner-colour"].toString();
    return claims;
}

Rows trailRows(const ShownTable& table, const QString& board) {
    constexpr qsizetype mostLegs = 300;
    QMap<QString, QVariantMap> legs;
    for (const ShownPiece& piece : table.pieces()) {
        if (!piece.source.contains("trail") || table.artwork().place(piece.at).board != board)
            continue;
        const QStringList trail = piece.source["trail"].toVariant().toStringList() << piece.at;
        for (qsizetype leg = 1; leg < trail.size() && legs.size() < mostLegs; ++leg) {
            const QString key = trail[leg - 1] + ' ' + trail[leg];
            legs[key] = {{"key", key},
                         {"from", table.artwork().place(trail[leg - 1]).centre},
                         {"to", table.artwork().place(trail[leg]).centre},
                         {"side", leg + 1 == trail.size() ? piece.side : 0},
                         {"colour", piece.values["owner-colour"]}};
        }
    }
    return legs.values();
}

QVariantMap placeRow(const ShownTable& table, const QString& id) {
    const Artwork& artwork = table.artwork();
    const Artwork::Place place = artwork.place(id);
    QVariantList stacks;
    for (const Stack& stack : table.stacksAt(place)) {
        QVariantList pieces = rowsOf(
            stack.inPlay && (stack.top().rank || stack.tally()) ? inSteadyOrder(stack.pieces) : stack.pieces);
        std::ranges::reverse(pieces);
        stacks.prepend(QVariantMap{{"pieces", pieces},
                                   {"summary", stack.tallyInWords(artwork)},
                                   {"actionable", stack.any(&ShownPiece::actionable)}});
    }
    QVariantMap row = siteRow(table, place);
    for (const ShownPiece* piece : place.facts.isEmpty() ? table.piecesAt(id) : ShownPieces())
        if (const QString where = piece->source["look"]["where"].toString(); !where.isEmpty())
            row["name"] = where;
    row.insert({{"alias", artwork.aliasesOf(place.facts).join(", ")},
                {"typeName", place.board.isEmpty() || place.facts["kind"] != "space"
                                 ? QString()
                                 : artwork.type(place.facts["type"].toString()).name},
                {"pieces", rowsOf(table.piecesAt(id))},
                {"stacks", stacks}});
    return row;
}

Rows handRows(const ShownTable& table, const QStringList& seats) {
    Rows rows;
    for (const Artwork::Place& place : table.artwork().places)
        if (place.facts["kind"] == "hand" && seats.contains(place.facts["owner"].toString()))
            rows += {{"key", place.id}, {"name", place.name}, {"pieces", rowsOf(table.piecesAt(place.id))}};
    return rows;
}

Rows trackRows(const ShownTable& table) {
    Rows rows;
    for (const auto json : table.artwork().list("tracks")) {
        QVariantMap track = json.toObject().toVariantMap();
        const QJsonValue value = table.view()["tracks"][track["id"].toString()];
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

QVariantList listedActions(const ShownTable& table) {
    QVariantList listed;
    for (const auto value : table.view()["actions"].toArray()) {
        QVariantMap action = value.toObject().toVariantMap();
        if (const ShownPiece* piece =
                action["kind"] == "piece" ? table.piece(action["target"].toString()) : nullptr)
            if (const Artwork::Place place = table.artwork().place(piece->at); !place.board.isEmpty())
                action["label"] = QString("%1 (%2)").arg(action["label"].toString(), place.name);
        if (!action.contains("gesture"))
            listed += action;
    }
    return listed;
}

Moves movesBetween(const ShownTable& before, const ShownTable& after, const QString& board) {
    constexpr std::size_t mostFlights = 24;
    const Artwork& artwork = after.artwork();
    std::map<std::pair<QString, QString>, ShownPieces> byWay;
    for (const ShownPiece& piece : after.pieces())
        if (const ShownPiece* was = before.piece(piece.key); was != nullptr && was->at != piece.at &&
                                                             artwork.place(was->at).board == board &&
                                                             artwork.place(piece.at).board == board)
            byWay[{was->at, piece.at}] += &piece;
    Moves moves;
    if (byWay.size() > mostFlights)
        return moves;
    for (const auto& [way, pieces] : byWay)
        for (const Stack& stack : stacksOf(pieces, artwork, true)) {
            moves.flights += QVariantMap{{"look", QVariant::fromValue(stack.look())},
                                         {"width", stack.top().row["width"]},
                                         {"height", stack.top().row["height"]},
                                         {"from", artwork.place(way.first).centre},
                                         {"to", artwork.place(way.second).centre}};
            for (const ShownPiece* piece : stack.pieces)
                moves.pieces += piece->key;
        }
    return moves;
}

} // namespace sandtable::ui
