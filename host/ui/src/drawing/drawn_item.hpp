#pragma once

#include "studio.hpp"

#include <QBasicTimer>
#include <QPointer>
#include <QQuickItem>

namespace sandtable::ui {

/// An item that the studio draws. While its size changes the old picture is stretched; once it rests, a sharp
/// one is asked for.
class DrawnItem : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(sandtable::ui::Studio* studio READ studio WRITE setStudio NOTIFY studioChanged)
    Q_PROPERTY(bool sharp READ sharp NOTIFY sharpChanged)

public:
    explicit DrawnItem(QQuickItem* parent = nullptr);

    Studio* studio() const { return studio_; }
    void setStudio(Studio* studio);
    bool sharp() const { return !outdated_ && !drawing_; }

signals:
    void studioChanged();
    void sharpChanged();

protected:
    /// Asks the studio for a picture, and calls `drawn` when it has come.
    virtual void draw(double pixelRatio) = 0;
    void drawn();
    void redrawNow();
    void redrawAtRest();

    void geometryChange(const QRectF& now, const QRectF& before) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void timerEvent(QTimerEvent* event) override;
    void updatePolish() override;

private:
    QPointer<Studio> studio_;
    QBasicTimer rest_;
    bool outdated_ = true;
    bool drawing_ = false;
    bool everDrawn_ = false;
};

} // namespace sandtable::ui
