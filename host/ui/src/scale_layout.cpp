#include "scale_layout.hpp"

#include <limits>

namespace sandtable::ui {
namespace {

Laid laidAt(const ShownPiece& piece, QPointF centre, const Artwork& artwork) {
    Laid laid{piece, ownLookIn(piece.values), centre};
    QRectF box({}, artwork.typeOf(piece.values).size);
    box.moveCenter({});
    laid.shape = laid.own ? laid.own->shape : Shape{box};
    return laid;
}

QList<Laid> deckOf(const ShownPieces& cards, QPointF centre, const Artwork& artwork) {
    constexpr qsizetype mostShown = 6;
    constexpr QPointF rise(2, -2);
    QList<Laid> shown;
    for (const ShownPiece* card : cards.last(std::min(mostShown, cards.size())))
        shown += laidAt(*card, centre + rise * static_cast<double>(shown.size()), artwork);
    shown.last().pile = cards.size();
    return shown;
}

void spread(QList<Laid>& stack, const QJsonObject& stacking) {
    const QPointF step(stacking["x"].toDouble(), stacking["y"].toDouble());
    for (qsizetype at = 1; at < stack.size(); ++at) {
        const double beside = boundsOf(stack[at - 1].shape).right() - boundsOf(stack[at].shape).left();
        stack[at].centre =
            stack[at - 1].centre + step + QPointF(stacking["in_rows"].toBool() ? beside : 0, 0);
    }
}

} // namespace

QList<Laid> layOutToScale(const ShownTable& table, const QString& board) {
    const Artwork& artwork = table.artwork();
    // By level, and then by when its top piece was placed. Decks lie over all.
    std::map<std::pair<int, qsizetype>, QList<Laid>> stacks;
    for (const Artwork::Place& place : table.occupied(board)) {
        const ShownPieces pieces = table.piecesAt(place.id);
        if (place.isStore()) {
            stacks[{std::numeric_limits<int>::max(), pieces.last()->order}] =
                deckOf(pieces, place.centre, artwork);
            continue;
        }
        std::map<int, QList<Laid>> byLevel;
        for (const ShownPiece* piece : pieces) {
            const Laid laid = laidAt(*piece, place.centre, artwork);
            const int level = laid.own ? laid.own->level : std::numeric_limits<int>::max();
            (laid.own && !laid.own->stacks ? stacks[{level, piece->order}] : byLevel[level]) += laid;
        }
        for (auto& [level, stack] : byLevel)
            stacks[{level, stack.last().piece.order}] = stack;
    }

    const QJsonObject stacking = artwork.item("boards", board).value("to_scale").toObject();
    QList<Laid> all;
    for (auto& [order, stack] : stacks) {
        if (stack.last().pile == 0)
            spread(stack, stacking);
        for (Laid& laid : stack)
            laid.stack = order.second;
        all += stack;
    }
    return all;
}

QList<Standing> standingsOf(const QList<Laid>& pieces) {
    QList<Standing> standings;
    for (const Laid& laid : pieces)
        standings +=
            Standing{.look = {{laid.piece.values}, laid.pile > 0 ? QString::number(laid.pile) : QString()},
                     .site = laid.centre};
    return standings;
}

} // namespace sandtable::ui
