#include "seating.hpp"

#include <QVariantMap>

namespace sandtable::ui {

QString Seating::playerName(int seat, bool openHands) {
    return openHands ? QObject::tr("The solo player") : QObject::tr("Player %1").arg(seat + 1);
}

bool Seating::onePlayer() const {
    return !apart_ && computers_.isEmpty() && std::ranges::all_of(seats_, [this](const QString& seat) {
        return players_[seat] == *players_.begin();
    });
}

void Seating::noteOwnSeats(const QJsonObject& reply) {
    apart_ = reply.contains("yours");
    computers_ = apart_ ? QJsonObject() : reply["computers"].toObject();
    own_ = apart_ ? reply["yours"].toVariant().toStringList() : seats_;
    own_.removeIf([this](const QString& seat) { return computers_.contains(seat); });
}

bool Seating::isShared() const {
    const QStringList& own = ownSeats();
    return (!apart_ || simultaneous_) && std::ranges::any_of(own, [&](const QString& seat) {
               return playerIn(seat) != playerIn(own.first());
           });
}

QStringList Seating::seatsAtScreen() const {
    QStringList seats = ownSeats();
    if (isShared())
        seats.removeIf([this](const QString& seat) { return playerIn(seat) != playerAtScreen_; });
    return seats;
}

bool Seating::update(const QJsonObject& players, const QStringList& acting) {
    const QVariantList before = std::exchange(players_, players).toVariantMap().values();
    const QVariantList after = players.toVariantMap().values();
    const auto includesPlayer = [this](const QStringList& seats) {
        return std::ranges::any_of(seats,
                                   [this](const QString& seat) { return playerIn(seat) == playerAtScreen_; });
    };
    // One who is ready may come back, to change an order or to read a message.
    const bool wasActing = includesPlayer(std::exchange(acting_, acting));
    if (!acting.isEmpty() && !includesPlayer(acting) && (wasActing || !simultaneous_))
        playerAtScreen_.clear();
    return before != after && std::ranges::is_permutation(before, after);
}

} // namespace sandtable::ui
