#pragma once

#include "drawing/studio.hpp"
#include "row_model.hpp"

#include <QJsonObject>

namespace sandtable::ui {

/// What the rules say of the position: the odds of each fight in prospect, and the chosen overlay.
class Advice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the GameClient.")
    Q_PROPERTY(QVariantList forecasts MEMBER forecasts_ NOTIFY forecastsChanged)
    /// Each has `id` and `name`.
    Q_PROPERTY(QVariantList overlays MEMBER overlays_ NOTIFY overlayChanged)
    /// Empty for none.
    Q_PROPERTY(QString overlayId READ overlayId WRITE setOverlayId NOTIFY overlayChanged)
    /// Its `name`, `legend`, `rule` and `lines`.
    Q_PROPERTY(QVariantMap overlay MEMBER overlay_ NOTIFY overlayChanged)
    Q_PROPERTY(sandtable::ui::RowModel* marks READ marks CONSTANT)

public:
    Advice(Requests& requests, const Studio& studio, QObject* parent)
        : QObject(parent), requests_(&requests), studio_(&studio) {}

    QJsonObject overlayRequest() const { return {{"op", "overlays"}, {"only", overlayId_}}; }
    void adopt(const QJsonObject& odds, const QJsonObject& overlays);
    void forgetGame();

    const QString& overlayId() const { return overlayId_; }
    void setOverlayId(const QString& id);
    RowModel* marks() { return &marks_; }
    /// What the overlay says of a place.
    Q_INVOKABLE QString remarksOn(const QString& place) const;

signals:
    void forecastsChanged();
    void overlayChanged();

private:
    void adoptOverlays(const QJsonObject& reply);

    Requests* requests_;
    const Studio* studio_;
    QVariantList forecasts_;
    QVariantList overlays_;
    QString overlayId_;
    QVariantMap overlay_;
    RowModel marks_{this};
};

} // namespace sandtable::ui
