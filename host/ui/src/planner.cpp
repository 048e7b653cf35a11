#include "planner.hpp"

#include "requests.hpp"

namespace sandtable::ui {
namespace {

QJsonArray withWaypoint(QJsonArray via, const QString& place) {
    return via << QJsonObject{{"place", place}, {"leave", QJsonArray()}};
}

QJsonObject requestFor(const QJsonArray& via, const QStringList& ways) {
    return {{"op", "routes"}, {"via", via}, {"ways", QJsonArray::fromStringList(ways)}};
}

} // namespace

QJsonObject Planner::requestByWayOf(const QString& place) const {
    return requestFor(withWaypoint(via_, place), chosenWays_);
}

void Planner::reset(const QJsonObject& reply) {
    ++position_;
    via_ = {};
    chosenWays_.clear();
    aimedAt_.clear();
    adopt(reply);
}

void Planner::adopt(const QJsonObject& reply) {
    reply_ = reply;
    routes_.clear();
    for (const auto route : reply["routes"].toArray())
        routes_[route.toObject().value("to").toString()] = route.toObject();
    Rows rows;
    for (const Artwork::Place& place : studio_->artwork()->places)
        if (const QJsonObject route = routes_.value(place.id); !route.isEmpty())
            rows += {{"key", place.id},
                     {"board", place.board},
                     {"x", place.centre.x()},
                     {"y", place.centre.y()},
                     {"width", place.size.width()},
                     {"height", place.size.height()},
                     {"hasOutline", !place.outline.isEmpty()},
                     {"risky", !route["risks"].toArray().isEmpty()},
                     {"fight", !route["forecasts"].toArray().isEmpty()}};
    destinations_.assign(rows);
    emit changed();
    emit aimChanged();
}

QJsonObject Planner::routeTo(const QString& place) const {
    QJsonObject route = routes_.value(place);
    if (!route.isEmpty())
        for (const char* field : {"seat", "from", "pieces"})
            route[field] = reply_[field];
    return route;
}

void Planner::aimAt(const QString& place) {
    if (const QString aim = reaches(place) ? place : QString(); std::exchange(aimedAt_, aim) != aim)
        emit aimChanged();
}

QVariantList Planner::ways() const {
    QVariantList ways;
    for (const auto json : reply_["ways"].toArray()) {
        QVariantMap way = json.toObject().toVariantMap();
        way["chosen"] = chosenWays_.contains(way["id"].toString());
        ways += way;
    }
    return ways;
}

void Planner::toggleWay(const QString& id) {
    QHash<QString, QString> groups;
    for (const auto way : reply_["ways"].toArray())
        groups[way.toObject().value("id").toString()] = way.toObject().value("group").toString();
    QStringList ways = chosenWays_;
    ways.removeIf([&](const QString& other) { return groups[other] == groups[id]; });
    if (!chosenWays_.contains(id))
        ways += id;
    replan(via_, ways);
}

void Planner::addWaypoint(const QString& place) {
    replan(withWaypoint(via_, place), chosenWays_);
}

void Planner::removeLastWaypoint() {
    if (QJsonArray via = via_; !via.isEmpty()) {
        via.removeLast();
        replan(via, chosenWays_);
    }
}

void Planner::toggleLeaving(const QString& piece) {
    if (via_.isEmpty())
        return;
    QJsonArray via = via_;
    QJsonObject last = via.takeAt(via.size() - 1).toObject();
    QStringList leave = last["leave"].toVariant().toStringList();
    if (!leave.removeOne(piece))
        leave += piece;
    last["leave"] = QJsonArray::fromStringList(leave);
    replan(via << last, chosenWays_);
}

void Planner::replan(const QJsonArray& via, const QStringList& ways) {
    requests_->ask(requestFor(via, ways), [this, via, ways, position = position_](const QJsonObject& reply) {
        if (position != position_)
            return;
        via_ = via;
        chosenWays_ = ways;
        adopt(reply);
    });
}

} // namespace sandtable::ui
