#pragma once

#include "drawing/artwork.hpp"
#include "drawing/look.hpp"

namespace sandtable::ui {

/// A piece of one view.
struct ShownPiece {
    QString key; ///< its id, or its handle if it is hidden
    QString at;
    QString owner;
    QJsonObject source; ///< as the view has it
    QVariantMap values; ///< that its layers are drawn from
    QVariantMap row;    ///< for QML
    std::optional<int> tally;
    std::optional<int> rank;
    bool focused = false;
    bool firstInFocus = false;
    bool actionable = false;
    qsizetype height = 0; ///< in its place, from the bottom
    qsizetype order = 0;  ///< in the view, which lists each board from the bottom
    double side = 0;      ///< the longer one
};

using ShownPieces = QList<const ShownPiece*>;

/// Pieces that lie on one spot of a place, from the bottom up.
struct Stack {
    static constexpr int levels = 5;

    ShownPieces pieces;
    QPointF offset{};    ///< from the centre of the place
    bool inPlay = true;  ///< so that its tally means something
    bool marker = false; ///< it stands beside the centre

    const ShownPiece& top() const { return *pieces.last(); }
    std::optional<int> tally() const;
    /// Where stacks overlap, the one at the higher level is on top.
    int level() const;
    Look look() const;
    /// Such as "Strength 9"; empty if it has none.
    QString tallyInWords(const Artwork& artwork) const;
    QStringList keys() const;
    bool any(bool ShownPiece::* flag) const;
};

/// Pieces stack together if their types share a spot. In the centre, each owner has a stack of his own, with
/// those that the decision is about on top, and otherwise the highest in rank or tally.
QList<Stack> stacksOf(const ShownPieces& pieces, const Artwork& artwork, bool inPlay);

QVariantList rowsOf(const ShownPieces& pieces);

} // namespace sandtable::ui
