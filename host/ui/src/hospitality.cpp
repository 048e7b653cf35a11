#include "hospitality.hpp"

#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QJsonArray>

namespace sandtable::ui {

void Hospitality::receive(const QString& file, const QJsonObject& reply) {
    file_ = file;
    hosting_ = false;
    links_.clear();
    emit changed();
    if (terms().value("active").toBool() && !reply["by_post"].toBool())
        serve(terms(), {});
    else
        emit ready(file, reply);
}

void Hospitality::host(const QStringList& seats, const QString& address, const QStringList& guests) {
    const QString seat = seats.join(' ');
    QVariantMap wanted = terms();
    if (wanted["seat"] != seat)
        wanted.remove("token");
    wanted.insert({{"seat", seat}, {"address", address}});
    ask({{"op", "post"}}, [this, wanted, guests](const QJsonObject&) { serve(wanted, guests); });
}

void Hospitality::serve(QVariantMap terms, const QStringList& guests) {
    const QJsonObject request{
        {"op", "host"},
        {"file", file_},
        {"address", terms.value("address").toString()},
        {"port", terms.contains("port") ? QJsonValue(terms.value("port").toInt()) : QJsonValue()}};
    connection_->send(request, [this, terms = std::move(terms), guests](const QJsonObject& hosted) mutable {
        if (!hosted["ok"].toBool())
            return giveUp(hosted);
        terms["port"] = hosted["port"].toInt();
        if (terms.contains("token"))
            return takeSeat(terms, guests);
        connection_->send(
            {{"op", "invite"}, {"seats", QJsonArray::fromStringList(terms["seat"].toString().split(' '))}},
            [this, terms, guests](const QJsonObject& own) mutable {
                if (!own["ok"].toBool())
                    return giveUp(own);
                terms.insert({{"game", own["game"].toString()}, {"token", own["token"].toString()}});
                takeSeat(terms, guests);
            });
    });
}

void Hospitality::takeSeat(const QVariantMap& terms, const QStringList& guests) {
    connection_->send(
        {{"op", "join"}, {"game", terms["game"].toString()}, {"token", terms["token"].toString()}},
        [this, kept = terms, guests](const QJsonObject& reply) mutable {
            hosting_ = reply["ok"].toBool();
            kept["active"] = hosting_;
            if (!hosting_)
                kept.remove("token"); // the seat has been given to someone else since
            keep(kept);
            if (!hosting_)
                return giveUp(reply);
            emit ready(file_, reply);
            for (const QString& seat : guests)
                makeLink(seat);
        });
}

void Hospitality::giveUp(const QJsonObject& refusal) {
    ask({{"op", "unhost"}}, [](const QJsonObject&) {});
    ask({{"op", "open"}, {"file", file_}}, [this, refusal](QJsonObject reply) {
        reply["news"] = tr("The game is not being hosted. %1").arg(refusal["error"].toString());
        emit ready(file_, reply);
    });
}

void Hospitality::lookUpAddress() {
    ask({{"op", "address"}}, [this](const QJsonObject& reply) {
        localAddress_ = reply["address"].toString();
        emit changed();
    });
}

void Hospitality::makeLink(const QString& seat) {
    const QJsonArray seats = seat.isEmpty() ? QJsonArray() : QJsonArray{seat};
    ask({{"op", "invite"}, {"seats", seats}, {"spectators", seat.isEmpty()}},
        [this, seat](const QJsonObject& reply) {
            links_[seat] = reply["link"].toString();
            emit changed();
            emit played({});
        });
}

void Hospitality::playByPost(const QStringList& seats) {
    if (QVariantMap kept = terms(); !kept.isEmpty()) {
        kept["active"] = hosting_ = false;
        keep(kept);
    }
    // The server must have stopped before its file is read again.
    ask({{"op", "unhost"}}, [](const QJsonObject&) {});
    ask({{"op", "open"}, {"file", file_}}, [this, seats](const QJsonObject&) {
        ask({{"op", "post"}, {"seats", QJsonArray::fromStringList(seats)}},
            [this](const QJsonObject& reply) { emit ready(file_, reply); });
    });
}

void Hospitality::sendTurn(const QString& seat, const QString& file, bool whole) {
    ask({{"op", "send"}, {"seat", seat}, {"file", file}, {"whole", whole}}, [this](const QJsonObject& reply) {
        emit played(tr("Your turn is in %1. Send that file to the others.").arg(reply["file"].toString()));
    });
}

void Hospitality::takeTurnBack(const QString& seat) {
    ask({{"op", "send"}, {"seat", seat}, {"withdraw", true}},
        [this](const QJsonObject&) { emit played({}); });
}

QString Hospitality::turnFileFor(int entry) const {
    const QFileInfo game(file_);
    return game.dir().filePath(
        QString("%1-%2.sandturn").arg(game.completeBaseName()).arg(entry, 4, 10, QChar('0')));
}

// NOLINTBEGIN(readability-convert-member-functions-to-static): for QML
QString Hospitality::pathOf(const QUrl& file) const {
    return file.toLocalFile();
}

void Hospitality::copy(const QString& text) const {
    QGuiApplication::clipboard()->setText(text);
}
// NOLINTEND(readability-convert-member-functions-to-static)

void Hospitality::ask(const QJsonObject& request, const Connection::Handler& onSuccess) {
    connection_->send(request, [this, onSuccess](const QJsonObject& reply) {
        if (reply["ok"].toBool())
            onSuccess(reply);
        else
            emit failed(reply["error"].toString());
    });
}

void Hospitality::keep(const QVariantMap& terms) {
    preferences_->noteHosting(file_, terms);
    emit changed();
}

} // namespace sandtable::ui
