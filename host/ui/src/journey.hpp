#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QtQml/qqmlregistration.h>

namespace sandtable::ui {

/// A route being followed, one ordinary action at a time. It waits while another seat decides. If that seat
/// only lets it pass it goes on by itself; after anything else it waits to be told.
class Journey : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the GameClient.")
    /// The place that it has reached, and those still ahead.
    Q_PROPERTY(QStringList places READ places NOTIFY changed)
    Q_PROPERTY(bool underWay READ underWay NOTIFY changed)
    Q_PROPERTY(bool canResume READ canResume NOTIFY changed)

public:
    using QObject::QObject;

    QStringList places() const { return steps_.isEmpty() ? QStringList() : places_; }
    const QString& seat() const { return seat_; }
    bool underWay() const { return !steps_.isEmpty() && state_ == State::Going; }
    bool canResume() const { return !steps_.isEmpty() && state_ == State::Halted; }

    /// `route` is from the Planner.
    void begin(const QJsonObject& route);
    void forget();
    /// Decides what follows from a new view. `movers` may move in it; `lines` is the length of its log.
    void notice(const QJsonObject& view, const QStringList& movers, int lines);
    /// Takes the next step, if it is under way.
    void carryOn();
    Q_INVOKABLE void resume();

signals:
    void changed();
    /// `follows` is true if nothing but the step before has happened since the player chose.
    void stepWanted(const QJsonObject& step, bool follows);

private:
    enum class State : std::uint8_t { Going, Waiting, Halted };

    QString seat_;
    QStringList movers_;
    QStringList places_;
    QJsonArray steps_;
    State state_ = State::Going;
    bool follows_ = false;
    int linesWhenStopped_ = 0;
};

} // namespace sandtable::ui
