#pragma once

#include "facts/cards.hpp"

namespace ww {

// Each option and its id in the module, whose options.xml says what it does. A module may leave any out.
// clang-format off
#define WW_OPTIONS(X)                                                                                 \
    X(Bidding,                      "bidding")                                                        \
    X(Auction,                      "auction")                                                        \
    X(DrawsToFrench,                "draws-to-french")                                                \
    X(SkipWindows,                  "skip-windows")                                                   \
    X(PittAndRevolution,            "pitt-and-revolution")                                            \
    X(RaidsCostMilitia,             "raids-cost-militia")                                             \
    X(RegularsCostVp,               "regulars-cost-vp")                                               \
    X(BesiegedSurrender,            "besieged-surrender")                                             \
    X(FrenchAcadians,               "french-acadians")                                                \
    X(BritishCardSwap,              "british-card-swap")                                              \
    X(MassacreNeedsCapture,         "massacre-needs-capture")                                         \
    X(FieldworksNeedDefenders,      "fieldworks-need-defenders")                                      \
    X(BlockhousesOneRaid,           "blockhouses-one-raid")                                           \
    X(SchoonerNeedsUnbesieged,      "schooner-needs-unbesieged")                                      \
    X(AlliancesNeedUnbesiegedForts, "alliances-need-unbesieged-forts")                                \
    X(MohawksRestoreAnywhere,       "mohawks-restore-anywhere")                                       \
    X(BritishPickDispersed,         "british-pick-dispersed")                                         \
    X(RegularsWithoutLimit,         "regulars-without-limit")                                         \
    X(FrenchRegularsSplit,          "french-regulars-split")                                          \
    X(QuiberonBarsSquadrons,        "quiberon-bars-squadrons")                                        \
    X(QuiberonEndsFrenchNavy,       "quiberon-ends-french-navy")                                      \
    X(NoIdleEvents,                 "no-idle-events")
// clang-format on

#define WW_ENUMERATOR(name, id) name,
enum class Option : std::uint8_t { WW_OPTIONS(WW_ENUMERATOR) };
#undef WW_ENUMERATOR

#define WW_DECLARATION(name, id) id,
inline constexpr std::array optionIds{WW_OPTIONS(WW_DECLARATION)};
#undef WW_DECLARATION
#undef WW_OPTIONS

struct OptionTerms {
    sdk::OptionId id = sdk::OptionId::None;
    Pieces cards; ///< those it concerns
    int fromYear = 0;
    int untilYear = 0;
    int points = 0; ///< what it costs, or the highest bid
};

struct Options {
    Options(const sdk::Module& module, const Cards& cards);

    const OptionTerms& operator[](Option option) const { return terms[option]; }

    ArrayBy<Option, OptionTerms, optionIds.size()> terms;
    // Only in a module that offers bidding or the auction.
    TrackId sidesSettled = TrackId::None;
    PerSide<sdk::PropertyId> bidFor; ///< held by the seat that bids
};

} // namespace ww
