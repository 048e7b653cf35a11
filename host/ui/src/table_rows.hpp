#pragma once

#include "row_model.hpp"
#include "shown_table.hpp"

// A view of the game as the rows that QML shows.
namespace sandtable::ui {

/// The places of a board that the decision or a finding is about.
Rows siteRows(const ShownTable& table, const QString& board);
/// Only the `top` piece of each is given in full.
Rows stackRows(const ShownTable& table, const QList<Artwork::Place>& places,
               const QSet<QString>& leftOut = {});
/// The same stacks for a painter, the lowest first.
QList<Standing> standings(const ShownTable& table, const QList<Artwork::Place>& places);
/// Each leg that a moved piece has taken on the board, once: `from` and `to` as points, `colour`, and the
/// `side` of the piece if it stands at the end.
/// By the pieces that have a property shown as "claim".
QHash<QString, QString> claimsOn(const ShownTable& table);
Rows trailRows(const ShownTable& table, const QString& board);
/// Without its pieces.
QVariantMap siteRow(const ShownTable& table, const Artwork::Place& place);
/// With every piece, and its `stacks` from the top down.
QVariantMap placeRow(const ShownTable& table, const QString& id);
Rows handRows(const ShownTable& table, const QStringList& seats);
Rows trackRows(const ShownTable& table);
/// Every action, each about a piece saying where that is.
QVariantList listedActions(const ShownTable& table);

/// What has gone from one place of a board to another between two views.
struct Moves {
    QVariantList flights; ///< as Motion takes them
    QSet<QString> pieces;
};
Moves movesBetween(const ShownTable& before, const ShownTable& after, const QString& board);

} // namespace sandtable::ui
