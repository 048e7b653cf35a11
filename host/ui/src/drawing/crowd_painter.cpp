#include "crowd_painter.hpp"

#include "stack_painter.hpp"

#include <QPainter>

namespace sandtable::ui {
namespace {

/// The same for stacks that look alike, though they are of other pieces.
QString likenessOf(const Look& look, const Artwork& artwork) {
    QString likeness = look.badge + (look.badgeIsTally ? '+' : '#');
    for (const QVariantMap& values : look.pieces) {
        for (const QString& key : artwork.type(values["type"].toString()).keys)
            likeness += values[key].toString() + '\n';
        for (const char* key : {"type", "face", rotationKey, labelKey, movedKey, concealedKey})
            likeness += values[key].toString() + '\n';
        likeness += artwork.scans.ofPiece(values, true);
    }
    return likeness;
}

} // namespace

void CrowdPainter::draw(const LayerPainter& layers, const QString& board, const QRectF& area, double scale,
                        const QList<Standing>& crowd) {
    QPainter& painter = layers.painter();
    const QTransform toPixels = painter.transform();
    drawBareBoard(layers, board, area, scale);
    painter.resetTransform();
    painter.drawImage(0, 0, bare_);
    for (const Standing& stack : crowd) {
        const double enlarged = pieceScale(scale, stack.marker, stack.mostEnlarged) / scale;
        const QPointF centre =
            stack.site + stack.offset * pieceScale(scale, true, stack.mostEnlarged) / scale;
        const QSizeF reach = extentOfStack(layers.artwork(), stack.look) * enlarged / 2;
        if (!area.adjusted(-reach.width(), -reach.height(), reach.width(), reach.height()).contains(centre))
            continue;
        const QImage picture = pictureOf(layers, stack.look, enlarged * scale, enlarged * toPixels.m11());
        painter.drawImage((toPixels.map(centre) - QRectF(picture.rect()).center()).toPoint(), picture);
    }
}

void CrowdPainter::forget() {
    bareKey_ = {};
    pictures_.clear();
}

void CrowdPainter::drawBareBoard(const LayerPainter& layers, const QString& board, const QRectF& area,
                                 double scale) {
    const QSize pixels = layers.painter().viewport().size();
    if (const std::tuple wanted(board, area, pixels); std::exchange(bareKey_, wanted) != wanted)
        bare_ = paintPicture(pixels, area, true,
                             [&](QPainter& painter) { layers.on(painter).drawBoard(board, area, scale); });
}

QImage CrowdPainter::pictureOf(const LayerPainter& layers, const Look& look, double scale, double pixels) {
    constexpr QSize largest(2048, 2048);
    const QString key =
        QString::number(pixels, 'f', 3) + (isFar(scale) ? 'f' : 'n') + likenessOf(look, layers.artwork());
    if (const QImage* known = pictures_.object(key))
        return *known;
    QRectF extent({}, extentOfStack(layers.artwork(), look));
    extent.moveCenter({});
    QImage picture =
        paintPicture((extent.size() * pixels).toSize().expandedTo({1, 1}).boundedTo(largest), extent, false,
                     [&](QPainter& painter) { drawStack(layers.on(painter), look, scale); });
    pictures_.insert(key, std::make_unique<QImage>(picture).release(), picture.sizeInBytes());
    return picture;
}

} // namespace sandtable::ui
