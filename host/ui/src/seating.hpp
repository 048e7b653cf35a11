#pragma once

#include <QJsonObject>
#include <QStringList>

namespace sandtable::ui {

/// Who holds each seat, and which of them is looking at the screen.
class Seating {
public:
    Seating() = default;
    /// `simultaneous` is for a game whose seats all write orders at once.
    Seating(QStringList seats, QJsonObject players, bool simultaneous)
        : seats_(std::move(seats)), players_(std::move(players)), simultaneous_(simultaneous) {}

    /// Who holds the nth seat when the players have given no names.
    static QString playerName(int seat, bool openHands);

    const QStringList& allSeats() const { return seats_; }
    QString playerIn(const QString& seat) const { return players_[seat].toString(); }
    bool onePlayer() const;
    /// Some of the players are elsewhere.
    bool isApart() const { return apart_; }
    /// From a view or an introduction.
    void noteOwnSeats(const QJsonObject& reply);
    /// Those that are played from this window: none for a spectator.
    const QStringList& ownSeats() const { return own_; }
    /// The level of each seat that the computer plays. It plays none while the players are apart.
    const QJsonObject& computers() const { return computers_; }
    /// Whether their players take turns at the screen.
    bool isShared() const;
    QStringList seatsAtScreen() const;

    /// With no seat, every hand is covered.
    void sit(const QString& seat) { playerAtScreen_ = playerIn(seat); }
    /// Covers the hand if the decision has passed to someone else. True if the players have exchanged seats.
    bool update(const QJsonObject& players, const QStringList& acting);

private:
    QStringList seats_;
    QJsonObject players_;
    bool simultaneous_ = false;
    QStringList acting_;
    bool apart_ = false;
    QStringList own_;
    QJsonObject computers_;
    QString playerAtScreen_; ///< empty while every hand is covered
};

} // namespace sandtable::ui
