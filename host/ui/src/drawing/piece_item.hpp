#pragma once

#include "drawn_item.hpp"

namespace sandtable::ui {

/// A piece or a stack. The item is the size of the top piece; the rest of a stack overhangs it.
class PieceItem : public sandtable::ui::DrawnItem { // in full, for qmllint
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant look READ look WRITE setLook NOTIFY lookChanged)

public:
    using DrawnItem::DrawnItem;

    QVariant look() const { return QVariant::fromValue(look_); }
    void setLook(const QVariant& look);

signals:
    void lookChanged();

protected:
    void draw(double pixelRatio) override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    Look look_;
    QImage picture_;
    qint64 textureKey_ = 0; ///< of the picture that the node has
    double drawnWidth_ = 1; ///< the item's, when the picture was asked for
    double drawnRatio_ = 1;
};

} // namespace sandtable::ui
