#pragma once

#include "game/session.hpp"

// A lesson is a game that one of the module's scripts has played, with its steps as comments in the journal.
namespace sandtable {

/// Plays the lesson into a new game, in which one player holds every seat. Throws Error.
Session startLesson(const Library& library, NewGame request, const std::string& lessonId);

/// Whether the game is a lesson that nobody has played on from.
bool lessonIsUntouched(const Session& session);

/// The reply to "lesson".
Json lessonView(const Session& session, Viewer viewer, const Json& request);

/// Reads the guide of the module at `location`, and plays its lessons with their expectations if the rules
/// are installed. Throws BrokenModule.
void checkGuide(const Library& library, const std::string& location,
                const std::shared_ptr<const Module>& module);

} // namespace sandtable
