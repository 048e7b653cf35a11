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

/// Such pieces are of any size, and few look alike, so no pictures are kept of them.
void drawToScale(const LayerPainter& layers, const QRectF& area, double scale, const QList<Standing>& crowd) {
    constexpr double roomForLabels = 400;
    for (const Standing& stack : crowd) {
        const QSizeF reach =
            (layers.artwork().typeOf(stack.look.top()).size / 2) + QSizeF(roomForLabels, roomForLabels);
        if (area.adjusted(-reach.width(), -reach.height(), reach.width(), reach.height())
                .contains(stack.site))
            drawStanding(layers, stack, scale);
    }
}

} // namespace

void CrowdPainter::draw(const LayerPainter& layers, const QString& board, const QRectF& area, double scale,
                        const QList<Standing>& crowd, const Claims& claims) {
    QPainter& painter = layers.painter();
    const QTransform toPixels = painter.transform();
    painter.resetTransform();
    painter.drawImage(0, 0, bareBoard(layers, board, area, scale, claims));
    if (layers.artwork().isToScale(board)) {
        painter.setTransform(toPixels);
        return drawToScale(layers, area, scale, crowd);
    }
    for (const Standing& stack : crowd) {
        const double enlarged = pieceScale(scale, stack.marker, stack.mostEnlarged) / scale;
        const QPointF centre =
            stack.site + stack.offset * pieceScale(scale, true, stack.mostEnlarged) / scale;
        const QSizeF reach = extentOfStack(layers.artwork(), stack.look) * enlarged / 2;
        if (!area.adjusted(-reach.width(), -reach.height(), reach.width(), reach.height()).contains(centre))
            continue;
        if (stack.look.top().contains(ownLookKey)) {
            painter.setTransform(toPixels);
            drawStanding(layers, stack, scale);
            painter.resetTransform();
            continue;
        }
        const QImage picture = pictureOf(layers, stack.look, enlarged * scale, enlarged * toPixels.m11());
        painter.drawImage((toPixels.map(centre) - QRectF(picture.rect()).center()).toPoint(), picture);
    }
}

void CrowdPainter::forget() {
    bare_.clear();
    pictures_.clear();
}

QImage CrowdPainter::bareBoard(const LayerPainter& layers, const QString& board, const QRectF& area,
                               double scale, const Claims& claims) {
    const QSize pixels = layers.painter().viewport().size();
    for (const Bare& known : std::as_const(bare_))
        if (known.board == board && known.area == area && known.claims == claims &&
            known.picture.size() == pixels)
            return known.picture;
    // Of a board that is drawn to scale, the miniature, the whole and the detail are all drawn after each
    // move.
    const qsizetype others = layers.artwork().isToScale(board) ? 3 : 0;
    bare_.resize(std::min(bare_.size(), others));
    bare_.prepend({board, area, claims, paintPicture(pixels, area, true, [&](QPainter& painter) {
                       layers.on(painter).drawBoard(board, area, scale, claims);
                   })});
    return bare_.first().picture;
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
