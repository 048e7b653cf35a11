#pragma once

#include "sandtable/archive.hpp"
#include "sandtable/chart.hpp"
#include "sandtable/host.hpp"
#include "sandtable/state.hpp"

// Mill Ford, the template for a rules plugin. docs/plugins.md walks through it.
namespace millford {

namespace sdk = sandtable::sdk;
using sdk::PieceId;
using sdk::PlaceId;
using sdk::SeatId;
using Units = sdk::IdSet<PieceId>;
using Hexes = sdk::IdSet<PlaceId>;

/// What the rules need of the module, read once. No figure of the game is in the code.
struct Facts {
    struct Hex {
        Hexes neighbours;
        int cost = 0; ///< 0: cannot be entered
        int cover = 0;
    };
    struct Unit {
        int strength;
        int movement;
        PlaceId pool;
    };

    explicit Facts(const sdk::Module& module);

    const Hex& operator[](PlaceId hex) const { return hexFacts.at(sdk::slotOf(hex)); }
    const Unit& operator[](PieceId unit) const { return unitFacts.at(sdk::slotOf(unit)); }

    std::vector<Hex> hexFacts;
    std::vector<Unit> unitFacts;
    std::vector<int> roundsByScenario;
    Hexes hexes;
    Hexes objectives;
    Units units;
    SeatId red;
    SeatId blue;
    sdk::TrackId round;
    sdk::TrackId turn;
    sdk::PropertyId spent;
    sdk::DiceChart attack;
};

/// This game's procedures have nothing to share.
using Shared = sdk::NothingShared;

/// The table in the game's own terms. It assumes nothing, because players can put anything anywhere.
class Game {
public:
    Game(const Facts& rules, sdk::Table table, sdk::Host services, Shared& /*shared*/)
        : facts(rules), host(services), table_(table) {}

    const Facts& facts;
    sdk::Host host;

    const sdk::Table& table() const { return table_; }
    SeatId onTurn() const { return table_.track(facts.turn) == 0 ? facts.red : facts.blue; }
    bool onBoard(PieceId unit) const { return facts.hexes.contains(table_.placeOf(unit)); }
    Units unitsOf(SeatId seat) const;
    Units unitsAt(PlaceId hex) const;
    Units spent() const;
    /// Empty for a unit that is off the board.
    Hexes around(PieceId unit) const {
        return onBoard(unit) ? facts[table_.placeOf(unit)].neighbours : Hexes{};
    }

private:
    sdk::Table table_;
};

} // namespace millford
