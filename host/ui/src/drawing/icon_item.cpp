#include "icon_item.hpp"

#include <QGuiApplication>
#include <QPainter>

namespace sandtable::ui {

void IconItem::setStudio(Studio* studio) {
    studio_ = studio;
    fetch();
    emit changed();
}

void IconItem::setPath(const QString& path) {
    if (std::exchange(path_, path) == path)
        return;
    fetch();
    emit changed();
}

void IconItem::fetch() {
    constexpr QSize largest(120, 28);
    if (studio_.isNull() || path_.isEmpty())
        return;
    studio_->drawIcon(
        path_, largest, qGuiApp->devicePixelRatio(), this, [this, path = path_](const QImage& icon) {
            if (path != path_)
                return;
            icon_ = icon;
            setImplicitSize(icon.deviceIndependentSize().width(), icon.deviceIndependentSize().height());
            update();
        });
}

void IconItem::paint(QPainter* painter) {
    painter->drawImage(boundingRect(), icon_);
}

} // namespace sandtable::ui
