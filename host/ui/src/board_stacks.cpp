#include "board_stacks.hpp"

#include "table_rows.hpp"

#include <QLineF>

namespace sandtable::ui {
namespace {

/// Beyond this many, the scene draws too slowly without a graphics card.
constexpr qsizetype mostItems = 250;

} // namespace

void BoardStacks::show(const ShownTable& table, const QString& board, const QSet<QString>& inFlight) {
    table_ = &table;
    board_ = board;
    // The pieces of a board that is drawn to scale are a Scene's.
    const bool toScale = table.artwork().isToScale(board);
    occupied_ = toScale ? QList<Artwork::Place>() : table.occupied(board);
    crowded_ = toScale || occupied_.size() > mostItems;
    if (!toScale)
        studio_->setCrowd(board, crowded_ ? standings(table, occupied_) : QList<Standing>());
    if (crowded_)
        assignAwake();
    else
        assign(stackRows(table, occupied_, inFlight));
}

void BoardStacks::wake(double x, double y) {
    pointer_ = {x, y};
    if (crowded_)
        assignAwake();
}

void BoardStacks::assignAwake() {
    // Far enough for an enlarged counter, or a marker beside its place, to be ready before the pointer
    // reaches it.
    constexpr double reach = 2;
    QList<Artwork::Place> awake;
    for (const Artwork::Place& place : std::as_const(occupied_)) {
        const ShownPieces pieces = table_->piecesAt(place.id);
        const bool inDecision = std::ranges::any_of(
            pieces, [](const ShownPiece* piece) { return piece->actionable || piece->focused; });
        if ((inDecision && awake.size() < mostItems) ||
            QLineF(pointer_, place.centre).length() < reach * pieces.last()->side)
            awake += place;
    }
    assign(stackRows(*table_, awake));
}

QStringList BoardStacks::piecesWithin(const QRectF& area) const {
    QStringList keys;
    for (const Artwork::Place& place : occupied_)
        if (area.normalized().contains(place.centre) && !place.isStore())
            for (const ShownPiece* piece : table_->piecesAt(place.id))
                keys += piece->key;
    return keys;
}

QString BoardStacks::spotAt(double x, double y, const QStringList& carried) const {
    if (!isFreeSurface())
        return {};
    for (const Artwork::Place& place : occupied_) {
        if (!place.id.contains('@'))
            continue;
        const ShownPieces pieces = table_->piecesAt(place.id);
        const bool stays = std::ranges::any_of(
            pieces, [&](const ShownPiece* piece) { return !carried.contains(piece->key); });
        if (stays && QLineF({x, y}, place.centre).length() < pieces.last()->side / 2)
            return place.id;
    }
    const QSizeF size = table_->artwork().boardSize(board_);
    return Artwork::pointId(board_, {std::clamp(x, 0.0, size.width()), std::clamp(y, 0.0, size.height())});
}

QVariantList BoardStacks::shifted(const QStringList& keys, const QString& from, const QString& to) const {
    const Artwork& artwork = table_->artwork();
    const QPointF shift = artwork.place(to).centre - artwork.place(from).centre;
    QMap<QString, QStringList> byPlace;
    for (const QString& key : keys)
        if (const ShownPiece* piece = table_->piece(key))
            byPlace[piece->at] += key;

    QVariantList edits;
    for (const auto& [at, pieces] : byPlace.asKeyValueRange()) {
        const QPointF point = artwork.place(at).centre + shift;
        const bool onBoard = QRectF({}, artwork.boardSize(board_)).contains(point);
        QString place = at == from ? to : artwork.placeAt(board_, point);
        if (place.isEmpty() && isFreeSurface())
            place = Artwork::pointId(board_, point);
        if (place.isEmpty() || !onBoard)
            return {};
        edits += QVariantMap{{"edit", "move"}, {"pieces", pieces}, {"to", place}};
    }
    return edits;
}

bool BoardStacks::isFreeSurface() const {
    return table_ != nullptr && table_->artwork().item("boards", board_).value("free_surface").toBool();
}

} // namespace sandtable::ui
