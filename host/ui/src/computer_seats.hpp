#pragma once

#include "motion.hpp"
#include "requests.hpp"

#include <QTimer>

namespace sandtable::ui {

/// Has the computer play its seats, one action at a time and no faster than they can be followed.
class ComputerSeats : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the GameClient.")
    /// The game is waiting for the computer.
    Q_PROPERTY(bool due MEMBER due_ NOTIFY changed)
    /// It has taken time over this turn, and not merely reacted.
    Q_PROPERTY(bool atWork MEMBER atWork_ NOTIFY changed)
    /// From 0 to 1 while it thinks, and otherwise 0.
    Q_PROPERTY(double progress MEMBER progress_ NOTIFY changed)
    Q_PROPERTY(bool paused READ paused WRITE setPaused NOTIFY changed)

public:
    ComputerSeats(Requests& requests, const Motion& motion, QObject* parent);

    void forgetGame();
    /// `levels` is by seat, and empty if it is not to play. `lines` is the length of the log.
    void notice(const QJsonObject& view, const QJsonObject& levels, int lines);

    bool paused() const { return paused_; }
    void setPaused(bool paused);
    Q_INVOKABLE void hurry() { hurried_ = true; }

signals:
    void changed();
    /// It has added to the game.
    void played();

private:
    void stopThinking();
    void takeTurn();
    void hear(const QJsonObject& reply);

    Requests* requests_;
    const Motion* motion_;
    QTimer timer_;
    QJsonObject decline_; ///< a person's only action, which is taken for him
    bool due_ = false;
    bool atWork_ = false;
    bool paused_ = false;
    bool hurried_ = false;
    bool asking_ = false;
    double progress_ = 0;
    int lastPlayed_ = 0; ///< the entry
    int lines_ = 0;
};

} // namespace sandtable::ui
