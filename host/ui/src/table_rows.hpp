#pragma once

#include "artwork.hpp"
#include "row_model.hpp"

#include <QSet>

namespace sandtable::ui {

/// Arranges one view of the game as the rows that QML shows.
class TableRows {
public:
    TableRows(SharedArtwork artwork, const QJsonObject& view);

    /// The places of a board that have anything to show, and its loose pieces.
    Rows board(const QString& boardId) const;
    /// The places beside the map: the hands of `seats`, or all the others.
    Rows hands(const QStringList& seats) const;
    Rows piles(const QStringList& seats) const;
    Rows tracks() const;
    QVariantMap place(const QString& id) const;

    /// Every action, each about a piece saying where that is.
    QVariantList listedActions() const;
    /// Actions that nothing on the table stands for.
    const QVariantList& buttons() const { return buttons_; }
    /// The one place on a board whose pieces the player must choose among, if that is all there is to do.
    QString placeToSpread() const;
    /// Where the decision is happening.
    QString placeInFocus() const;
    /// Those that the pieces in view are drawn with.
    QStringList picturePaths() const;

private:
    QVariantMap pieceRow(const QJsonObject& piece) const;
    QVariantMap lookOf(const QJsonObject& piece) const;
    QVariantList flagsOf(const QVariantMap& look) const;
    QVariantList stacksOf(const QVariantList& pieces) const;
    static bool isHandOf(const Artwork::Place& place, const QStringList& seats);

    SharedArtwork artwork_;
    QJsonObject view_;
    QHash<QString, QVariantList> pieceActions_;
    QHash<QString, QVariantList> placeActions_;
    QVariantList buttons_;
    QSet<QString> focusedPieces_;
    QSet<QString> focusedPlaces_;
    QSet<QString> faultyPlaces_;
    QHash<QString, QVariantList> piecesByPlace_; ///< under "" for those on a free surface
};

} // namespace sandtable::ui
