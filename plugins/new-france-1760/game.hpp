#pragma once

#include "sandtable/archive.hpp"
#include "sandtable/host.hpp"
#include "sandtable/printed_chart.hpp"
#include "sandtable/properties.hpp"
#include "sandtable/state.hpp"

// House rules for New France 1760: their die roll, timers and reminders. The game itself is on the owner's
// table.
namespace newfrance {

namespace sdk = sandtable::sdk;
using sdk::PieceId;
using sdk::PlaceId;
using sdk::PropertyId;
using sdk::SeatId;
using sdk::TrackId;
using Pieces = std::vector<PieceId>;
using Places = std::vector<PlaceId>;

/// In the order of the Pennsylvania track.
enum class Quakers : std::uint8_t { AtPeace, InTwoTurns, NextTurn, Mustered };

struct Facts {
    struct Keys {
        PropertyId troops, homes, recalled, unfed, moved;
    };
    struct Figures {
        int blockade, patrol, patrolModifier, safeRate, mostHexes, raidersApart, provocation;
    };

    explicit Facts(const sdk::Module& box);

    sdk::Module module;
    SeatId french, british;
    TrackId turn, year, season, side, first, sailed, quakers;
    sdk::TypeId flag;
    sdk::OptionId secondSailing, limitAlways;
    PlaceId quebec, louisbourg, philadelphia, quakerBox, arriving;
    Keys keys;
    Figures figures;
    sdk::PrintedChart transport, turns, allowances;
    Places towns; ///< that raiders can threaten
    Places bonusForts;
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
    /// The tracks that name a side begin with "unknown". `None` for that.
    SeatId sideOn(TrackId track) const;
    int valueFor(SeatId side) const { return side == facts.french ? 1 : 2; }
    SeatId onTurn() const { return sideOn(facts.side); }
    bool isWinter() const { return table_.track(facts.season) == 2; }
    Quakers quakers() const { return static_cast<Quakers>(table_.track(facts.quakers)); }

    /// By the flag that flies there. `None` if none does.
    SeatId holderOf(PlaceId place) const;
    /// "regulars", "militia" or "indians". Empty for a piece that is no land unit.
    std::string_view troopsOf(PieceId piece) const { return properties.text(piece, facts.keys.troops); }
    Pieces unitsAt(PlaceId place, SeatId side) const;
    /// The place that stands for every hex next to a town.
    PlaceId outskirtsOf(PlaceId town) const { return facts.module.reference<PlaceId>(town, "outskirts"); }
    bool isRaided(PlaceId town) const;
    /// The French-side units inside the Safe Line.
    Pieces intruders() const;

private:
    sdk::Table table_;
};

} // namespace newfrance
