#pragma once

#include "net/room.hpp"

#include <QElapsedTimer>
#include <QWebSocket>

#include <deque>

namespace sandtable::net {

/// The server's end of one connection. It hands on one request at a time, and none while the client has much
/// left to read, so that no client can fill the server's memory or its queues.
class Peer {
public:
    /// It takes the socket over. `gone` comes from the event loop, and may delete the peer.
    Peer(QWebSocket* socket, const Limits& limits, std::function<void(std::string request)> handOn,
         std::function<void()> gone);
    Peer(const Peer&) = delete;
    Peer& operator=(const Peer&) = delete;
    ~Peer() { socket_->disconnect(socket_.get()); }

    void deliver(const Outbox::Letter& letter);
    void dismiss(const std::string& reason, bool mayReturn);
    /// Pings, and cuts off a client that has not joined or has stalled.
    void checkOn();

    /// Empty until it has asked to join one.
    const std::string& game() const { return game_; }
    void enter(std::string game);

private:
    void readUpTo(std::size_t bytes);
    void receive(const QByteArray& message);
    void handOnNext();
    void sendLast(const std::string& text);

    std::unique_ptr<QWebSocket> socket_;
    const Limits* limits_;
    std::function<void(std::string request)> handOn_;
    std::string game_;
    std::deque<QByteArray> waiting_;
    std::size_t bytesWaiting_ = 0;
    Allowance requests_;
    QElapsedTimer heard_;
    QElapsedTimer pinged_;
    bool busy_ = false;
    bool closing_ = false;
};

} // namespace sandtable::net
