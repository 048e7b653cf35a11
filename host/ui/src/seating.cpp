#include "seating.hpp"

#include <QVariantMap>

namespace sandtable::ui {

QString Seating::playerName(int seat, bool openHands) {
    return openHands ? QObject::tr("The solo player") : QObject::tr("Player %1").arg(seat + 1);
}

bool Seating::onePlayer() const {
    return !own_ && std::ranges::all_of(
                        seats_, [this](const QString& seat) { return players_[seat] == *players_.begin(); });
}

void Seating::noteOwnSeats(const QJsonObject& reply) {
    own_ = reply.contains("yours") ? std::optional(reply["yours"].toVariant().toStringList()) : std::nullopt;
}

QStringList Seating::seatsAtScreen() const {
    if (own_)
        return *own_;
    QStringList seats = seats_;
    if (!onePlayer())
        seats.removeIf([this](const QString& seat) { return playerIn(seat) != playerAtScreen_; });
    return seats;
}

bool Seating::update(const QJsonObject& players, const QStringList& acting) {
    const QVariantList before = std::exchange(players_, players).toVariantMap().values();
    const QVariantList after = players.toVariantMap().values();
    if (!acting.isEmpty() && std::ranges::none_of(acting, [this](const QString& seat) {
            return playerIn(seat) == playerAtScreen_;
        }))
        playerAtScreen_.clear();
    return before != after && std::ranges::is_permutation(before, after);
}

} // namespace sandtable::ui
