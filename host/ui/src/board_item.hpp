#pragma once

#include "game_client.hpp"

#include <QImage>
#include <QPointer>
#include <QQuickItem>
#include <QThreadPool>
#include <QTimer>

namespace sandtable::ui {

/// A board as one picture. While the zoom changes the old picture is stretched; once it rests, a sharp one is
/// drawn on another thread.
class BoardItem : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::ui::GameClient* game READ game WRITE setGame NOTIFY changed)
    Q_PROPERTY(bool sharp READ sharp NOTIFY changed)

public:
    explicit BoardItem(QQuickItem* parent = nullptr);

    GameClient* game() const { return game_; }
    void setGame(GameClient* game);
    bool sharp() const { return shown_ == wanted_; }

signals:
    void changed();

protected:
    void geometryChange(const QRectF& now, const QRectF& before) override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    void invalidate();
    void redraw();

    QPointer<GameClient> game_;
    QImage picture_;
    bool pictureIsNew_ = false;
    int wanted_ = 1;
    int shown_ = 0;
    QTimer rest_;
    QThreadPool painters_; ///< last, so that it is waited for before the rest goes
};

} // namespace sandtable::ui
