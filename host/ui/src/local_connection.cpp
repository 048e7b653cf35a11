#include "local_connection.hpp"

#include "authoring/workshop.hpp"
#include "threading/handover.hpp"

#include <QJsonDocument>

namespace sandtable::ui {

LocalConnection::LocalConnection(Library library) : protocol_(std::move(library)) {
    addWorkshop(protocol_);
    gameSide_.moveToThread(&thread_);
    thread_.start();
}

LocalConnection::~LocalConnection() {
    postTo(gameSide_, [this] { thread_.quit(); });
    thread_.wait();
}

void LocalConnection::send(const QJsonObject& request, Handler onReply) {
    unanswered_.push_back(std::move(onReply));
    postTo(gameSide_, [this, request] {
        const std::string line =
            protocol_.handle(QJsonDocument(request).toJson(QJsonDocument::Compact).toStdString());
        const QJsonObject reply = QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
        postTo(callerSide_, [this, reply] {
            const Handler handler = std::move(unanswered_.front());
            unanswered_.pop_front();
            handler(reply);
        });
    });
}

} // namespace sandtable::ui
