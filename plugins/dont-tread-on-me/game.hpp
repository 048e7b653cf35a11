#pragma once

#include "sandtable/archive.hpp"
#include "sandtable/host.hpp"
#include "sandtable/printed_chart.hpp"
#include "sandtable/properties.hpp"
#include "sandtable/state.hpp"

#include <array>

// Don't Tread on Me: its battles. Whatever only the printed game can tell is typed in once, or asked for.
namespace tread {

namespace sdk = sandtable::sdk;
using sdk::PieceId;
using sdk::PlaceId;
using sdk::PropertyId;
using sdk::SeatId;
using sdk::TrackId;
using sdk::TypeId;
using Pieces = std::vector<PieceId>;
using Places = std::vector<PlaceId>;

enum class Terrain : std::uint8_t { Wilderness, Farm, Town, Fort };
inline constexpr std::array terrainIds{"wilderness", "farm", "town", "fort"};

enum class Result : std::uint8_t { AE, DE, AR, DR, ARP, DRP, CA, EX };
inline constexpr std::array resultCodes{"AE", "DE", "AR", "DR", "AR-P", "DR-P", "CA", "EX"};

enum class Phase : std::uint8_t { FirstBattle, SecondBattle, RebelCampaigns };
enum class Vermont : std::uint8_t { Neutral, ProBritish, ProRebel };
enum class FleetBase : std::uint8_t { Unknown, Boston, Caribbean };

struct Militia {
    int loyalist = 0;
    int rebel = 0;
};

// Each reads a cell of a printed chart, in capitals or not.
std::optional<Terrain> terrainFrom(std::string_view cell);
std::optional<Result> resultFrom(std::string_view cell);
std::optional<Militia> militiaFrom(std::string_view cell);
std::optional<bool> flagFrom(std::string_view cell);
/// A County's place among those of its State: a number from 1, or "last".
std::optional<int> orderFrom(std::string_view cell);
inline constexpr int lastInOrder = 100;

struct Facts {
    struct Keys {
        PropertyId state, terrain, stronghold, blueDie, noMilitia, ground, horse, alarming, eliminatedTo;
        std::array<PropertyId, 3> values; ///< in Wilderness, on a Farm, in a Town or Fort
    };
    struct Figures {
        int firstFrenchTurn, fromBoston, fromCaribbean, shadowed, alarming, stronghold, vermont;
        int congressShift, jeffersonShift, vermontShift, counterattackOdds;
    };

    explicit Facts(const sdk::Module& box);

    sdk::Module module;
    SeatId british, rebels;
    TrackId turn, phase, vermont, fleetBase, loyalistMilitia, rebelMilitia;
    TypeId frigate;
    PieceId fleet, frenchArmy, lee, congress, jefferson, marker;
    PlaceId battleBox, prisoners, outOfGame, newYork, virginia;
    Keys keys;
    Figures figures;
    sdk::PrintedChart combat, militia, countyChart, counterChart;
    sdk::Scale odds;
    Places counties; ///< State by State, in the fixed order
    int lastTurn;
};

using Shared = sdk::NothingShared;

class Game {
public:
    static constexpr int mostPoints = 99;

    Game(const Facts& rules, sdk::Table table, sdk::Host services, Shared& /*shared*/)
        : facts(rules), host(services), properties(rules.module, table), table_(table) {}

    const Facts& facts;
    sdk::Host host;
    sdk::Properties properties;

    const sdk::Table& table() const { return table_; }
    Phase phase() const { return static_cast<Phase>(table_.track(facts.phase)); }
    Vermont vermont() const { return static_cast<Vermont>(table_.track(facts.vermont)); }
    FleetBase fleetBase() const { return static_cast<FleetBase>(table_.track(facts.fleetBase)); }
    SeatId enemyOf(SeatId side) const { return side == facts.british ? facts.rebels : facts.british; }

    bool isCounty(PlaceId place) const { return std::ranges::count(facts.counties, place) > 0; }
    /// Its Leadership Box. `None` for Québec.
    PlaceId stateOf(PlaceId county) const { return properties.place(county, facts.keys.state); }
    PlaceId seaZoneOf(PlaceId county) const;
    /// `None` for Québec.
    TrackId loyaltyOf(PlaceId county) const;
    /// The ground units.
    Pieces unitsAt(PlaceId place, SeatId side) const;

    // What the printed game says, as answered in this game or else as typed into a chart.
    std::optional<Terrain> terrainOf(PlaceId county) const;
    std::optional<bool> hasMark(PlaceId county, PropertyId key) const;
    std::optional<int> valueOf(PieceId unit, Terrain terrain) const;
    PropertyId valueKey(Terrain terrain) const {
        return facts.keys.values.at(std::min(sdk::slotOf(terrain), facts.keys.values.size() - 1));
    }
    std::optional<std::string_view> printedFor(PlaceId county, std::string_view heading) const;

    // The battle in the Battle Box. A value that is not known counts as 0.
    TrackId militiaTrack(SeatId side) const {
        return side == facts.british ? facts.loyalistMilitia : facts.rebelMilitia;
    }
    Pieces fighting(SeatId side) const { return unitsAt(facts.battleBox, side); }
    int strengthOf(PieceId unit, PlaceId county) const {
        return valueOf(unit, terrainOf(county).value_or(Terrain::Wilderness)).value_or(0);
    }
    int totalOf(SeatId side, PlaceId county) const;

private:
    sdk::Table table_;
};

} // namespace tread
