#include "advice.hpp"

#include "requests.hpp"

namespace sandtable::ui {

void Advice::adopt(const QJsonObject& odds, const QJsonObject& overlays) {
    if (const QVariantList now = odds["forecasts"].toArray().toVariantList();
        std::exchange(forecasts_, now) != now)
        emit forecastsChanged();
    adoptOverlays(overlays);
}

void Advice::forgetGame() {
    overlayId_.clear();
    adopt({}, {});
}

void Advice::setOverlayId(const QString& id) {
    // There are none of an earlier position.
    if (overlays_.isEmpty())
        return;
    overlayId_ = id;
    requests_->ask(overlayRequest(), [this](const QJsonObject& reply) { adoptOverlays(reply); });
}

void Advice::adoptOverlays(const QJsonObject& reply) {
    QVariantList overlays;
    QJsonObject chosen;
    for (const auto value : reply["overlays"].toArray()) {
        const QJsonObject overlay = value.toObject();
        overlays += QVariantMap{{"id", overlay["id"].toString()}, {"name", overlay["name"].toString()}};
        if (overlay["id"] == overlayId_)
            chosen = overlay;
    }
    Rows rows;
    QHash<QString, int> marksAt;
    for (const auto value : chosen.take("marks").toArray()) {
        QVariantMap mark = value.toObject().toVariantMap();
        const Artwork::Place place = studio_->artwork()->place(mark["place"].toString());
        const int order = marksAt[place.id]++;
        mark.insert({{"key", place.id + ' ' + QString::number(order)},
                     {"order", order},
                     {"board", place.board},
                     {"x", place.centre.x()},
                     {"y", place.centre.y()},
                     {"width", place.size.width()},
                     {"height", place.size.height()}});
        rows += mark;
    }
    marks_.assign(rows);
    if (overlays == overlays_ && chosen.toVariantMap() == overlay_)
        return;
    overlays_ = overlays;
    overlay_ = chosen.toVariantMap();
    emit overlayChanged();
}

QString Advice::remarksOn(const QString& place) const {
    QStringList remarks;
    for (const QVariantMap& mark : marks_.rows())
        if (mark["place"] == place)
            remarks += mark["text"].toString();
    return remarks.join(' ');
}

} // namespace sandtable::ui
