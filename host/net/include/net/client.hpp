#pragma once

#include "net/link.hpp"

#include <QElapsedTimer>
#include <QJsonObject>
#include <QObject>
#include <QTimer>

#include <deque>

class QWebSocket;

namespace sandtable::net {

/// A seat in a game on a server. It keeps each request until it is answered, and after a break connects again
/// and repeats them, marked so that none is applied twice.
class Client : public QObject {
    Q_OBJECT

public:
    using Handler = std::function<void(const QJsonObject& reply)>;

    explicit Client(Link link);
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    ~Client() override;

    /// Handlers run later, in the order of their requests.
    void send(QJsonObject request, Handler onReply);
    /// Gives up. What is unanswered fails, marked as "dropped".
    void end(const QString& reason);

signals:
    /// The first time, and after each break.
    void joined(const QJsonObject& reply);
    void heard(const QJsonObject& event);
    /// It will try again.
    void interrupted(const QString& reason);
    void ended(const QString& reason);

private:
    struct Request {
        QString text;
        Handler onReply;
    };

    void connectAfresh();
    void introduce();
    void receive(const QString& text);
    void noteBreak(const QString& reason);
    void transmit();
    void dropSocket();
    void failUnanswered();

    Link link_;
    QWebSocket* socket_ = nullptr; ///< a child; null between attempts
    std::deque<Request> unanswered_;
    std::size_t transmitted_ = 0; ///< of those, on this socket
    bool joined_ = false;
    QString ending_; ///< why it has given up, if it has
    int failures_ = 0;
    QTimer retry_;
    QTimer pulse_;
    QElapsedTimer heard_;
};

} // namespace sandtable::net
