#pragma once

#include "studio.hpp"

#include <QPointer>
#include <QQuickPaintedItem>

namespace sandtable::ui {

/// A module's picture on a button. QML's own Image would decode it whole on the window's thread, and would
/// read any file that an SVG names.
class IconItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::ui::Studio* studio READ studio WRITE setStudio NOTIFY changed)
    Q_PROPERTY(QString path READ path WRITE setPath NOTIFY changed)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    Studio* studio() const { return studio_; }
    void setStudio(Studio* studio);
    const QString& path() const { return path_; }
    void setPath(const QString& path);

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    void fetch();

    QPointer<Studio> studio_;
    QString path_;
    QImage icon_;
};

} // namespace sandtable::ui
