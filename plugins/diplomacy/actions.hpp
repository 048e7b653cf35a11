#pragma once

#include "position.hpp"
#include "sandtable/offers.hpp"

#include <array>

// What seats can do: their actions, and the procedures that they can call as an override.
namespace diplomacy {

enum class Verb : std::uint8_t { Order, Ready, Unready, Continue };
inline constexpr std::array verbs{
    st_verb{"order", "Write orders", "2.1", ST_NOTHING, ST_VERB_ARGUMENTS | ST_VERB_WRITE},
    st_verb{"ready", "Ready", "1.1", ST_NOTHING, ST_VERB_READY},
    st_verb{"unready", "Not ready", "1.1", ST_NOTHING, ST_VERB_UNREADY},
    sdk::button("continue", "Go on", "1.1")};

enum class Call : std::uint8_t { Resolve, LeaveUnplayed, PlayAgain };
inline constexpr std::array calls{
    sdk::button("resolve", "Resolve the orders now, without waiting", "1.1"),
    st_verb{"leave-unplayed", "Leave {} unplayed", "1.5", ST_SEAT, ST_VERB_PUBLIC},
    st_verb{"play-again", "Bring {} back into play", "1.5", ST_SEAT, ST_VERB_PUBLIC}};

st_audience actingSeats(const Position& position);
std::vector<Verb> verbsOpenTo(const Position& position, SeatId seat);
/// Empty if it can be called.
const char* whyNotCall(const Position& position, Call call, SeatId target);

void startGame(const Position& position, const st_host& raw);
void act(const Position& position, const st_host& raw, SeatId seat, const st_action& action);
void perform(const Position& position, const st_host& raw, Call call, SeatId target);

} // namespace diplomacy
