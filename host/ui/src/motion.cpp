#include "motion.hpp"

#include <QLineF>

namespace sandtable::ui {

Motion::Motion(QObject* parent) : QObject(parent) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, [this] { launch({}); });
}

void Motion::launch(const QVariantList& flights) {
    constexpr double shortMove = 130;
    constexpr double slowest = 3;
    double longest = 0;
    for (const QVariant& value : flights) {
        const QVariantMap flight = value.toMap();
        longest = std::max(longest, QLineF(flight["from"].toPointF(), flight["to"].toPointF()).length());
    }
    duration_ = static_cast<int>(pace_ * std::clamp(std::sqrt(longest / shortMove), 1.0, slowest));
    if (flights.isEmpty())
        timer_.stop();
    else
        timer_.start(duration_);
    if (std::exchange(flights_, flights) != flights)
        emit changed();
    if (flights.isEmpty())
        emit landed();
}

void Motion::hurry() {
    if (!moving())
        return;
    hurried_ = true;
    launch({});
}

} // namespace sandtable::ui
