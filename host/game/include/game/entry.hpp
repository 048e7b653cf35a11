#pragma once

#include "module/files.hpp"

#include <cstdint>
#include <vector>

namespace sandtable {

/// What is fixed when a game begins.
struct GameHeader {
    std::string id;
    std::string secret; ///< keys the handles of hidden pieces
    std::string scenario;
    std::vector<std::string> options;
    std::optional<std::uint64_t> seed;
    std::string moduleLocation; ///< where to look for pictures
    std::string pluginVersion;
    FileTexts moduleSources;
    std::string text{}; ///< the fields before the sources, as JSON, exactly as stored and sealed
};

/// One step of a game. Its position is its parent's with its changes applied.
struct Entry {
    static constexpr auto start = "start";
    static constexpr auto act = "act";
    static constexpr auto edit = "edit";
    static constexpr auto undo = "undo"; ///< no changes: its parent is the position gone back to
    static constexpr auto seat = "seat"; ///< no changes: a player takes a seat

    int number = 0; ///< from 1, in order of time
    int parent = 0;
    std::string kind;
    std::string author; ///< a seat, or empty
    std::string time;
    bool barrier = false;  ///< dice were rolled or a secret was shown, so it cannot be undone
    bool declines = false; ///< only lets a chance to react go by

    // JSON, parsed only when needed.
    std::string intent;
    std::string answers = "[]";
    std::string changes = "[]";
    std::string events = "[]";
    std::string snapshot; ///< the whole table after it, now and then

    std::string state; ///< the plugin's private bytes after it
    std::string salt;
    std::string hash; ///< of all the above and the previous entry's hash
};

} // namespace sandtable
