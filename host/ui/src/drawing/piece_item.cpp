#include "piece_item.hpp"

#include "tiled_node.hpp"

#include <QQuickWindow>
#include <QSGImageNode>

namespace sandtable::ui {

void PieceItem::setLook(const QVariant& look) {
    if (const auto wanted = look.value<Look>(); std::exchange(look_, wanted) != wanted) {
        redrawNow();
        emit lookChanged();
    }
}

void PieceItem::draw(double pixelRatio) {
    constexpr double longestSide = 2048;
    const double scale = width() / studio()->artwork()->typeOf(look_.top()).size.width();
    const QSizeF extent = studio()->extentOf(look_) * scale;
    pixelRatio = std::min(pixelRatio, longestSide / std::max(extent.width(), extent.height()));
    const auto take = [this, pixelRatio, width = width()](const QImage& picture) {
        picture_ = picture;
        drawnWidth_ = width;
        drawnRatio_ = pixelRatio;
        drawn();
    };
    if (look_.pieces.isEmpty())
        return take({});
    studio()->drawPiece(look_, (extent * pixelRatio).toSize().expandedTo({1, 1}), scale, this, take);
}

QSGNode* PieceItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    if (picture_.isNull()) {
        delete old; // NOLINT(cppcoreguidelines-owning-memory): as the scene graph asks
        return nullptr;
    }
    QRectF rect({}, QSizeF(picture_.size()) / drawnRatio_ * width() / drawnWidth_);
    rect.moveCenter(boundingRect().center());
    rect.moveTopLeft(rect.topLeft().toPoint());

    auto* node = old != nullptr ? dynamic_cast<QSGImageNode*>(old) : window()->createImageNode();
    if (std::exchange(textureKey_, picture_.cacheKey()) != picture_.cacheKey() || old == nullptr) {
        node->setOwnsTexture(true);
        // The atlas lets every counter be drawn in one batch.
        node->setTexture(window()->createTextureFromImage(picture_, QQuickWindow::TextureCanUseAtlas));
        node->setSourceRect(picture_.rect());
    }
    stretch(*node, rect, window()->effectiveDevicePixelRatio());
    return node;
}

} // namespace sandtable::ui
