#pragma once

#include "artwork.hpp"
#include "pictures.hpp"

#include <QLineF>

namespace sandtable::ui {

/// By place: the colour of the seat that has claimed it.
using Claims = QHash<QString, QString>;

/// Draws a type's layers (docs/modules.md), centred on the painter's origin, in the board's units.
class LayerPainter {
public:
    LayerPainter(QPainter& painter, const Artwork& artwork, Pictures& pictures, Pictures::Source source)
        : painter_(&painter), artwork_(&artwork), pictures_(&pictures), source_(std::move(source)) {}

    QPainter& painter() const { return *painter_; }
    const Artwork& artwork() const { return *artwork_; }
    LayerPainter on(QPainter& other) const { return {other, *artwork_, *pictures_, source_}; }

    /// `values` fill the layers' {key}s and decide their "when". `scale` decides between far and near.
    void drawPiece(const QVariantMap& values, double scale) const;
    /// The background, the links and the places. `area` is the part that will be seen.
    void drawBoard(const QString& board, const QRectF& area, double scale, const Claims& claims) const;

private:
    enum class Pass : std::uint8_t { Everything, AllButText, Text };

    void drawLayers(const Artwork::Type& type, QVariantMap values, double scale,
                    const QPolygonF& outline = {}, Pass pass = Pass::Everything) const;
    void drawLink(const QString& type, QLineF line, double headClearance) const;
    void drawShape(const QVariantMap& layer, const QRectF& box, const QPolygonF& outline) const;
    void drawText(const QVariantMap& layer, const QRectF& box) const;
    bool drawScan(const QString& file, const QRectF& box) const;

    QPainter* painter_;
    const Artwork* artwork_;
    Pictures* pictures_;
    Pictures::Source source_;
};

/// A picture of `area`, with its painter set to the board's units.
QImage paintPicture(QSize pixels, const QRectF& area, bool opaque,
                    const std::function<void(QPainter&)>& paint);

} // namespace sandtable::ui
