#pragma once

#include "connection.hpp"

#include <QObject>

#include <deque>

namespace sandtable::ui {

/// The window's requests about the open game. Replies about an earlier game are dropped.
class Requests : public QObject {
    Q_OBJECT

public:
    explicit Requests(Connection& connection) : connection_(&connection) {}

    /// With `scratch`, later requests are about the scratch copy.
    void forgetGame(bool scratch) {
        ++game_;
        scratch_ = scratch;
    }
    bool inScratch() const { return scratch_; }
    bool busy() const { return answered_ < sent_; }

    /// Whose secrets `gather` and `ask` may be told.
    void setSeats(QStringList seats) { seats_ = std::move(seats); }

    /// A refusal is reported instead of handled.
    void send(const QJsonObject& request, const Connection::Handler& onSuccess);
    /// The same, for the seats at the screen. The reply is dropped if others are there by then.
    void ask(const QJsonObject& request, const Connection::Handler& onSuccess);
    /// Asks several things. Once these and all earlier requests are answered, `then` is given the replies,
    /// refusals too, under the same names.
    void gather(const QJsonObject& namedRequests, const Connection::Handler& then);
    /// Tells the user if it is a refusal. True if it is not.
    bool report(const QJsonObject& reply);

signals:
    void refused(const QString& message);

private:
    void transmit(QJsonObject request, const Connection::Handler& onReply);
    QJsonObject forSeats(QJsonObject request) const;

    Connection* connection_;
    QStringList seats_;
    int game_ = 0;
    bool scratch_ = false;
    qint64 sent_ = 0;
    qint64 answered_ = 0;
    std::deque<std::pair<qint64, std::function<void()>>> waiting_; ///< each until that many are answered
};

} // namespace sandtable::ui
