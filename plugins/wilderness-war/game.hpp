#pragma once

#include "phase.hpp"
#include "position.hpp"
#include "sandtable/roll.hpp"

namespace ww {

/// What the plugin keeps between calls, besides its procedures.
struct Shared {
    Phase phase;
    Survey survey; ///< never saved

    void fields(Archive& archive) { phase.fields(archive); }
};

/// 7.7
constexpr bool killsLeader(int roll) {
    return roll <= 1;
}

/// A position that can be played on: each change goes to the host and is reflected here at once.
class Game : public Position {
public:
    Game(const Facts& rules, sdk::Table table, sdk::Host host, Shared& shared)
        : Position(rules, table, shared.survey, host.present() ? Use::Play : Use::Look),
          host_(host),
          phase_(&shared.phase) {}

    Phase& phase() { return *phase_; }
    const Phase& phase() const { return *phase_; }
    Mover& mover() { return phase_->mover; }
    const Mover& mover() const { return phase_->mover; }
    /// The card of this Action Phase.
    const Card& card() const { return cards[phase_->card]; }
    const char* cardName() const { return card().name; }

    /// Where the mover's lead stands, even if he was carried there by hand. `None` if he is off the map.
    PlaceId moverSpace() const;
    /// Those of the mover's pieces that are with its lead.
    Pieces company() const { return mover().force.pieces & at(moverSpace()); }

    sdk::Host& host() { return host_; }
    sdk::Roll roll(const char* label, Side side) { return {host_, label, seatOf(side)}; }

    template <class... Values>
    void log(const char* rule, const char* pattern, const Values&... values) {
        host_.log(ST_PLAIN, rule, pattern, values...);
    }
    template <class... Values>
    void heading(const char* pattern, const Values&... values) {
        host_.log(ST_HEADING, nullptr, pattern, values...);
    }

    template <class Value>
    void set(TrackId track, Value value) {
        if (read(track) != static_cast<int>(value))
            host_.setTrack(track, static_cast<int>(value));
    }
    /// `deed` completes "The French gain 1 VP for ...".
    void score(Side side, int points, const char* rule, const char* deed);

    void move(const Pieces& pieces, PlaceId to);
    void setInside(const Pieces& pieces, bool isInside);
    void eliminate(const Pieces& pieces, const char* rule);
    /// The same, in other words, for leaders who are called home.
    void recall(const Pieces& leaders, const char* rule);
    void loseStep(PieceId unit, const char* rule);
    void restore(const Pieces& units);
    /// Brings pieces into play, at full strength (5.521).
    void enter(const Pieces& pieces, PlaceId place);
    /// Each dies on a 1.
    void checkLeaders(const Pieces& leaders, const char* rule);

    void place(Marker kind, PlaceId space, SeatId owner = SeatId::None, int face = 0);
    /// Every one of that kind in the space, or only the owner's.
    void remove(Marker kind, PlaceId space, SeatId owner = SeatId::None);
    void turn(PieceId marker, int face);

    void moveCard(PieceId card, PlaceId pile) { host_.move(card, pile); }
    void discard(PieceId card) { moveCard(card, cards.discardPile); }

    /// The phasing player has just stopped where he could have demolished instead. Until something happens,
    /// he need not be asked again.
    void noteDemolitionDeclined() { demolitionDeclined_ = true; }
    bool demolitionDeclined() const { return demolitionDeclined_; }

private:
    void countersChanged(const Pieces& pieces, const Spaces& spaces);
    void markersChanged(PlaceId space);
    void takeOutOfPlay(const Pieces& pieces);
    void turnToFullStrength(const Pieces& units);

    sdk::Host host_;
    Phase* phase_;
    bool demolitionDeclined_ = false;
};

} // namespace ww
