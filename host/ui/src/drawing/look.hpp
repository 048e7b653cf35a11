#pragma once

#include <QVariantMap>

namespace sandtable::ui {

/// Among a piece's values. No property can have this id.
constexpr auto rotationKey = " rotation";

/// All that is needed to draw a piece or a stack. QML passes it along without looking inside.
struct Look {
    /// For each piece that shows, from the bottom up: the values that its type's layers are drawn from.
    QList<QVariantMap> pieces;
    QString badge{};
    bool badgeIsTally = false; ///< otherwise it is the number of pieces

    QString type() const { return pieces.isEmpty() ? QString() : pieces.last()["type"].toString(); }
    bool operator==(const Look&) const = default;
};

/// Counters shrink less than the map, to stay legible. Markers, which stand beside them, come between.
inline double pieceScale(double mapScale, bool marker) {
    constexpr double legible = 0.64;
    constexpr double mostEnlarged = 1.55;
    const double counter = std::max(mapScale, std::min(legible, mapScale * mostEnlarged));
    return marker ? (counter + mapScale) / 2 : counter;
}

/// Whether layers are drawn for "zoom=far".
inline bool isFar(double scale) {
    constexpr double threshold = 0.7;
    return scale < threshold;
}

} // namespace sandtable::ui
