#pragma once

#include "stacks.hpp"

#include <QSet>

#include <deque>

namespace sandtable::ui {

/// One view of the game, indexed by piece and by place.
class ShownTable {
public:
    /// What has not changed since `before`, a view of the same module, is shared with it and not described
    /// again.
    ShownTable(SharedArtwork artwork, const QJsonObject& view, const ShownTable* before = nullptr);
    ShownTable(const ShownTable&) = delete;
    ShownTable& operator=(const ShownTable&) = delete;
    ~ShownTable() = default;

    const Artwork& artwork() const { return *artwork_; }
    const QJsonObject& view() const { return view_; }
    const std::deque<ShownPiece>& pieces() const { return pieces_; }
    /// Null if it is not in view.
    const ShownPiece* piece(const QString& key) const { return byKey_.value(key); }
    /// The places of a board that hold something, and its points that do. For "", those beside the boards.
    QList<Artwork::Place> occupied(const QString& board) const;
    ShownPieces piecesAt(const QString& place) const { return byPlace_.value(place); }
    QList<Stack> stacksAt(const Artwork::Place& place, const QSet<QString>& leftOut = {}) const;
    /// A piece as the view would give it. It need not be in the view.
    ShownPiece describe(const QJsonObject& piece) const;

    QVariantList actionsOn(const QString& place) const { return placeActions_.value(place); }
    /// Actions that nothing on the table stands for.
    const QVariantList& buttons() const { return buttons_; }
    /// By gesture, the verb that has claimed it.
    const QVariantMap& gestures() const { return gestures_; }
    bool isFocused(const QString& place) const { return focusedPlaces_.contains(place); }
    bool isFaulty(const QString& place) const { return faultyPlaces_.contains(place); }
    /// The one place, hands aside, whose pieces the player may choose among.
    QString placeOfChoice() const;

private:
    bool standsAsIn(const ShownPiece& earlier, const QJsonObject& piece) const;
    QVariantMap valuesOf(const QJsonObject& piece) const;
    QVariantList flagsOf(const QVariantMap& values) const;

    SharedArtwork artwork_;
    QJsonObject view_;
    std::deque<ShownPiece> pieces_;
    QHash<QString, const ShownPiece*> byKey_;
    QHash<QString, ShownPieces> byPlace_;
    QStringList occupied_;
    QHash<QString, QVariantList> pieceActions_;
    QHash<QString, QVariantList> placeActions_;
    QVariantList buttons_;
    QVariantMap gestures_;
    QString firstInFocus_;
    QSet<QString> focusedPieces_;
    QSet<QString> focusedPlaces_;
    QSet<QString> faultyPlaces_;
};

/// "late-season" as "Late season".
QString wordsFromId(QString id);

} // namespace sandtable::ui
