#pragma once

#include "drawing/studio.hpp"
#include "row_model.hpp"
#include "shown_table.hpp"

namespace sandtable::ui {

/// The stacks of the board in view. On a crowded board the studio paints them into its picture, and only
/// those near the pointer, or in a decision, are rows here.
class BoardStacks : public RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the GameClient.")

public:
    BoardStacks(Studio& studio, QObject* parent) : RowModel(parent), studio_(&studio) {}

    /// The table must last until the next call. `inFlight` are left out.
    void show(const ShownTable& table, const QString& board, const QSet<QString>& inFlight = {});
    bool crowded() const { return crowded_; }

    // Points are in the board's units.
    /// The pointer has come here.
    Q_INVOKABLE void wake(double x, double y);
    /// The pieces in play whose places lie in the rectangle.
    Q_INVOKABLE QStringList piecesWithin(const QRectF& area) const;
    /// Where a piece would go that is dropped here, and not on a place: onto a loose stack that it overlaps,
    /// unless that is only `carried`, or else at the point itself. Empty if the board has no free surface.
    Q_INVOKABLE QString spotAt(double x, double y, const QStringList& carried) const;
    /// The "move" edits that take pieces as far as from one place to another, keeping their formation. None
    /// if any would leave the board.
    Q_INVOKABLE QVariantList shifted(const QStringList& keys, const QString& from, const QString& to) const;

private:
    void assignAwake();
    bool isFreeSurface() const;

    Studio* studio_;
    const ShownTable* table_ = nullptr;
    QString board_;
    QList<Artwork::Place> occupied_;
    QPointF pointer_;
    bool crowded_ = false;
};

} // namespace sandtable::ui
