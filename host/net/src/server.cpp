#include "net/server.hpp"

#include "certificate.hpp"
#include "hall.hpp"
#include "peer.hpp"
#include "table/json_values.hpp"

#include <QAbstractEventDispatcher>
#include <QNetworkProxy>
#include <QProcess>
#include <QTimer>
#include <QWebSocketServer>

namespace sandtable::net {
namespace {

QHostAddress addressToBind(const std::string& listen) {
    if (listen == Hosting::everywhere)
        return QHostAddress::Any;
    const QHostAddress address =
        listen == "localhost" ? QHostAddress::LocalHost : QHostAddress(QString::fromStdString(listen));
    if (address.isNull())
        throw Error("Cannot listen on \"{}\": give an IP address of this computer, or \"{}\".", listen,
                    Hosting::everywhere);
    return address;
}

/// What players have typed goes in the environment, where no shell takes it for a command.
void runNotifier(const std::string& line, const Outbox::Summons& summons) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : {std::pair{"SANDTABLE_GAME", &summons.file},
                                      {"SANDTABLE_TITLE", &summons.title},
                                      {"SANDTABLE_SEAT", &summons.seat},
                                      {"SANDTABLE_PLAYER", &summons.player},
                                      {"SANDTABLE_MESSAGE", &summons.message}})
        environment.insert(name, QString::fromStdString(*value));
    QStringList words;
    for (const std::string& word : platform::shellCommand(line))
        words += QString::fromStdString(word);
    QProcess process;
    process.setProgram(words.takeFirst());
    process.setArguments(words);
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(QProcess::nullDevice());
    if (!process.startDetached())
        fmt::print(stderr, "The command for notices cannot be run: {}\n",
                   process.errorString().toStdString());
}

} // namespace

/// Connects each client to the room of its game.
class Server::Switch {
public:
    Switch(Library library, Hosting wanted)
        : hosting(std::move(wanted)),
          hall(std::move(library), hosting, [this](const Outbox& outbox) { deliver(outbox); }),
          listener_("Sandtable",
                    hosting.usesTls() ? QWebSocketServer::SecureMode : QWebSocketServer::NonSecureMode) {
        listen();
        QObject::connect(&listener_, &QWebSocketServer::newConnection, &listener_, [this] {
            while (listener_.hasPendingConnections())
                admit(listener_.nextPendingConnection());
        });
        QObject::connect(&rounds_, &QTimer::timeout, &rounds_, [this] {
            for (auto& [client, peer] : peers_)
                peer.checkOn();
            hall.makeRounds();
        });
        // Each turn of the event loop polls every socket. With hundreds, fewer and fuller turns are much
        // cheaper.
        QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock,
                         &rounds_, [this] {
                             constexpr std::size_t many = 200;
                             if (peers_.size() > many)
                                 QThread::msleep(2);
                         });
        rounds_.start(hosting.limits.timeToJoin / 5);
    }

    Hosting hosting;
    Hall hall;

private:
    void listen() {
        constexpr int mostPending = 1000;
        if (hosting.usesTls())
            listener_.setSslConfiguration(tlsFor(hosting));
        listener_.setProxy(QNetworkProxy::NoProxy);
        listener_.setMaxPendingConnections(mostPending);
        listener_.setHandshakeTimeout(hosting.limits.timeToJoin);
        if (!listener_.listen(addressToBind(hosting.listen), static_cast<quint16>(hosting.port)))
            throw Error("Cannot listen on {}, port {}: {}.", hosting.listen, hosting.port,
                        listener_.errorString().toStdString());
        hosting.port = listener_.serverPort();
        platform::sendWithoutDelay(listener_.socketDescriptor());
    }

    void admit(QWebSocket* socket) {
        const ClientId client = ++lastClient_;
        const auto handOn = [this, client](std::string request) { route(client, std::move(request)); };
        // Not at once: the peer's socket is the receiver of this call.
        const auto gone = [this, client] {
            QTimer::singleShot(0, &listener_, [this, client] { forget(client); });
        };
        Peer& peer = peers_.try_emplace(client, socket, hosting.limits, handOn, gone).first->second;
        if (peers_.size() > hosting.limits.connections)
            peer.dismiss("The server has as many connections as it takes. Try again later.", true);
    }

    void route(ClientId client, std::string request) {
        Peer& peer = peers_.at(client);
        if (peer.game().empty()) {
            const std::string refusal = replyTo(request, [&](const Json& join) {
                if (textField(join, "op") != "join")
                    throw Error("The first request must be \"join\", with a link's \"game\" and \"token\".");
                if (!hall.has(textField(join, "game")))
                    throw Error("{}", noSuchLink);
                peer.enter(textField(join, "game"));
                return Json::object();
            });
            if (peer.game().empty())
                return peer.deliver({client, refusal, Outbox::Letter::Kind::Last});
        }
        hall.post(peer.game(), [client, request = std::move(request)](Room& room) {
            return room.handle(client, request);
        });
    }

    void forget(ClientId client) {
        const auto peer = peers_.find(client);
        if (peer == peers_.end())
            return;
        if (!peer->second.game().empty())
            hall.post(peer->second.game(), [client](Room& room) { return room.leave(client); });
        peers_.erase(peer);
    }

    void deliver(const Outbox& outbox) {
        for (const Outbox::Letter& letter : outbox.letters)
            if (const auto peer = peers_.find(letter.to); peer != peers_.end())
                peer->second.deliver(letter);
        if (!hosting.notify.empty())
            for (const Outbox::Summons& summons : outbox.summonses)
                runNotifier(hosting.notify, summons);
    }

    QWebSocketServer listener_;
    std::map<ClientId, Peer> peers_;
    ClientId lastClient_ = 0;
    QTimer rounds_;
};

Server::Server(Library library, Hosting hosting)
    : switch_(std::make_unique<Switch>(std::move(library), std::move(hosting))) {}
Server::~Server() = default;

const Hosting& Server::hosting() const {
    return switch_->hosting;
}

std::size_t Server::games() const {
    return switch_->hall.size();
}

} // namespace sandtable::net
