#pragma once

#include "connection.hpp"
#include "game/protocol.hpp"

#include <QThread>

#include <deque>

namespace sandtable::ui {

/// Runs the game on a thread of its own, so that rules and disk writes never hold up drawing.
class LocalConnection final : public Connection {
public:
    explicit LocalConnection(Library library);
    LocalConnection(const LocalConnection&) = delete;
    LocalConnection& operator=(const LocalConnection&) = delete;
    /// Waits for the requests already sent.
    ~LocalConnection() override;

    void send(const QJsonObject& request, Handler onReply) override;

private:
    Protocol protocol_; ///< used on thread_ alone
    QThread thread_;
    QObject gameSide_;
    QObject callerSide_;
    /// They may hold the QML engine's values, so they never leave the caller's thread.
    std::deque<Handler> unanswered_;
};

} // namespace sandtable::ui
