#pragma once

#include "drawing/own_look.hpp"
#include "shown_table.hpp"

namespace sandtable::ui {

/// A piece of a board that is drawn to scale, where it is drawn.
struct Laid {
    ShownPiece piece;
    SharedLook own; ///< may be null
    QPointF centre;
    Shape shape;        ///< from the centre
    qsizetype stack;    ///< the same for pieces of one stack
    qsizetype pile = 0; ///< for the top card of a deck, how many cards that has

    QRectF box() const { return boundsOf(shape).translated(centre); }
};

/// From the lowest. Of a deck, only the top few cards.
QList<Laid> layOutToScale(const ShownTable& table, const QString& board);
QList<Standing> standingsOf(const QList<Laid>& pieces);

} // namespace sandtable::ui
