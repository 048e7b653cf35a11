#pragma once

#include <string>

namespace sandtable::ui {

/// Runs until the window is closed, and returns the exit status. `gameOrModule` may be empty.
int runWindow(char* programName, const std::string& gameOrModule);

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
