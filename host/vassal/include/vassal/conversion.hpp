#pragma once

#include "module/error.hpp"
#include "module/files.hpp"

#include <cstdint>
#include <vector>

// VASSAL's modules, saves and logs as Sandtable modules. docs/vassal.md says what becomes of each part.
namespace sandtable::vassal {

/// By the name of a map: its rows of boards. A board whose name is followed by "/rev" is reversed.
using BoardChoices = std::map<std::string, std::vector<std::vector<std::string>>>;

struct Conversion {
    enum class Scope : std::uint8_t {
        Everything,
        Outline, ///< the scenarios are named, but empty
        OneGame  ///< only that of `save`, or else `scenario`, or else the first
    };
    Scope scope = Scope::Everything;
    std::string scenario{};
    std::filesystem::path save{}; ///< a file, or failing that an entry of the module
    BoardChoices boards{};
    bool defaultBoards = true; ///< where none are chosen, a map has the first on offer
};

/// A new game needs the players to choose its boards.
struct BoardsNeeded : Error {
    using Error::Error;
};

/// The action that plays the next step of a log.
extern const char* const nextStepVerb;

/// By its ending, or for an older one by what it holds.
bool isModule(const std::filesystem::path& file);
/// A save or a log, by its ending.
bool isSave(const std::filesystem::path& file);
std::vector<std::filesystem::path> modulesIn(const std::filesystem::path& folder);
/// The module that a save names, from those beside it and `others`. Throws Error.
std::filesystem::path moduleFor(const std::filesystem::path& save,
                                const std::vector<std::filesystem::path>& others);

/// Nothing is converted until the XML is asked for. Both this and what it returns throw Error.
ModuleFiles filesOf(const std::filesystem::path& module, const Conversion& wanted = {});

struct BoardOffer {
    std::string map;
    std::vector<std::string> boards;
    std::vector<std::string> reversible;
    bool several = false;               ///< may be laid side by side
    std::vector<std::string> scenarios; ///< in which they are to be chosen
};
/// For each map whose boards a new game leaves to the players. Throws Error.
std::vector<BoardOffer> boardsOnOffer(const std::filesystem::path& module);

struct Imported {
    int boards = 0;
    int charts = 0;
    int pieceTypes = 0;
    int scenarios = 0;
    std::vector<std::string> unsupported;
    std::vector<std::string> warnings;
};
/// Writes the whole module into a new or empty folder. `progress` is told how many files of how many are
/// written. Throws Error, having left nothing behind.
Imported importModule(const std::filesystem::path& module, const std::filesystem::path& folder,
                      const std::function<void(std::size_t, std::size_t)>& progress = {});

} // namespace sandtable::vassal
