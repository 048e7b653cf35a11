#pragma once

#include "game/session.hpp"

// A module's guide, as the protocol gives it. A guide that is missing or broken never stops a game.
namespace sandtable {

/// The module's summary, with its lessons and a note on each scenario. Throws Error if the module is broken.
Json summaryWithGuide(const ModuleFiles& files, const Module& module);

/// By piece id, from the installed module.
Json notesOnPieces(const Session& session);

/// The reply to "guide".
Json guideView(const Session& session, Viewer viewer, const Json& request);

} // namespace sandtable
