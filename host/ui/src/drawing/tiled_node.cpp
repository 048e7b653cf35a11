#include "tiled_node.hpp"

#include <QQuickWindow>
#include <QSGImageNode>

namespace sandtable::ui {
namespace {

int tileSide(const QQuickWindow& window, QSize picture) {
    constexpr int textureSide = 256;
    // The software renderer paints straight from the picture.
    const bool needsTextures = window.rendererInterface()->graphicsApi() != QSGRendererInterface::Software;
    return needsTextures ? textureSide : std::max(picture.width(), picture.height());
}

std::unique_ptr<QSGImageNode> makeTile(const QQuickWindow& window, const QImage& picture, const QRect& part) {
    std::unique_ptr<QSGImageNode> tile(window.createImageNode());
    tile->setFlag(QSGNode::OwnedByParent, false);
    tile->setOwnsTexture(true);
    tile->setTexture(window.createTextureFromImage(part == picture.rect() ? picture : picture.copy(part),
                                                   QQuickWindow::TextureIsOpaque));
    tile->setSourceRect({{}, part.size()});
    return tile;
}

} // namespace

TiledNode::TiledNode() = default;
TiledNode::~TiledNode() = default;

void TiledNode::show(QQuickWindow& window, const QImage& picture, const QRectF& rect, const QRectF& visible) {
    if (std::exchange(pictureKey_, picture.cacheKey()) != picture.cacheKey() || !rect.intersects(visible))
        tiles_.clear();
    if (picture.isNull() || !rect.intersects(visible))
        return;

    const QTransform toItem = QTransform::fromTranslate(rect.x(), rect.y())
                                  .scale(rect.width() / picture.width(), rect.height() / picture.height());
    const QRect pixels = toItem.inverted().mapRect(visible).toAlignedRect() & picture.rect();
    const int side = tileSide(window, picture.size());
    const QRect wanted(QPoint(pixels.left() / side, pixels.top() / side),
                       QPoint(pixels.right() / side, pixels.bottom() / side));

    std::erase_if(tiles_,
                  [&](const auto& tile) { return !wanted.contains(tile.first.first, tile.first.second); });
    for (int row = wanted.top(); row <= wanted.bottom(); ++row)
        for (int column = wanted.left(); column <= wanted.right(); ++column) {
            const QRect part = QRect(column * side, row * side, side, side) & picture.rect();
            std::unique_ptr<QSGImageNode>& tile = tiles_[{column, row}];
            if (!tile)
                tile = makeTile(window, picture, part);
            stretch(*tile, toItem.mapRect(QRectF(part)), window.effectiveDevicePixelRatio());
            if (tile->parent() == nullptr)
                appendChildNode(tile.get());
        }
}

void stretch(QSGImageNode& node, const QRectF& rect, double pixelRatio) {
    // Without a graphics card, interpolating costs most of a frame.
    const bool pixelForPixel = (rect.size() * pixelRatio).toSize() == node.texture()->textureSize();
    node.setFiltering(pixelForPixel ? QSGTexture::Nearest : QSGTexture::Linear);
    node.setRect(rect);
}

} // namespace sandtable::ui
