#include "requests.hpp"

#include <QJsonArray>

namespace sandtable::ui {

void Requests::transmit(QJsonObject request, const Connection::Handler& onReply) {
    if (scratch_)
        request["scratch"] = true;
    ++sent_;
    connection_->send(request, [this, onReply, game = game_](const QJsonObject& reply) {
        if (game == game_)
            onReply(reply);
        while (!waiting_.empty() && waiting_.front().first <= answered_ + 1) {
            const auto then = std::move(waiting_.front().second);
            waiting_.pop_front();
            then();
        }
        ++answered_;
    });
}

void Requests::send(const QJsonObject& request, const Connection::Handler& onSuccess) {
    transmit(request, [this, onSuccess](const QJsonObject& reply) {
        if (report(reply))
            onSuccess(reply);
    });
}

void Requests::ask(const QJsonObject& request, const Connection::Handler& onSuccess) {
    transmit(forSeats(request), [this, onSuccess, seats = seats_](const QJsonObject& reply) {
        if (seats == seats_ && report(reply))
            onSuccess(reply);
    });
}

void Requests::gather(const QJsonObject& namedRequests, const Connection::Handler& then) {
    const auto replies = std::make_shared<QJsonObject>();
    for (const QString& name : namedRequests.keys())
        transmit(forSeats(namedRequests[name].toObject()),
                 [replies, name](const QJsonObject& reply) { replies->insert(name, reply); });
    if (!busy())
        return then(*replies);
    waiting_.emplace_back(sent_, [this, replies, then, game = game_] {
        if (game == game_)
            then(*replies);
    });
}

bool Requests::report(const QJsonObject& reply) {
    if (reply["ok"].toBool())
        return true;
    if (reply["dropped"].toBool())
        return false; // the end of the connection has been told once
    const QString error = reply["error"].toString();
    emit refused(reply.contains("rule") ? tr("Rule %1: %2").arg(reply["rule"].toString(), error) : error);
    return false;
}

QJsonObject Requests::forSeats(QJsonObject request) const {
    request["seats"] = QJsonArray::fromStringList(seats_);
    request["shared_screen"] = true;
    return request;
}

} // namespace sandtable::ui
