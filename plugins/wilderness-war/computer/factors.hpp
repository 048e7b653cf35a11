#pragma once

#include "types.hpp"

#include <span>

namespace ww::ai {

/// Why a play is good: it raises a factor of the side's own, or lowers one of the enemy's.
enum class Motive : std::uint8_t {
    None,
    Points,
    Raids,
    Troops,
    Works,
    Cards,
    Attack,
    Gathering,
    Supply,
    Winter
};

// Each factor of a side's standing: its id, the weight that tuning starts from, in VP, how far off that may
// be, and its motive. appraisal.cpp and prospects.cpp measure them.
// clang-format off
#define WW_FACTORS(X)                                               \
    X(Lead,         "lead",          1,      0,     Points)         \
    X(RaidPoints,   "raid-points",   1,      0.2,   Raids)          \
    X(Objectives,   "objectives",    0.35,   0.3,   Points)         \
    X(Regulars,     "regulars",      0.12,   0.04,  Troops)         \
    X(Provincials,  "provincials",   0.08,   0.03,  Troops)         \
    X(DrilledUnits, "drilled-units", 0.14,   0.05,  Troops)         \
    X(Woodsmen,     "woodsmen",      0.13,   0.05,  Troops)         \
    X(Indians,      "indians",       0.07,   0.03,  Troops)         \
    X(Militia,      "militia",       0.04,   0.02,  Troops)         \
    X(Generals,     "generals",      0.18,   0.08,  Troops)         \
    X(Assemblies,   "assemblies",    0.25,   0.15,  Troops)         \
    X(Stockades,    "stockades",     0,      0.05,  Works)          \
    X(Forts,        "forts",         0.18,   0.12,  Works)          \
    X(Foundations,  "foundations",   0.08,   0.04,  Works)          \
    X(Fieldworks,   "fieldworks",    0.1,    0.05,  Works)          \
    X(Garrisons,    "garrisons",     0.05,   0.06,  Works)          \
    X(FirstSiege,   "first-siege",   0.6,    0.2,   Attack)         \
    X(SiegeSoon,    "siege-soon",    0.25,   0.2,   Attack)         \
    X(NextSiege,    "next-siege",    0.25,   0.15,  Attack)         \
    X(OtherSieges,  "other-sieges",  0.35,   0.15,  Attack)         \
    X(FirstQuarry,  "first-quarry",  0.33,   0.18,  Attack)         \
    X(NextQuarry,   "next-quarry",   0.13,   0.12,  Attack)         \
    X(Strike,       "strike",        0.28,   0.15,  Attack)         \
    X(Front,        "front",         0.015,  0.01,  Attack)         \
    X(Caution,      "caution",       0,      0.1,   Attack)         \
    X(MainArmy,     "main-army",     0.02,   0.015, Gathering)      \
    X(Reserves,     "reserves",      0.01,   0.008, Gathering)      \
    X(Command,      "command",       0.15,   0.1,   Gathering)      \
    X(Unsupplied,   "unsupplied",    -0.02,  0.015, Supply)         \
    X(Besieged,     "besieged",      -0.025, 0.025, Supply)         \
    X(Exposed,      "exposed",       -0.15,  0.06,  Winter)         \
    X(RaidersReady, "raiders-ready", 0.07,   0.08,  Raids)          \
    X(RaidersNear,  "raiders-near",  0.01,   0.01,  Raids)          \
    X(Guard,        "guard",         0.14,   0.1,   Raids)          \
    X(Cards,        "cards",         0.11,   0.08,  Cards)          \
    X(HandSize,     "hand-size",     0.55,   0.3,   Cards)          \
    X(CardValues,   "card-values",   0.055,  0.04,  Cards)          \
    X(Responses,    "responses",     0.055,  0.05,  Cards)          \
    X(Campaigns,    "campaigns",     0.08,   0.06,  Cards)          \
    X(Summons,      "summons",       0.3,    0.2,   Cards)          \
    X(Landings,     "landings",      0.2,    0.12,  Cards)
// clang-format on

#define WW_ENUMERATOR(name, id, guess, doubt, motive) name,
enum class Factor : std::uint8_t { WW_FACTORS(WW_ENUMERATOR) };
#undef WW_ENUMERATOR

struct FactorTerms {
    const char* id;
    double guess;
    double doubt;
    Motive motive;
};

#define WW_DECLARATION(name, id, guess, doubt, motive) FactorTerms{id, guess, doubt, Motive::motive},
inline constexpr std::array factorTerms{WW_FACTORS(WW_DECLARATION)};
#undef WW_DECLARATION
#undef WW_FACTORS

using Amounts = ArrayBy<Factor, float, factorTerms.size()>;
using Weights = Amounts;

inline float weighed(const Amounts& amounts, const Amounts& weights) {
    float sum = 0;
    for (std::size_t factor = 0; factor < factorTerms.size(); ++factor)
        sum += amounts.values[factor] * weights.values[factor];
    return sum;
}

constexpr float real(int number) {
    return static_cast<float>(number);
}

} // namespace ww::ai
