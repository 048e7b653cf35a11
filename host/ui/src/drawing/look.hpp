#pragma once

#include <QPointF>
#include <QVariantMap>

namespace sandtable::ui {

// Among a piece's values. No property can have these ids.
constexpr auto rotationKey = " rotation";
constexpr auto labelKey = " label";
constexpr auto movedKey = " moved";
constexpr auto ownLookKey = " look";
constexpr auto concealedKey = " concealed"; ///< from someone other than the viewer

/// All that is needed to draw a piece or a stack. QML passes it along without looking inside.
struct Look {
    /// For each piece that shows, from the bottom up: the values that its type's layers are drawn from.
    QList<QVariantMap> pieces;
    QString badge{};
    bool badgeIsTally = false; ///< otherwise it is the number of pieces

    QVariantMap top() const { return pieces.value(pieces.size() - 1); }
    bool operator==(const Look&) const = default;
};

/// A stack where it stands on a board.
struct Standing {
    Look look;
    QPointF site;
    QPointF offset;
    bool marker = false;
    double mostEnlarged = 1;
    bool operator==(const Standing&) const = default;
};

/// Counters shrink less than the map, to stay legible. Markers, which stand beside them, come between.
inline double pieceScale(double mapScale, bool marker, double mostEnlarged) {
    constexpr double legible = 0.64;
    const double counter = std::max(mapScale, std::min(legible, mapScale * mostEnlarged));
    return marker ? (counter + mapScale) / 2 : counter;
}

/// Whether layers are drawn for "zoom=far".
inline bool isFar(double scale) {
    constexpr double threshold = 0.7;
    return scale < threshold;
}

} // namespace sandtable::ui
