#pragma once

#include "types.hpp"

#include <string>
#include <vector>

namespace ww {

struct Space {
    Spaces adjacent; ///< arrows never make spaces adjacent (2.0)
    Spaces byWater;  ///< neighbours by river or lakeshore, and canoe routes
    Spaces byLakeshore;
    Spaces canoeRoutes; ///< one-way, out of Pays d'en Haut
    Spaces landings;    ///< one-way, by Amphibious Landing
    Spaces department;  ///< every space of its Department, if it is in one
    PlaceId militiaBox = PlaceId::None;
    PlaceId refugeFrom = PlaceId::None;
    TrackId holderTrack = TrackId::None;
    int siegeModifier = 0;
    int surrenderLevel = 0;
    std::vector<int> distances;
    const char* name = "";
    std::string nameWithFort;
};

struct Map {
    explicit Map(const sdk::Module& module);

    const Space& operator[](PlaceId space) const { return spaces[space]; }
    /// For a message about the fortification there: "Ticonderoga (Fort Carillon)".
    sdk::Alias fortAt(PlaceId space) const {
        return {all.contains(space) ? spaces[space].nameWithFort.c_str() : "none", sdk::refOf(space)};
    }
    /// In connections; more than any real one if there is no way.
    int distance(PlaceId from, PlaceId to) const;
    /// At most so many connections from one of `centres`.
    Spaces within(int range, const Spaces& centres) const;

    ArrayBy<PlaceId, Space> spaces;
    Spaces all;
    Spaces cultivated;
    Spaces wilderness;
    Spaces mountains;
    Spaces fortresses;
    Spaces ports;
    Spaces keySpaces; ///< 13.23
    Spaces objectives;
    Spaces militiaBoxes;
    PerSide<Spaces> militiaBoxesOf;
    PerSide<Spaces> homeland; ///< originally friendly
    ArrayBy<Colonies, Spaces, 2> colonies;
};

} // namespace ww
