#pragma once

#include "attempt.hpp"

// What each request does to an attempt. docs/protocol.md has their fields. Each throws Error.
namespace sandtable::requests {

// play.cpp: under the rules
void start(Attempt& attempt);
void act(Attempt& attempt);
void call(Attempt& attempt);
void skip(Attempt& attempt);
void answer(Attempt& attempt);
void amend(Attempt& attempt);
void revisit(Attempt& attempt);

// by_hand.cpp
void edit(Attempt& attempt);
void abandon(Attempt& attempt);

// rolling.cpp
void roll(Attempt& attempt);

// pointing.cpp
void point(Attempt& attempt);

// time_travel.cpp
void undo(Attempt& attempt);
void rewind(Attempt& attempt);
void branch(Attempt& attempt);
void comeBack(Attempt& attempt);
void comment(Attempt& attempt);

// agreements.cpp: between the players
void seat(Attempt& attempt);
void computer(Attempt& attempt);
void mode(Attempt& attempt);
void dice(Attempt& attempt);
void accept(Attempt& attempt);
void resign(Attempt& attempt);
void agree(Attempt& attempt);

// consent.cpp
void consent(Attempt& attempt);
void trust(Attempt& attempt);
void referee(Attempt& attempt);

// correspondence.cpp
void say(Attempt& attempt);
void jot(Attempt& attempt);
void arrive(Attempt& attempt);
void invite(Attempt& attempt);
void send(Attempt& attempt);

// instructions.cpp
void instruct(Attempt& attempt);

// corrections.cpp
void update(Attempt& attempt);

// lessons.cpp: the comment and the rewind of a lesson
void step(Attempt& attempt);
void takeOver(Attempt& attempt);

} // namespace sandtable::requests

// What they share.
namespace sandtable {

/// Tells which dice were typed in, and which answers the players changed.
std::vector<Event> remarksOn(const Answers& answers, const Module& module);
/// Takes the request's "values", by position in `answers`, as the players' answers.
void takeValues(Answers& answers, const Json& request, SeatId by, const Module& module);
Event seatTaken(const Module& module, const std::string& player, const Seat& seat);

} // namespace sandtable
