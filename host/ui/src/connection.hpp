#pragma once

#include <QJsonObject>

#include <functional>

namespace sandtable::ui {

/// Carries protocol requests to a game, wherever it is.
class Connection {
public:
    using Handler = std::function<void(const QJsonObject& reply)>;

    virtual ~Connection() = default;

    /// Returns at once. Handlers run later on the calling thread, in the order of their requests.
    virtual void send(const QJsonObject& request, Handler onReply) = 0;

    /// Is given what a server says unasked, and a "line" event whenever the way to it breaks or mends.
    Handler onEvent = [](const QJsonObject&) {};
};

} // namespace sandtable::ui
