#pragma once

#include "net/hosting.hpp"

// The commands that need no window. Each throws Error.
namespace sandtable::net {

/// Prints a link for each seat that has none, of the games that are named one by one. Never returns
/// otherwise.
int serve(char* programName, const Hosting& hosting);

struct Invitation {
    std::filesystem::path game;
    std::vector<std::string> seats; ///< for each link, with commas between; empty for all that have none
    bool spectators = false;
    // To begin the game.
    std::string module;
    std::string scenario;
    std::vector<std::string> options;
};

/// Makes links to a server that is hosted so, and prints them.
void invite(char* programName, const Invitation& invitation, const Hosting& hosting, bool json);

} // namespace sandtable::net
