#include "switchboard.hpp"

namespace sandtable::ui {
namespace {

QJsonObject failure(const QString& message) {
    return {{"ok", false}, {"error", message}};
}

/// Its signals may be what led here.
void discard(std::unique_ptr<net::Client>& client, const QObject& listener) {
    if (net::Client* gone = client.release()) {
        gone->disconnect(&listener);
        gone->end(QObject::tr("The game has been closed."));
        gone->deleteLater();
    }
}

} // namespace

void Switchboard::send(const QJsonObject& request, Handler onReply) {
    const QString op = request["op"].toString();
    try {
        if (op == "join")
            return join(request, onReply);
        if (op == "address")
            return replyLater(
                onReply, {{"ok", true}, {"address", QString::fromStdString(net::addressOnLocalNetwork())}});
        if (op == "host")
            return replyLater(onReply, host(request));
    } catch (const Error& error) {
        return replyLater(onReply, failure(error.what()));
    }
    if (op == "unhost") {
        hangUp();
        replyLater(onReply, {{"ok", true}});
    } else if (op == "new" || op == "open") {
        local_.send(request, [this, onReply](const QJsonObject& reply) {
            if (reply["ok"].toBool())
                hangUp();
            onReply(reply);
        });
    } else if (op == "invite" && server_) {
        local_.send(request, [this, onReply](const QJsonObject& reply) { onReply(withLink(reply)); });
    } else if (remote_ && op != "modules") {
        remote_->send(request, std::move(onReply));
    } else {
        local_.send(request, std::move(onReply));
    }
}

void Switchboard::join(const QJsonObject& request, const Handler& onReply) {
    const bool own = !request.contains("link");
    const net::Link link =
        own ? net::Link{"127.0.0.1", ownLink_.port, request["game"].toString().toStdString(),
                        request["token"].toString().toStdString(), ownLink_.certificate}
            : net::Link::parse(request["link"].toString().toStdString());
    if (joining_)
        throw Error("Another game is being joined.");
    joining_ = std::make_unique<net::Client>(link);
    const auto fail = [this, onReply](const QString& message) {
        discard(joining_, context_);
        onReply(failure(message));
    };
    QObject::connect(joining_.get(), &net::Client::ended, &context_, fail);
    QObject::connect(
        joining_.get(), &net::Client::interrupted, &context_, [fail, link](const QString& reason) {
            fail(QObject::tr("Cannot reach %1, port %2: %3. The host's Sandtable must be running, with this "
                             "game open.")
                     .arg(QString::fromStdString(link.host), QString::number(link.port), reason));
        });
    QObject::connect(joining_.get(), &net::Client::joined, &context_,
                     [this, onReply, own, link](QJsonObject reply) {
                         if (!own) {
                             server_.reset();
                             reply["file"] = QString::fromStdString(link.text());
                         }
                         adopt(std::move(joining_));
                         onReply(reply);
                     });
}

void Switchboard::adopt(std::unique_ptr<net::Client> client) {
    discard(remote_, context_);
    remote_ = std::move(client);
    remote_->disconnect(&context_);
    const auto tell = [this](const char* state, const QString& reason) {
        onEvent({{"event", "line"}, {"state", state}, {"reason", reason}});
    };
    QObject::connect(remote_.get(), &net::Client::heard, &context_,
                     [this](const QJsonObject& event) { onEvent(event); });
    QObject::connect(remote_.get(), &net::Client::joined, &context_, [tell] { tell("open", {}); });
    QObject::connect(remote_.get(), &net::Client::interrupted, &context_,
                     [tell](const QString& reason) { tell("broken", reason); });
    QObject::connect(remote_.get(), &net::Client::ended, &context_,
                     [tell](const QString& reason) { tell("ended", reason); });
    tell("open", {});
}

QJsonObject Switchboard::host(const QJsonObject& request) {
    constexpr int portsToTry = 20;
    net::Hosting hosting = usual_;
    hosting.games = {request["file"].toString().toStdString()};
    hosting.address = request["address"].toString().trimmed().toStdString();
    if (!hosting.address.empty() && !net::isLoopback(hosting.address))
        hosting.listen = net::Hosting::everywhere;
    hosting.port = request["port"].toInt(usual_.port);
    net::Link link = hosting.blankLink();
    hangUp();
    // Links that are already out name a port. Otherwise another window may have the usual one.
    for (int tried = 1; !server_; ++tried, ++hosting.port) {
        try {
            server_ = std::make_unique<net::BackgroundServer>(library_, hosting);
        } catch (const Error&) {
            if (request["port"].isDouble() || tried == portsToTry)
                throw;
        }
    }
    link.port = server_->hosting().port;
    ownLink_ = link;
    return {{"ok", true}, {"port", link.port}};
}

QJsonObject Switchboard::withLink(QJsonObject invitation) const {
    net::Link link = ownLink_;
    link.game = invitation["game"].toString().toStdString();
    link.token = invitation["token"].toString().toStdString();
    invitation["link"] = QString::fromStdString(link.text());
    return invitation;
}

void Switchboard::hangUp() {
    discard(remote_, context_);
    server_.reset();
    onEvent({{"event", "line"}, {"state", ""}});
}

void Switchboard::replyLater(const Handler& onReply, const QJsonObject& reply) {
    QMetaObject::invokeMethod(&context_, [onReply, reply] { onReply(reply); }, Qt::QueuedConnection);
}

} // namespace sandtable::ui
