#pragma once

#include "types.hpp"

namespace ww {

// One list gives the enumeration and the host's table, so that they cannot fall out of step.
// clang-format off
#define WW_VERBS(X)                                                                                          \
    X(Continue,         "continue",          "Continue",                     nullptr, NOTHING, ST_VERB_RECOVERS) \
    X(Settle,           "settle",            "Apply what follows from the position", nullptr, NOTHING, ST_VERB_RECOVERS) \
    X(Activate,         "activate",          "Activate with {}",             "5.26",  PIECE,   0)            \
    X(BuildStockades,   "build-stockades",   "Build stockades with {}",      "5.26",  PIECE,   0)            \
    X(BuildForts,       "build-forts",       "Build forts with {}",          "5.26",  PIECE,   0)            \
    X(PlayEvent,        "event",             "Play the event {}",            "5.26",  PIECE,   0)            \
    X(Pass,             "pass",              "Pass, and hold the card",      "4.0",   NOTHING, 0)            \
    X(EndPhase,         "end-phase",         "End the Action Phase",         nullptr, NOTHING, 0)            \
    X(Respond,          "respond",           "Play {}",                      "5.56",  PIECE,   0)            \
    X(Decline,          "decline",           "Decline",                      nullptr, NOTHING, ST_VERB_DECLINES) \
    X(Done,             "done",              "Done",                         nullptr, NOTHING, 0)            \
    X(Lead,             "lead",              "Form a force under {}",        "5.32",  PIECE,   0)            \
    X(Single,           "single",            "Activate {} singly",           "5.32",  PIECE,   0)            \
    X(Add,              "add",               "Add {} to the force",          "5.34",  PIECE,   0)            \
    X(AddAll,           "add-all",           "Take everyone",                "5.34",  NOTHING, 0)            \
    X(Begin,            "begin",             "Go next with {}",              "5.33",  PIECE,   0)            \
    X(March,            "march",             "Move instead",                 nullptr, NOTHING, 0)            \
    X(Move,             "move",              "Move to {}",                   "6.1",   PLACE,   0)            \
    X(Infiltrate,       "infiltrate",        "Infiltrate {}",                "6.6",   PLACE,   0)            \
    X(Sail,             "sail",              "Sail to {}",                   "6.4",   PLACE,   0)            \
    X(Land,             "land",              "Land at {}",                   "6.431", PLACE,   0)            \
    X(Drop,             "drop",              "Leave {} here",                "6.1",   PIECE,   0)            \
    X(Stop,             "stop",              "Stop here",                    nullptr, NOTHING, 0)            \
    X(Attack,           "attack",            "Attack here",                  "8.25",  NOTHING, 0)            \
    X(Siege,            "siege",             "Roll on the Siege Table",      "8.231", NOTHING, 0)            \
    X(Assault,          "assault",           "Assault",                      "9.1",   NOTHING, 0)            \
    X(Intercept,        "intercept",         "Intercept with {}",            "6.72",  PIECE,   0)            \
    X(Avoid,            "avoid",             "Avoid battle with {}",         "6.8",   PIECE,   0)            \
    X(Withdraw,         "withdraw",          "Withdraw to {}",               "6.81",  PLACE,   0)            \
    X(Shelter,          "shelter",           "Put {} inside",                "8.1",   PIECE,   0)            \
    X(ShelterAll,       "shelter-all",       "Put everyone inside",          "8.1",   NOTHING, 0)            \
    X(Deploy,           "deploy",            "Deploy {}",                    "7.3",   PIECE,   0)            \
    X(DeployAll,        "deploy-all",        "Deploy all the Militia",       "7.3",   NOTHING, 0)            \
    X(Join,             "join",              "Bring {} out to attack",       "8.251", PIECE,   0)            \
    X(JoinAll,          "join-all",          "Bring everyone out",           "8.251", NOTHING, 0)            \
    X(Lose,             "lose",              "Take a step from {}",          "7.6",   PIECE,   0)            \
    X(Eliminate,        "eliminate",         "Eliminate {}",                 nullptr, PIECE,   0)            \
    X(Pick,             "pick",              "Pick {} to go separately",     nullptr, PIECE,   0)            \
    X(Retreat,          "retreat",           "Retreat to {}",                "7.9",   PLACE,   0)            \
    X(RetreatInside,    "retreat-inside",    "Retreat inside",               "8.13",  NOTHING, 0)            \
    X(Raid,             "raid",              "Raid {}",                      "10.1",  PLACE,   0)            \
    X(GoHome,           "go-home",           "Go home to {}",                "10.4",  PLACE,   0)            \
    X(Disperse,         "disperse",          "Indians go their own way",     "10.41", NOTHING, 0)            \
    X(Stockade,         "stockade",          "Build a stockade at {}",       "5.4",   PLACE,   0)            \
    X(StartFort,        "start-fort",        "Start a fort at {}",           "5.4",   PLACE,   0)            \
    X(FinishFort,       "finish-fort",       "Finish the fort at {}",        "5.4",   PLACE,   0)            \
    X(Demolish,         "demolish",          "Demolish…",                    "5.46",  NOTHING, 0)            \
    X(DemolishStockade, "demolish-stockade", "Demolish the stockade at {}",  "5.46",  PLACE,   0)            \
    X(DemolishFort,     "demolish-fort",     "Demolish the fort at {}",      "5.46",  PLACE,   0)            \
    X(RemoveFieldworks, "remove-fieldworks", "Remove the Fieldworks at {}",  "5.46",  PLACE,   0)            \
    X(Cancel,           "cancel",            "Cancel",                       nullptr, NOTHING, 0)
// clang-format on

#define WW_ENUMERATOR(name, id, label, rule, target, flags) name,
enum class Verb : std::uint8_t { WW_VERBS(WW_ENUMERATOR) };
#undef WW_ENUMERATOR

#define WW_DECLARATION(name, id, label, rule, target, flags) st_verb{id, label, rule, ST_##target, flags},
inline constexpr std::array verbTable{WW_VERBS(WW_DECLARATION)};
#undef WW_DECLARATION
#undef WW_VERBS

using Action = sdk::Action<Verb>;
using Offers = sdk::Offers<Verb>;

} // namespace ww
