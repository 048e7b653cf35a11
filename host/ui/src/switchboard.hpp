#pragma once

#include "local_connection.hpp"
#include "net/client.hpp"
#include "net/server.hpp"

namespace sandtable::ui {

/// Sends each request to where the open game is: on this computer, or on a server, which may be the window's
/// own. It answers these ops itself:
/// - "join", with a `link`, or with the `game` and `token` of a seat on the window's own server;
/// - "host", with a `file`, and the `address` and `port` by which it is to be reached, if it has them;
/// - "unhost";
/// - "address", for that of this computer on its local network.
class Switchboard final : public Connection {
public:
    /// `usual` is how games are hosted, as far as the request does not say.
    explicit Switchboard(const Library& library, net::Hosting usual = {})
        : library_(library), usual_(std::move(usual)), local_(library) {}

    void send(const QJsonObject& request, Handler onReply) override;

private:
    void join(const QJsonObject& request, const Handler& onReply);
    void adopt(std::unique_ptr<net::Client> client);
    QJsonObject host(const QJsonObject& request);
    QJsonObject withLink(QJsonObject invitation) const;
    void hangUp();
    void replyLater(const Handler& onReply, const QJsonObject& reply);

    Library library_;
    net::Hosting usual_;
    LocalConnection local_;
    QObject context_;
    std::unique_ptr<net::BackgroundServer> server_;
    net::Link ownLink_; ///< to that server, without a game or a token
    std::unique_ptr<net::Client> remote_;
    std::unique_ptr<net::Client> joining_;
};

} // namespace sandtable::ui
