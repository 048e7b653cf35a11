#pragma once

#include <cstddef>

// What a module or a game from a stranger may hold. docs/limits.md states these.
namespace sandtable::limits {

constexpr std::size_t megabyte = std::size_t{1} << 20U;

constexpr std::size_t fileBytes = 256 * megabyte;
constexpr std::size_t gameFileBytes = 2048 * megabyte;
constexpr std::size_t requestBytes = 64 * megabyte; ///< on this computer; a server takes less
constexpr int jsonDepth = 32;
constexpr std::size_t jsonValues = 10'000'000;
constexpr std::size_t changesInAnEntry = 1'000'000;

/// A module that a game file holds was accepted once, perhaps before some limit, so it may be this many times
/// larger.
constexpr std::size_t leewayInGameFiles = 4;
constexpr std::size_t problems = 200;                 ///< that are listed for one module
constexpr std::size_t xmlBytes = 32 * megabyte;       ///< of all the files together
constexpr std::size_t expandedBytes = 256 * megabyte; ///< with all that is shared and inherited written out
constexpr std::size_t xmlFiles = 1000;
constexpr std::size_t archiveEntries = 100'000;
constexpr std::size_t variants = 8; ///< one upon another

constexpr int boardSide = 100'000;
constexpr int overhang = 1'000'000;
constexpr int gridSide = 500;
constexpr int places = 100'000;
constexpr int pieces = 100'000;
constexpr int types = 20'000;
constexpr std::size_t layers = 500; ///< of one type, with those it inherits
constexpr int pieceSide = 10'000;
constexpr std::size_t denominations = 30;
constexpr std::size_t kindsOfDice = 200;
constexpr int dice = 100;
constexpr int dieSides = 1000;

} // namespace sandtable::limits
