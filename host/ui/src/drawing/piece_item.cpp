#include "piece_item.hpp"

#include <QSGImageNode>

namespace sandtable::ui {

void PieceItem::setLook(const QVariant& look) {
    if (const auto wanted = look.value<Look>(); std::exchange(look_, wanted) != wanted) {
        redrawNow();
        emit lookChanged();
    }
}

void PieceItem::draw(double pixelRatio) {
    const auto take = [this, pixelRatio, width = width()](const QImage& picture) {
        sheet_ = {picture, true};
        drawnWidth_ = width;
        drawnRatio_ = pixelRatio;
        drawn();
    };
    if (look_.pieces.isEmpty())
        return take({});
    const double scale = width() / studio()->artwork()->type(look_.type()).size.width();
    const QSize pixels = (studio()->extentOf(look_) * scale * pixelRatio).toSize().expandedTo({1, 1});
    studio()->drawPiece(look_, pixels, scale, this, take);
}

QSGNode* PieceItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    if (sheet_.picture.isNull()) {
        delete old; // NOLINT(cppcoreguidelines-owning-memory): as the scene graph asks
        return nullptr;
    }
    QRectF rect({}, QSizeF(sheet_.picture.size()) / drawnRatio_ * width() / drawnWidth_);
    rect.moveCenter(boundingRect().center());
    rect.moveTopLeft(rect.topLeft().toPoint());
    return show(dynamic_cast<QSGImageNode*>(old), sheet_, rect);
}

} // namespace sandtable::ui
