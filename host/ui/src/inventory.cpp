#include "inventory.hpp"

namespace sandtable::ui {
namespace {

QVariantList topDown(const ShownPieces& pieces) {
    QVariantList rows = rowsOf(pieces);
    rows.removeIf([](const QVariant& row) { return row.toMap().value("hidden").toBool(); });
    std::ranges::reverse(rows);
    return rows;
}

Rows armies(const ShownTable& table) {
    const Artwork& artwork = table.artwork();
    std::multimap<std::tuple<bool, QString, int>, QVariantMap> ordered;
    for (const Artwork::Place& place : artwork.places)
        for (Stack stack : table.stacksAt(place)) {
            std::ranges::sort(stack.pieces, {}, [](const ShownPiece* piece) {
                return std::tuple(piece->rank, piece->tally, piece->height);
            });
            const ShownPiece& top = stack.top();
            if (!stack.inPlay || (!top.rank && !stack.tally()))
                continue;
            ordered.emplace(
                std::tuple(!top.rank, top.owner, -stack.tally().value_or(0)),
                QVariantMap{
                    {"key", place.id + ' ' + top.owner},
                    {"place", place.id},
                    {"title", top.rank ? Inventory::tr("%1 at %2").arg(top.row["name"].toString(), place.name)
                                       : place.name},
                    {"summary", stack.tallyInWords(artwork)},
                    {"colour", artwork.seatColour(top.owner)},
                    {"pieces", topDown(stack.pieces)}});
        }
    Rows rows;
    for (const auto& [order, row] : ordered)
        rows += row;
    return rows;
}

QVariantMap wholePlace(const ShownTable& table, const Artwork::Place& place) {
    const ShownPieces pieces = table.piecesAt(place.id);
    return {{"key", place.id},     {"place", place.id},
            {"title", place.name}, {"summary", QString::number(pieces.size())},
            {"colour", ""},        {"pieces", topDown(pieces)}};
}

/// Whatever belongs in a deck and is not in view is in a hidden pile or hand.
QVariantMap unseen(const ShownTable& table) {
    const Artwork& artwork = table.artwork();
    QVariantList pieces;
    for (const auto value : artwork.list("pieces")) {
        QJsonObject piece = value.toObject();
        const QVariantMap facts = artwork.pieceFacts.value(piece["id"].toString());
        if (table.piece(piece["id"].toString()) != nullptr ||
            artwork.place(facts["pool"].toString()).facts["kind"] != "deck")
            continue;
        piece["type"] = facts["type"].toString();
        piece["face"] = artwork.type(facts["type"].toString()).faces.value(0);
        pieces += table.describe(piece).row;
    }
    return {{"key", "unseen"},
            {"place", ""},
            {"title", Inventory::tr("Still unseen")},
            {"summary", QString::number(pieces.size())},
            {"colour", ""},
            {"pieces", pieces}};
}

Rows reserves(const ShownTable& table) {
    Rows rows;
    for (const Artwork::Place& place : table.artwork().places)
        if (place.isStore() && !place.board.isEmpty())
            rows += wholePlace(table, place);
    return rows;
}

/// Those that play fills come first. Hands, and pools that are some piece's home, are seldom looked at.
Rows piles(const ShownTable& table) {
    QSet<QString> homes;
    for (const QVariantMap& facts : table.artwork().pieceFacts)
        homes += facts["pool"].toString();
    Rows first;
    Rows last;
    for (const Artwork::Place& place : table.artwork().places)
        if (const QVariant kind = place.facts["kind"]; place.board.isEmpty())
            (kind == "hand" || (kind == "pool" && homes.contains(place.id)) ? last : first) +=
                wholePlace(table, place);
    if (const QVariantMap row = unseen(table); !row["pieces"].toList().isEmpty())
        first += row;
    return first + last;
}

} // namespace

Inventory::Inventory(QObject* parent) : RowModel(parent) {
    connect(this, &Inventory::changed, this, [this] {
        if (game_ != nullptr)
            for (const auto signal : {&GameClient::viewChanged, &GameClient::moduleChanged})
                connect(game_, signal, this, &Inventory::refresh, Qt::UniqueConnection);
        refresh();
    });
}

void Inventory::refresh() {
    if (game_ != nullptr)
        assign(std::array{armies, piles, reserves}.at(kind_)(game_->table()));
}

} // namespace sandtable::ui
