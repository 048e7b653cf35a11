#pragma once

#include "artwork.hpp"

#include <QLineF>

class QPainter;

namespace sandtable::ui {

/// Draws a type's layers (docs/modules.md), centred on the painter's origin, in the board's units.
class LayerPainter {
public:
    enum class Pass : std::uint8_t { Everything, AllButText, Text };
    LayerPainter(QPainter& painter, const Artwork& artwork) : painter_(&painter), artwork_(&artwork) {}

    /// `values` fill the layers' {key}s and decide their "when". `outline` is for a hex or an area.
    void drawThing(const QString& type, const QVariantMap& values, const QPolygonF& outline = {},
                   Pass pass = Pass::Everything) const;
    /// The background, the links and the places.
    void drawBoard(const QString& board) const;

private:
    void drawLink(const QString& type, QLineF line, double headClearance) const;
    void drawShape(const QVariantMap& layer, const QRectF& box, const QPolygonF& outline) const;
    void drawText(const QVariantMap& layer, const QRectF& box) const;
    void drawPicture(const QString& path, const QRectF& box) const;

    QPainter* painter_;
    const Artwork* artwork_;
};

} // namespace sandtable::ui
