#pragma once

#include "types.hpp"

namespace ww {

namespace verbflags {
inline constexpr uint32_t secret = 0;
inline constexpr uint32_t open = ST_VERB_PUBLIC;
inline constexpr uint32_t declines = open | ST_VERB_DECLINES;
inline constexpr uint32_t recovery = open | ST_VERB_RECOVERS;
inline constexpr uint32_t numeric = open | ST_VERB_ARGUMENTS;
} // namespace verbflags

// One list gives the enumeration and the host's table, so that they cannot fall out of step.
// clang-format off
#define WW_VERBS(X)                                                                                      \
    X(Continue,         "continue",          "Continue",                     nullptr, NOTHING, recovery) \
    X(Settle,           "settle",            "Apply the consequences",       nullptr, NOTHING, recovery) \
    X(Activate,         "activate",          "Activate with {}",             "5.26",  PIECE,   secret)   \
    X(BuildStockades,   "build-stockades",   "Build stockades with {}",      "5.26",  PIECE,   secret)   \
    X(BuildForts,       "build-forts",       "Build forts with {}",          "5.26",  PIECE,   secret)   \
    X(PlayEvent,        "event",             "Play the event {}",            "5.26",  PIECE,   secret)   \
    X(IdleEvent,        "idle-event",        "To no effect: play {}",        "5.26",  PIECE,   secret)   \
    X(Pass,             "pass",              "Pass, and hold the card",      "4.0",   NOTHING, open)     \
    X(EndPhase,         "end-phase",         "End the Action Phase",         nullptr, NOTHING, open)     \
    X(Respond,          "respond",           "Play {}",                      "5.56",  PIECE,   secret)   \
    X(Decline,          "decline",           "Decline",                      nullptr, NOTHING, declines) \
    X(Done,             "done",              "Done",                         nullptr, NOTHING, open)     \
    X(Lead,             "lead",              "Form a force under {}",        "5.32",  PIECE,   open)     \
    X(Single,           "single",            "Activate {} singly",           "5.32",  PIECE,   open)     \
    X(Add,              "add",               "Add {} to the force",          "5.34",  PIECE,   open)     \
    X(AddAll,           "add-all",           "Take everyone",                "5.34",  NOTHING, open)     \
    X(Begin,            "begin",             "Go next with {}",              "5.33",  PIECE,   open)     \
    X(March,            "march",             "Move instead",                 nullptr, NOTHING, open)     \
    X(Move,             "move",              "Move to {}",                   "6.1",   PLACE,   open)     \
    X(Infiltrate,       "infiltrate",        "Infiltrate {}",                "6.6",   PLACE,   open)     \
    X(Sail,             "sail",              "Sail to {}",                   "6.4",   PLACE,   open)     \
    X(Land,             "land",              "Land at {}",                   "6.431", PLACE,   open)     \
    X(Drop,             "drop",              "Leave {} here",                "6.1",   PIECE,   open)     \
    X(Stop,             "stop",              "Stop here",                    nullptr, NOTHING, open)     \
    X(Attack,           "attack",            "Attack here",                  "8.25",  NOTHING, open)     \
    X(Siege,            "siege",             "Roll on the Siege Table",      "8.231", NOTHING, open)     \
    X(Assault,          "assault",           "Assault",                      "9.1",   NOTHING, open)     \
    X(Intercept,        "intercept",         "Intercept with {}",            "6.72",  PIECE,   open)     \
    X(Avoid,            "avoid",             "Avoid battle with {}",         "6.8",   PIECE,   open)     \
    X(Withdraw,         "withdraw",          "Withdraw to {}",               "6.81",  PLACE,   open)     \
    X(Shelter,          "shelter",           "Put {} inside",                "8.1",   PIECE,   open)     \
    X(ShelterAll,       "shelter-all",       "Put everyone inside",          "8.1",   NOTHING, open)     \
    X(Deploy,           "deploy",            "Deploy {}",                    "7.3",   PIECE,   open)     \
    X(DeployAll,        "deploy-all",        "Deploy all the Militia",       "7.3",   NOTHING, open)     \
    X(Join,             "join",              "Bring {} out to attack",       "8.251", PIECE,   open)     \
    X(JoinAll,          "join-all",          "Bring everyone out",           "8.251", NOTHING, open)     \
    X(Lose,             "lose",              "Lose a step from {}",          "7.6",   PIECE,   open)     \
    X(Eliminate,        "eliminate",         "Eliminate {}",                 nullptr, PIECE,   open)     \
    X(Pick,             "pick",              "Pick {} to go separately",     nullptr, PIECE,   open)     \
    X(Retreat,          "retreat",           "Retreat to {}",                "7.9",   PLACE,   open)     \
    X(RetreatInside,    "retreat-inside",    "Retreat inside",               "8.13",  NOTHING, open)     \
    X(Raid,             "raid",              "Raid {}",                      "10.1",  PLACE,   open)     \
    X(GoHome,           "go-home",           "Go home to {}",                "10.4",  PLACE,   open)     \
    X(Disperse,         "disperse",          "Indians go their own way",     "10.41", NOTHING, open)     \
    X(Stockade,         "stockade",          "Build a stockade at {}",       "5.4",   PLACE,   open)     \
    X(StartFort,        "start-fort",        "Start a fort at {}",           "5.4",   PLACE,   open)     \
    X(FinishFort,       "finish-fort",       "Finish the fort at {}",        "5.4",   PLACE,   open)     \
    X(Demolish,         "demolish",          "Demolish…",                    "5.46",  NOTHING, open)     \
    X(DemolishStockade, "demolish-stockade", "Demolish the stockade at {}",  "5.46",  PLACE,   open)     \
    X(DemolishFort,     "demolish-fort",     "Demolish the fort at {}",      "5.46",  PLACE,   open)     \
    X(RemoveFieldworks, "remove-fieldworks", "Remove the Fieldworks at {}",  "5.46",  PLACE,   open)     \
    X(Place,            "place",             "Place at {}",                  "5.52",  PLACE,   open)     \
    X(Restore,          "restore",           "Restore {}",                   "5.523", PIECE,   open)     \
    X(Raise,            "raise",             "Raise {} units",               "5.51",  TYPE,    open)     \
    X(RestoreAll,       "restore-all",       "Restore {} units",             "5.51",  TYPE,    open)     \
    X(Disband,          "disband",           "Disband a {} unit",            "5.51",  TYPE,    open)     \
    X(Choose,           "choose",            "Choose {}",                    "5.51",  PLACE,   open)     \
    X(Exchange,         "exchange",          "Exchange {}",                  "5.51",  PIECE,   open)     \
    X(Discard,          "discard",           "Discard {}",                   "5.51",  PIECE,   secret)   \
    X(Take,             "take",              "Take {} back",                 "5.22",  PIECE,   open)     \
    X(Bid,              "bid",               "Bid for the {}",               "13.3",  SEAT,    numeric)  \
    X(Accept,           "accept",            "Take the other side",          "14.7",  NOTHING, open)     \
    X(Cancel,           "cancel",            "Cancel",                       nullptr, NOTHING, open)     \
    X(CarryOn,          "carry-on",          "Carry on from there",          nullptr, NOTHING, open)     \
    X(NextToPlay,       "next-to-play",      "{} next",                      "4.0",   SEAT,    open)     \
    X(Score,            "score",             "Score it now",                 "13.2",  NOTHING, open)     \
    X(Scored,           "scored",            "It has been scored",           "13.2",  NOTHING, open)     \
    X(LeaveOut,         "leave-out",         "Leave {} out",                 "5.34",  PIECE,   open)
// clang-format on

#define WW_ENUMERATOR(name, id, label, rule, target, flags) name,
enum class Verb : std::uint8_t { WW_VERBS(WW_ENUMERATOR) };
#undef WW_ENUMERATOR

#define WW_DECLARATION(name, id, label, rule, target, flags)                                                 \
    st_verb{id, label, rule, ST_##target, verbflags::flags},
inline constexpr std::array verbTable{WW_VERBS(WW_DECLARATION)};
#undef WW_DECLARATION
#undef WW_VERBS

using Action = sdk::Action<Verb>;
using Offers = sdk::Offers<Verb>;

} // namespace ww
