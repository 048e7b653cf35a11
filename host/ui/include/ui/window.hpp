#pragma once

#include <string>

namespace sandtable::ui {

/// Runs until the window is closed, and returns the exit status. `gameOrModule` may be empty.
int runWindow(char* programName, const std::string& gameOrModule);

} // namespace sandtable::ui
