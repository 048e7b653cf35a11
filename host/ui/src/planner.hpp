#pragma once

#include "drawing/studio.hpp"
#include "row_model.hpp"

#include <QJsonArray>
#include <QJsonObject>

namespace sandtable::ui {

/// Where the moving pieces can go, and the route that the player is putting together.
class Planner : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the GameClient.")
    /// Each has `key`, `x`, `y`, `width`, `height`, `hasOutline`, `risky` and `fight`.
    Q_PROPERTY(sandtable::ui::RowModel* destinations READ destinations CONSTANT)
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(QStringList leavable READ leavable NOTIFY changed)
    /// Each has `id`, `name` and `chosen`.
    Q_PROPERTY(QVariantList ways READ ways NOTIFY changed)
    /// Each has `place`, and the pieces to `leave` there.
    Q_PROPERTY(QVariantList waypoints READ waypoints NOTIFY changed)
    Q_PROPERTY(QString aimedAt READ aimedAt WRITE aimAt NOTIFY aimChanged)
    /// The route to `aimedAt`, as the protocol gives it but with its `from`. Empty if there is none.
    Q_PROPERTY(QVariantMap route READ route NOTIFY aimChanged)

public:
    Planner(Requests& requests, const Studio& studio, QObject* parent)
        : QObject(parent), requests_(&requests), studio_(&studio) {}

    /// Starts afresh from the reply to a plain "routes" request.
    void reset(const QJsonObject& reply);
    /// With its `seat`, `from` and moving `pieces`. Empty if there is none.
    QJsonObject routeTo(const QString& place) const;
    QJsonObject requestByWayOf(const QString& place) const;
    QStringList reachable() const { return routes_.keys(); }

    RowModel* destinations() { return &destinations_; }
    bool active() const { return !routes_.isEmpty() || !via_.isEmpty() || !chosenWays_.isEmpty(); }
    QStringList leavable() const { return reply_["leavable"].toVariant().toStringList(); }
    QVariantList ways() const;
    QVariantList waypoints() const { return via_.toVariantList(); }
    const QString& aimedAt() const { return aimedAt_; }
    void aimAt(const QString& place);
    QVariantMap route() const { return routeTo(aimedAt_).toVariantMap(); }

    Q_INVOKABLE bool reaches(const QString& place) const { return routes_.contains(place); }
    Q_INVOKABLE void toggleWay(const QString& id);
    Q_INVOKABLE void addWaypoint(const QString& place);
    Q_INVOKABLE void removeLastWaypoint();
    /// At the last waypoint.
    Q_INVOKABLE void toggleLeaving(const QString& piece);

signals:
    void changed();
    void aimChanged();

private:
    /// Keeps the present plan if the new one is refused.
    void replan(const QJsonArray& via, const QStringList& ways);
    void adopt(const QJsonObject& reply);

    Requests* requests_;
    const Studio* studio_;
    QJsonObject reply_;
    QHash<QString, QJsonObject> routes_;
    QJsonArray via_;
    QStringList chosenWays_;
    QString aimedAt_;
    int position_ = 0; ///< counts resets, so that a late reply about an earlier one is dropped
    RowModel destinations_{this};
};

} // namespace sandtable::ui
