#pragma once

#include "position.hpp"

// Chains of fleets from one coast to another.
namespace diplomacy {

/// By place: whether a fleet there is one of those considered.
using Seas = std::vector<bool>;

Seas seasWithFleets(const Position& position);

/// By place: the seas on a chain from a province, and the coasts that such a chain reaches.
std::vector<bool> reachBySea(const Map& map, PlaceId from, const Seas& seas);
bool hasChain(const Map& map, PlaceId from, PlaceId to, const Seas& seas);
/// Whether some chain would break without this sea (2.5).
bool chainNeeds(const Map& map, PlaceId from, PlaceId to, const Seas& seas, PlaceId sea);

} // namespace diplomacy
