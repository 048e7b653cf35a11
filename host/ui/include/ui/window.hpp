#pragma once

#include "authoring/new_module.hpp"

#include <string>

namespace sandtable::ui {

/// What the window starts with.
struct Opening {
    std::string gameOrModule{}; ///< may be empty
    bool editing = false;       ///< the module is to be worked on, not played
    std::string scenario{};     ///< to be worked on, or played at once; may be empty
    std::string saveModule{};   ///< that of a VASSAL save; empty to look for it
};

/// Runs until the window is closed, and returns the exit status.
int runWindow(char* programName, const Opening& opening);

/// They need no display.
PictureTools pictureTools(char* programName);

struct RenderOptions {
    std::string game;
    std::string output;
    std::string board; ///< empty for the first
    std::string seat;  ///< empty for a spectator
    int entry = 0;     ///< 0 for the present
    int width = 0;     ///< 0 for the board's own
    bool scans = false;
};

/// Draws a board and its pieces as a PNG. It needs no display. Throws Error.
void render(char* programName, const RenderOptions& options);

} // namespace sandtable::ui
