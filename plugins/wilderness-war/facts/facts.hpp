#pragma once

#include "facts/cards.hpp"
#include "facts/charts.hpp"
#include "facts/map.hpp"
#include "facts/options.hpp"

namespace ww {

enum class Marker : std::uint8_t {
    Stockade,
    Fort,
    Captured,
    Siege,
    Fieldworks,
    Raided,
    Amphib,
    Allied,
    None
};

/// The values of the "phase" track (4.0).
enum class Stage : std::uint8_t { Deal, Actions, GoingHome, RaidedMarkers, Attrition, VictoryCheck };
enum class Season : std::uint8_t { Early, Late };

// Faces, in the order that the module must give them.
inline constexpr int reducedFace = 1;
inline constexpr int finishedFace = 0;
inline constexpr int unfinishedFace = 1;
inline constexpr int highestSiegeLevel = 2;

struct Tracks {
    explicit Tracks(const sdk::Module& module);

    TrackId vp, year, season, assemblies, stage, turn;
    PerSide<TrackId> passed, held, built, blockhouses;
    TrackId squadrons, frenchNavyLost, pitt, diplomaticRevolution, quiberon;
    int leastVp, mostVp;
};

struct Scenario {
    int lastYear;
    PerSide<int> leadNeeded;
    int objectivesNeeded; ///< 0 if the British cannot win by them
};

/// All that the rules need to know of the module, read once.
struct Facts {
    explicit Facts(const sdk::Module& module);

    Marker markerOf(sdk::TypeId type) const {
        return type == sdk::TypeId::None ? Marker::None : markerByType[sdk::slotOf(type)];
    }

    Map map;
    Counters counters;
    Cards cards;
    Options options;
    Charts charts;
    Tracks tracks;
    std::vector<Scenario> scenarios;
    ArrayBy<Marker, sdk::TypeId, sdk::slotOf(Marker::None)> markerTypes;
    std::vector<Marker> markerByType;
    sdk::PropertyId inside;
    PlaceId leaderPool;
    PlaceId setAside;
    Pieces topLeaders;      ///< 5.55: British, and of the highest Command
    int mostTopLeaders = 0; ///< in play at once
};

} // namespace ww
