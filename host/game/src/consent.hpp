#pragma once

#include "attempt.hpp"

// Players who are apart ask each other before going outside the rules. docs/distance.md has the terms.
namespace sandtable {

/// False if the players trust each other, the author is their referee, or there is nobody to ask.
bool mustAsk(const Session& session, SeatId author, const Json& intent);
bool needsConsent(const Attempt& deed);

/// Turns the attempt into a motion, which tells what the rehearsals would do and no secret that they met.
void makeMotion(Attempt& motion, const std::vector<Attempt>& rehearsals);
/// Says in the log if the attempt leaves a motion behind. Throws Error if it claims a consent that was not
/// given.
void noteFateOfMotion(Attempt& attempt);

/// What is to be done once the motion is carried.
Json agreedRequest(const Entry& motion);

/// Null if there is none.
Json motionView(const Session& session, Viewer viewer);

} // namespace sandtable
