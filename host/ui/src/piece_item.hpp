#pragma once

#include "game_client.hpp"

#include <QPointer>
#include <QQuickPaintedItem>

namespace sandtable::ui {

/// Draws one piece at the item's size, so that its text is sharp at any zoom.
class PieceItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::ui::GameClient* game READ game WRITE setGame NOTIFY changed)
    Q_PROPERTY(QVariantMap look READ look WRITE setLook NOTIFY changed)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    GameClient* game() const { return game_; }
    void setGame(GameClient* game);
    /// The values that its type's layers are drawn from, "type" among them.
    const QVariantMap& look() const { return look_; }
    void setLook(const QVariantMap& look);

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QPointer<GameClient> game_;
    QVariantMap look_;
};

} // namespace sandtable::ui
