#include "inventory.hpp"

namespace sandtable::ui {
namespace {

QVariantList topDown(const ShownPieces& pieces) {
    QVariantList rows = rowsOf(pieces);
    rows.removeIf([](const QVariant& row) { return row.toMap().value("hidden").toBool(); });
    std::ranges::reverse(rows);
    return rows;
}

QList<Artwork::Place> occupiedOnBoards(const ShownTable& table) {
    QList<Artwork::Place> places;
    for (const auto board : table.artwork().boardsInPlay())
        places += table.occupied(board.toObject().value("id").toString());
    return places;
}

Rows armies(const ShownTable& table) {
    const Artwork& artwork = table.artwork();
    std::multimap<std::tuple<bool, QString, int>, QVariantMap> ordered;
    for (const Artwork::Place& place : occupiedOnBoards(table))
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
    ShownPieces pieces = table.piecesAt(place.id);
    // A pool that pieces start in has no top, and reads as the module lists them.
    if (!pieces.isEmpty() && place.facts["kind"] == "pool" && pieces.first()->values["pool"] == place.id)
        std::ranges::reverse(pieces);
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

Rows reserves(const ShownTable& table, bool besideTheMapToo) {
    Rows rows;
    for (const Artwork::Place& place : table.artwork().places)
        if (place.isStore() && (besideTheMapToo || !place.board.isEmpty()))
            rows += wholePlace(table, place);
    return rows;
}

Rows everything(const ShownTable& table) {
    const Artwork& artwork = table.artwork();
    std::map<std::pair<QString, QString>, ShownPieces> groups;
    for (const Artwork::Place& place : occupiedOnBoards(table))
        for (const ShownPiece* piece : place.isStore() ? ShownPieces() : table.piecesAt(place.id))
            groups[{piece->owner, piece->source.contains("hidden")
                                      ? Inventory::tr("Hidden")
                                      : artwork.type(piece->values["type"].toString()).name}] += piece;
    Rows rows;
    for (const auto& [kind, pieces] : groups) {
        const auto& [owner, name] = kind;
        const QString tally = Stack{pieces}.tallyInWords(artwork);
        rows += {{"key", owner + ' ' + name},
                 {"place", ""},
                 {"title", owner.isEmpty() || name.startsWith(artwork.seatName(owner))
                               ? name
                               : Inventory::tr("%1: %2").arg(artwork.seatName(owner), name)},
                 {"summary", QString::number(pieces.size()) + (tally.isEmpty() ? "" : " · " + tally)},
                 {"colour", owner.isEmpty() ? QString() : artwork.seatColour(owner)},
                 {"pieces", rowsOf(pieces)}};
    }
    return rows;
}

Rows palette(const ShownTable& table, const QVariantList& markers) {
    const Artwork& artwork = table.artwork();
    std::map<QString, QVariantList> byOwner;
    QStringList sections;
    QHash<QString, QVariantList> bySection;
    for (const QVariant& value : markers) {
        const QVariantMap marker = value.toMap();
        const Artwork::Type type = artwork.type(marker["type"].toString());
        const QString owner = marker.value("owner", type.facts.value("owner")).toString();
        QVariantMap row =
            table
                .describe({{"id", QString("new %1 %2").arg(marker["type"].toString(), owner).trimmed()},
                           {"name", type.name},
                           {"type", marker["type"].toString()},
                           {"owner", owner},
                           {"face", type.faces.value(0)}})
                .row;
        row["fresh"] = marker;
        const QString section = marker["section"].toString();
        if (!section.isEmpty() && !bySection.contains(section))
            sections += section;
        (section.isEmpty() ? byOwner[owner] : bySection[section]) += row;
    }
    Rows rows;
    for (const QString& section : sections)
        rows += {
            {"key", "section " + section}, {"place", ""}, {"title", section}, {"summary", ""}, {"colour", ""},
            {"pieces", bySection[section]}};
    for (const auto& [owner, pieces] : byOwner)
        rows += {{"key", "new " + owner},
                 {"place", ""},
                 {"title", owner.isEmpty() ? Inventory::tr("Anyone's") : artwork.seatName(owner)},
                 {"summary", Inventory::tr("drag to the map")},
                 {"colour", owner.isEmpty() ? QString() : artwork.seatColour(owner)},
                 {"pieces", pieces}};
    return rows;
}

/// So that the list builds only the part of a long group that is in view.
Rows inShortRows(const Rows& groups) {
    constexpr qsizetype longest = 120;
    Rows rows;
    for (QVariantMap group : groups) {
        const QVariantList pieces = group["pieces"].toList();
        for (qsizetype first = 0; first == 0 || first < pieces.size(); first += longest) {
            group["pieces"] = pieces.mid(first, longest);
            rows += group;
            group.insert({{"key", group["key"].toString() + '+'}, {"title", ""}});
        }
    }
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
    if (game_ == nullptr)
        return;
    const ShownTable& table = game_->table();
    const ModuleOutline& module = game_->module();
    switch (kind_) {
    case Armies: return assign(inShortRows(armies(table)));
    case Piles: return assign(inShortRows(piles(table)));
    case Reserves: return assign(inShortRows(reserves(table, !module.hasHands)));
    case Everything: return assign(inShortRows(everything(table)));
    case Palette: return assign(inShortRows(palette(table, module.markers)));
    }
}

} // namespace sandtable::ui
