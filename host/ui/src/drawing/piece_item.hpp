#pragma once

#include "drawn_item.hpp"

namespace sandtable::ui {

/// A piece or a stack. The item is the size of the top piece; the rest of a stack overhangs it.
class PieceItem : public DrawnItem {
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
    Sheet sheet_;
    double drawnWidth_ = 1; ///< the item's, when the picture was asked for
    double drawnRatio_ = 1;
};

} // namespace sandtable::ui
