#pragma once

// What a converted module and the plugin agree on. docs/vassal.md describes the data file.
namespace sandtable::vassal::behaviour {

constexpr int format = 1;
constexpr auto plugin = "vassal";
constexpr auto dataId = "behaviour";

// Properties of the converted module.
constexpr auto state = "state";        ///< of a piece: a PieceState
constexpr auto faceDown = "face-down"; ///< of a deck
constexpr auto step = "step";          ///< of the game: how many steps of its log have been played

// Attributes that conversion adds to components, each the id of something in the converted module.
constexpr auto propertyId = "sandtable-property";
constexpr auto boardId = "sandtable-board";
constexpr auto placeId = "sandtable-place";
constexpr auto typeId = "sandtable-type";

constexpr auto nextStepVerb = "next-step";

} // namespace sandtable::vassal::behaviour
