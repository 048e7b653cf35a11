#include "peer.hpp"

namespace sandtable::net {
namespace {

constexpr qint64 mostUnread = 1 << 20;
/// Up to so many times the limit, a message is read and refused in words. Qt closes on a longer one unread.
constexpr std::size_t politeness = 4;
/// So that thousands of strangers cannot each have a long message held in memory.
constexpr std::size_t mostBeforeJoining = 16 << 10;

} // namespace

Peer::Peer(QWebSocket* socket, const Limits& limits, std::function<void(std::string)> handOn,
           std::function<void()> gone)
    : socket_(socket), limits_(&limits), handOn_(std::move(handOn)), requests_(limits.requests) {
    socket->setParent(nullptr);
    readUpTo(std::min(mostBeforeJoining, politeness * limits.messageBytes));
    heard_.start();
    pinged_.start();
    QObject::connect(socket, &QWebSocket::textMessageReceived, socket,
                     [this](const QString& text) { receive(text.toUtf8()); });
    QObject::connect(socket, &QWebSocket::binaryMessageReceived, socket,
                     [this](const QByteArray& bytes) { receive(bytes); });
    QObject::connect(socket, &QWebSocket::pong, socket, [this] {
        if (!game_.empty() && !closing_)
            heard_.start();
    });
    QObject::connect(socket, &QWebSocket::bytesWritten, socket, [this](qint64 bytes) {
        // A pong waits behind a large picture, so reading that counts as a sign of life.
        constexpr qint64 moreThanAnyEvent = 1000;
        if (bytes > moreThanAnyEvent)
            heard_.start();
        handOnNext();
    });
    QObject::connect(
        socket, &QWebSocket::disconnected, socket, [gone = std::move(gone)] { gone(); },
        Qt::QueuedConnection);
}

void Peer::enter(std::string game) {
    game_ = std::move(game);
    readUpTo(politeness * limits_->messageBytes);
}

void Peer::readUpTo(std::size_t bytes) {
    socket_->setMaxAllowedIncomingFrameSize(bytes);
    socket_->setMaxAllowedIncomingMessageSize(bytes);
}

void Peer::receive(const QByteArray& message) {
    if (closing_)
        return;
    const auto size = static_cast<std::size_t>(message.size());
    if (size > limits_->messageBytes)
        return dismiss(fmt::format("A message may have at most {} bytes.", limits_->messageBytes), false);
    if (!requests_.spend() || waiting_.size() >= limits_->waitingRequests ||
        bytesWaiting_ > politeness * limits_->messageBytes)
        return dismiss(
            fmt::format("That is too many requests at once. The limit is {} a second, and {} unanswered.",
                        limits_->requests.perSecond, limits_->waitingRequests),
            true);
    heard_.start();
    waiting_.push_back(message);
    bytesWaiting_ += size;
    handOnNext();
}

void Peer::handOnNext() {
    if (busy_ || closing_ || waiting_.empty() || socket_->bytesToWrite() > mostUnread)
        return;
    busy_ = true;
    std::string request = waiting_.front().toStdString();
    waiting_.pop_front();
    bytesWaiting_ -= request.size();
    handOn_(std::move(request));
}

void Peer::deliver(const Outbox::Letter& letter) {
    using enum Outbox::Letter::Kind;
    if (closing_)
        return;
    if (letter.kind == Last)
        return sendLast(letter.text);
    socket_->sendTextMessage(QString::fromStdString(letter.text));
    if (letter.kind == Reply) {
        busy_ = false;
        handOnNext();
    }
}

void Peer::dismiss(const std::string& reason, bool mayReturn) {
    if (!closing_)
        sendLast(dismissal(reason, mayReturn));
}

void Peer::sendLast(const std::string& text) {
    closing_ = true;
    waiting_.clear();
    heard_.start();
    socket_->sendTextMessage(QString::fromStdString(text));
    socket_->close(QWebSocketProtocol::CloseCodePolicyViolated);
}

void Peer::checkOn() {
    const std::chrono::milliseconds quiet(heard_.elapsed());
    if (closing_ && quiet > limits_->timeToJoin)
        return socket_->abort();
    if (game_.empty() && quiet > limits_->timeToJoin)
        return dismiss("No \"join\" came in time.", true);
    if (quiet > limits_->silence)
        return dismiss("This connection has stopped reading what it is sent.", true);
    if (!closing_ && std::chrono::milliseconds(pinged_.elapsed()) > limits_->silence / 4) {
        pinged_.start();
        socket_->ping();
    }
}

} // namespace sandtable::net
