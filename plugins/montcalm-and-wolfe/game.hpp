#pragma once

#include "sandtable/archive.hpp"
#include "sandtable/chart.hpp"
#include "sandtable/host.hpp"
#include "sandtable/properties.hpp"
#include "sandtable/state.hpp"

// Montcalm & Wolfe: its turns, reinforcements, forts and scoring. The players move and fight by the rules of
// 1776.
namespace montcalm {

namespace sdk = sandtable::sdk;
using sdk::PieceId;
using sdk::PlaceId;
using sdk::PropertyId;
using sdk::SeatId;
using sdk::TrackId;
using Pieces = std::vector<PieceId>;
using Places = std::vector<PlaceId>;

struct Facts {
    /// The hexes that the rules name.
    struct Sites {
        PlaceId albany, exit, montreal, oswego, quebec, stJohns, ticonderoga, williamHenry;
    };
    struct Points {
        int quebec, stJohnsAndMontreal, stayedEast, unbuiltFort, ticonderoga, albany, oswego, fortDestroyed;
    };
    struct Keys {
        PropertyId strength, regular, arrives, within, mayWait, garrison, earned, cutOff, built, frenchBuilt,
            razed;
    };

    explicit Facts(const sdk::Module& box);

    sdk::Module module;
    SeatId british, french;
    TrackId month, side, britishPoints, frenchPoints, sentWest;
    sdk::TypeId fort, britishRegulars;
    sdk::OptionId fortsMustStand, dismantlingScores;
    Keys keys;
    Sites sites;
    Points points;
    int westStrength, westTurn, garrisonTurn;
    PlaceId heldBack, outOfPlay, goneWest;
    Places permanentForts, prizedForts, fortsToBuild;
    Places monthBoxes; ///< by turn, from 0
};

using Shared = sdk::NothingShared;

class Game {
public:
    Game(const Facts& rules, sdk::Table table, sdk::Host services, Shared& /*shared*/)
        : facts(rules), host(services), properties(rules.module, table), table_(table) {}

    const Facts& facts;
    sdk::Host host;
    sdk::Properties properties;

    const sdk::Table& table() const { return table_; }
    /// From 1.
    int turn() const { return table_.track(facts.month) + 1; }
    PlaceId monthBox() const {
        return facts.monthBoxes.at(static_cast<std::size_t>(table_.track(facts.month)));
    }
    SeatId onTurn() const { return table_.track(facts.side) == 0 ? facts.british : facts.french; }
    SeatId enemyOf(SeatId seat) const { return seat == facts.british ? facts.french : facts.british; }
    bool isHex(PlaceId place) const { return facts.module.text(place, "kind") == "hex"; }

    Pieces piecesAt(PlaceId place, SeatId owner) const;
    /// Only combat units have any.
    int strengthOf(PieceId piece) const {
        return std::clamp(properties.number(piece, facts.keys.strength).value_or(0), 0, mostStrength);
    }
    int strengthAt(PlaceId place, SeatId owner) const;
    Pieces britishRegularsAt(PlaceId place) const;
    int strengthOf(const Pieces& pieces) const;
    /// Rule 6.
    bool controls(SeatId seat, PlaceId hex) const {
        return strengthAt(hex, seat) > 0 && strengthAt(hex, enemyOf(seat)) == 0;
    }

    /// `None` if there is none.
    PieceId fortAt(PlaceId hex) const;
    /// Whether the fort that stands there is of British making, whoever holds it.
    bool hasBritishFort(PlaceId hex) const;
    /// Whether the British have met their duty to build there.
    bool hasBuiltAt(PlaceId hex) const;

    void setFlag(st_ref holder, PropertyId key) { host.setProperty(holder, key, sdk::valueOf(1)); }

private:
    static constexpr int mostStrength = 9999; ///< of one counter, so that no sum overflows

    sdk::Table table_;
};

} // namespace montcalm
