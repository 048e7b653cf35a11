#pragma once

#include "game/session.hpp"

namespace sandtable {

/// What a game's record shows when every entry is run again. It tells no secret before the game is over.
struct Verification {
    struct Item {
        int entry;
        std::string author; ///< a seat, or empty
        std::string text;
        std::string rule{};
        std::string note{};
        bool stands = true; ///< false if it has since been taken back
    };

    int entries = 0;
    int undos = 0;
    std::vector<Item> overrides;
    std::vector<Item> rewinds;
    std::vector<Item> byHand;      ///< plain play in Assisted or Manual mode
    std::vector<Item> differences; ///< where the rules do not do what the record says
    std::string obstacle;          ///< why the rules could not be run
};

/// Runs each entry's request from its parent, with the dice and draws that it recorded.
Verification verify(const Session& game);
/// The same for only those entries that `earlier`, a copy of it, lacks.
Verification verify(const Session& game, const Session& earlier);

/// A spectator until the game is over, and then one who may know everything.
Viewer readerOf(const Session& game, SeatId seat = SeatId::None);

} // namespace sandtable
