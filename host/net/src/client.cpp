#include "net/client.hpp"

#include "certificate.hpp"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QPointer>
#include <QUuid>
#include <QWebSocket>

namespace sandtable::net {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t mostInFlight = 32;
constexpr auto pulsePeriod = 10s;

QString compact(const QJsonObject& json) {
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

bool isPinned(const Link& link) {
    return !link.certificate.empty() && link.certificate != Link::byAuthority;
}

} // namespace

Client::Client(Link link) : link_(std::move(link)) {
    retry_.setSingleShot(true);
    connect(&retry_, &QTimer::timeout, this, &Client::connectAfresh);
    connect(&pulse_, &QTimer::timeout, this, [this] {
        if (socket_ == nullptr)
            return;
        if (std::chrono::milliseconds(heard_.elapsed()) > 3 * pulsePeriod)
            noteBreak(tr("The host does not answer"));
        else if (joined_)
            socket_->ping();
    });
    pulse_.start(pulsePeriod);
    retry_.start(0);
}

Client::~Client() {
    if (socket_ != nullptr)
        socket_->disconnect(this);
}

void Client::connectAfresh() {
    constexpr quint64 largestReply = 400U << 20U; // a module's largest picture, in Base64
    socket_ = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    socket_->setMaxAllowedIncomingMessageSize(largestReply);
    if (isLoopback(link_.host))
        socket_->setProxy(QNetworkProxy::NoProxy);
    if (isPinned(link_)) {
        // The fingerprint is checked instead, before anything is said.
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setPeerVerifyMode(QSslSocket::QueryPeer);
        socket_->setSslConfiguration(tls);
    }
    connect(socket_, &QWebSocket::connected, this, &Client::introduce);
    connect(socket_, &QWebSocket::textMessageReceived, this, &Client::receive);
    connect(socket_, &QWebSocket::textFrameReceived, this, [this] { heard_.start(); });
    connect(socket_, &QWebSocket::pong, this, [this] { heard_.start(); });
    // Queued, so that the last words before a close are read first.
    connect(
        socket_, &QWebSocket::stateChanged, this,
        [this, socket = QPointer(socket_)](QAbstractSocket::SocketState state) {
            if (state == QAbstractSocket::UnconnectedState && socket_ != nullptr && socket == socket_)
                noteBreak(joined_ ? tr("The connection has closed") : socket_->errorString());
        },
        Qt::QueuedConnection);

    QUrl url;
    url.setScheme(link_.certificate.empty() ? "ws" : "wss");
    url.setHost(QString::fromStdString(link_.host));
    url.setPort(link_.port);
    heard_.start();
    socket_->open(url);
}

void Client::introduce() {
    if (isPinned(link_) && fingerprintOf(socket_->sslConfiguration().peerCertificate()) != link_.certificate)
        return end(tr("The computer that answered does not have the certificate that the link names, so it "
                      "was told nothing. Ask the host for a new link."));
    socket_->sendTextMessage(compact({{"op", "join"},
                                      {"game", QString::fromStdString(link_.game)},
                                      {"token", QString::fromStdString(link_.token)}}));
}

void Client::send(QJsonObject request, Handler onReply) {
    if (request.contains("seat") && !request.contains("once"))
        request["once"] = QUuid::createUuid().toString(QUuid::Id128);
    unanswered_.push_back({compact(request), std::move(onReply)});
    if (!ending_.isEmpty())
        QTimer::singleShot(0, this, [this] { failUnanswered(); });
    transmit();
}

void Client::transmit() {
    for (; joined_ && transmitted_ < std::min(unanswered_.size(), mostInFlight); ++transmitted_)
        socket_->sendTextMessage(unanswered_[transmitted_].text);
}

void Client::receive(const QString& text) {
    const QJsonObject message = QJsonDocument::fromJson(text.toUtf8()).object();
    if (message["event"] == "dismissed")
        return message["may_return"].toBool() ? noteBreak(message["error"].toString())
                                              : end(message["error"].toString());
    if (message.contains("event"))
        return emit heard(message);
    if (!joined_) {
        if (!message["ok"].toBool())
            return end(message["error"].toString(tr("What answered is not a Sandtable server.")));
        joined_ = true;
        failures_ = 0;
        transmit();
        return emit joined(message);
    }
    if (transmitted_ == 0)
        return;
    const Handler handler = std::move(unanswered_.front().onReply);
    unanswered_.pop_front();
    --transmitted_;
    transmit();
    handler(message);
}

void Client::dropSocket() {
    joined_ = false;
    transmitted_ = 0;
    if (QWebSocket* socket = std::exchange(socket_, nullptr)) {
        socket->disconnect(this);
        socket->deleteLater();
    }
}

void Client::noteBreak(const QString& reason) {
    constexpr int mostDoublings = 8;
    dropSocket();
    retry_.start(20ms * (1 << std::min(failures_++, mostDoublings)));
    emit interrupted(reason);
}

void Client::end(const QString& reason) {
    if (!ending_.isEmpty())
        return;
    ending_ = reason;
    retry_.stop();
    dropSocket();
    failUnanswered();
    emit ended(reason);
}

void Client::failUnanswered() {
    for (const Request& request : std::exchange(unanswered_, {}))
        request.onReply({{"ok", false}, {"error", ending_}, {"dropped", true}});
}

} // namespace sandtable::net
