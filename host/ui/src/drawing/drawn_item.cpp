#include "drawn_item.hpp"

#include <QQuickWindow>

namespace sandtable::ui {

DrawnItem::DrawnItem(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
}

void DrawnItem::setStudio(Studio* studio) {
    if (!studio_.isNull())
        studio_->disconnect(this);
    studio_ = studio;
    if (studio != nullptr)
        connect(studio, &Studio::changed, this, [this] {
            drawing_ = false;
            redrawNow();
        });
    redrawNow();
    emit studioChanged();
}

void DrawnItem::redrawNow() {
    rest_.stop();
    outdated_ = true;
    polish();
    emit sharpChanged();
}

void DrawnItem::redrawAtRest() {
    constexpr int restMs = 90;
    if (!everDrawn_)
        return redrawNow();
    outdated_ = true;
    rest_.start(restMs, this);
    update();
    emit sharpChanged();
}

void DrawnItem::drawn() {
    drawing_ = false;
    everDrawn_ = true;
    if (outdated_)
        polish();
    update();
    emit sharpChanged();
}

void DrawnItem::updatePolish() {
    if (!outdated_ || drawing_ || rest_.isActive() || studio_.isNull() || !isVisible() || size().isEmpty())
        return;
    outdated_ = false;
    drawing_ = true;
    draw(window()->effectiveDevicePixelRatio());
}

void DrawnItem::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size())
        redrawAtRest();
}

void DrawnItem::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if (change == ItemDevicePixelRatioHasChanged)
        redrawNow();
    else if (change == ItemVisibleHasChanged && outdated_)
        polish();
}

void DrawnItem::timerEvent(QTimerEvent* /*event*/) {
    redrawNow();
}

} // namespace sandtable::ui
