#pragma once

#include "game/session.hpp"

// A game's log, for reading away from the table.
namespace sandtable {

std::string storyAsText(const Session& game, Viewer reader);
/// A page that needs no other file. It ends with the dice, and with the statements of the rules cited.
std::string storyAsHtml(const Session& game, Viewer reader);

} // namespace sandtable
