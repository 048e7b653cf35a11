#pragma once

#include "studio.hpp"

#include <QBasicTimer>
#include <QPointer>
#include <QQuickItem>

class QSGImageNode;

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
    /// A picture, and whether its node has yet to be given it.
    struct Sheet {
        QImage picture;
        bool isNew = false;
    };

    /// Asks the studio for a picture, and calls `drawn` when it has come.
    virtual void draw(double pixelRatio) = 0;
    void drawn();
    void redrawNow();
    void redrawAtRest();
    /// Makes the node if it is null.
    QSGImageNode* show(QSGImageNode* node, Sheet& sheet, const QRectF& rect) const;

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
