#pragma once

#include "computer/lore.hpp"
#include "position.hpp"

namespace ww::ai {

/// One side's pieces in one space, added up.
struct Body {
    PlaceId at = PlaceId::None;
    int strength = 0;
    int drilled = 0; ///< their strength
    int units = 0;
    int auxiliaries = 0;
    int command = 0; ///< of all its leaders
    PieceId senior = PieceId::None;
    int tactics = 0;
    int initiative = 0;
    bool hasDrilled = false;
    bool hasRegulars = false;
    bool hasWoodsmen = false; ///< 7.52
    bool besieged = false;

    static Body of(const Position& position, PlaceId at, const Pieces& pieces);
    void enlist(const Position& position, PieceId piece);

    bool isArmy() const { return hasDrilled && senior != PieceId::None && !besieged; }
    /// With the strength that its leaders, if it has any, can take along.
    Body onTheMarch() const {
        Body marching = *this;
        if (command > 0 && units > command)
            marching.strength = strength * command / units;
        return marching;
    }
    bool isWorthAPoint(const Charts& charts) const { return charts.isWorthAPoint(units, hasRegulars); }
};

/// 1 for a slow leader with no Tactics, and up to 4.
float meritOf(const Counter& leader);

/// The odds of a battle in a space, before any card or landing. The trials use the real rules.
Lore::Odds battleOdds(const Lore& lore, const Position& position, const Body& attacker, const Body& defender,
                      PlaceId space);
Lore::Odds assaultOdds(const Lore& lore, const Position& position, const Body& attacker, const Body& garrison,
                       PlaceId space);

} // namespace ww::ai
