#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace sandtable::ui {

/// Who holds each seat, and which of them is looking at the screen.
class Seating {
public:
    Seating() = default;
    Seating(QStringList seats, QJsonObject players)
        : seats_(std::move(seats)), players_(std::move(players)) {}

    /// Who holds the nth seat when the players have given no names.
    static QString playerName(int seat, bool openHands);

    const QStringList& allSeats() const { return seats_; }
    QString playerIn(const QString& seat) const { return players_[seat].toString(); }
    bool onePlayer() const;
    /// The other players are elsewhere, so the same seats are always at the screen: none for a spectator.
    bool isApart() const { return own_.has_value(); }
    /// From a view or an introduction.
    void noteOwnSeats(const QJsonObject& reply);
    QStringList seatsAtScreen() const;

    /// With no seat, every hand is covered.
    void sit(const QString& seat) { playerAtScreen_ = playerIn(seat); }
    /// Covers the hand if the decision has passed to someone else. True if the players have exchanged seats.
    bool update(const QJsonObject& players, const QStringList& acting);

private:
    QStringList seats_;
    QJsonObject players_;
    std::optional<QStringList> own_;
    QString playerAtScreen_; ///< empty while every hand is covered
};

} // namespace sandtable::ui
