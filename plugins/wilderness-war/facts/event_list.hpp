#pragma once

#include <array>
#include <cstdint>

namespace ww {

// Each event, its id in the module, and the terms that a card of it must state.
// clang-format off
#define WW_EVENTS(X)                                                                                  \
    X(Campaign,                "campaign",                  "")                                       \
    X(BastionsRepaired,        "bastions-repaired",         "")                                       \
    X(Surrender,               "surrender",                 "")                                       \
    X(Massacre,                "massacre",                  "")                                       \
    X(Coehorns,                "coehorns",                  "")                                       \
    X(Fieldworks,              "fieldworks",                "")                                       \
    X(Ambush,                  "ambush",                    "")                                       \
    X(Blockhouses,             "blockhouses",               "")                                       \
    X(FoulWeather,             "foul-weather",              "")                                       \
    X(LakeSchooner,            "lake-schooner",             "")                                       \
    X(GeorgeCroghan,           "george-croghan",            "")                                       \
    X(AmphibiousLanding,       "amphibious-landing",        "")                                       \
    X(LouisbourgSquadrons,     "louisbourg-squadrons",      "roll")                                   \
    X(VaudreuilInterferes,     "vaudreuil-interferes",      "")                                       \
    X(NorthernAlliance,        "northern-alliance",         "troops")                                 \
    X(WesternAlliance,         "western-alliance",          "troops")                                 \
    X(IroquoisAlliance,        "iroquois-alliance",         "troops sites leader range")              \
    X(Mohawks,                 "mohawks",                   "troops sites leader range")              \
    X(Cherokees,               "cherokees",                 "troops status-track")                    \
    X(CherokeeUprising,        "cherokee-uprising",         "troops units southern-units status-track")\
    X(TreatyOfEaston,          "treaty-of-easton",          "troops sites range")                     \
    X(IndiansDesert,           "indians-desert",            "units")                                  \
    X(SmallPox,                "small-pox",                 "units full-roll-from")                   \
    X(CourierIntercepted,      "courier-intercepted",       "roll")                                   \
    X(Bigot,                   "bigot",                     "")                                       \
    X(MinisterialCrisis,       "ministerial-crisis",        "events")                                 \
    X(RegimentsDispersed,      "regiments-dispersed",       "")                                       \
    X(StingyAssembly,          "stingy-assembly",           "units")                                  \
    X(ColonialPolitics,        "colonial-politics",         "")                                       \
    X(RaiseProvincials,        "raise-provincials",         "units southern-units")                   \
    X(ColonialRecruits,        "colonial-recruits",         "troops")                                 \
    X(TroopTransports,         "troop-transports",          "troops units")                           \
    X(VictoriesInGermany,      "victories-in-germany",      "troops")                                 \
    X(CallOutMilitias,         "call-out-militias",         "troops units restores")                  \
    X(Rangers,                 "rangers",                   "troops units restores")                  \
    X(LightInfantry,           "light-infantry",            "troops units")                           \
    X(FrenchRegulars,          "french-regulars",           "troops units")                           \
    X(BritishRegulars,         "british-regulars",          "troops units")                           \
    X(Highlanders,             "highlanders",               "troops units")                           \
    X(QuiberonBay,             "quiberon-bay",              "")                                       \
    X(RoyalAmericans,          "royal-americans",           "troops units")                           \
    X(AcadiansExpelled,        "acadians-expelled",         "troops units french-units sites")        \
    X(WilliamPitt,             "william-pitt",              "")                                       \
    X(DiplomaticRevolution,    "diplomatic-revolution",     "")                                       \
    X(IntriguesAgainstShirley, "intrigues-against-shirley", "leader")
// clang-format on

#define WW_ENUMERATOR(name, id, terms) name,
enum class Event : std::uint8_t { WW_EVENTS(WW_ENUMERATOR) None };
#undef WW_ENUMERATOR

struct EventName {
    const char* id;
    const char* terms;
};

#define WW_DECLARATION(name, id, terms) EventName{id, terms},
inline constexpr std::array eventNames{WW_EVENTS(WW_DECLARATION)};
#undef WW_DECLARATION
#undef WW_EVENTS

} // namespace ww
