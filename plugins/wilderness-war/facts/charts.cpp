#include "facts/charts.hpp"

namespace ww {

RaidChart::RaidChart(const sdk::Chart& chart)
    : id_(chart.id()),
      positions_{chart.column("stockade"), chart.column("cultivated")},
      rows_(chart.rowScale()) {
    const auto read = [&](int row, int column) -> Result {
        const std::string_view cell = chart.text(row, column);
        const auto losses = sdk::parseInteger(cell.substr(cell.find('/') + 1));
        if (!losses || !(cell.starts_with("success/") || cell.starts_with("failure/")))
            throw chart.badCell(row, column, "success/STEPS or failure/STEPS");
        return {cell.starts_with("success/"), *losses};
    };
    for (int row = 0; row <= rows_.last(); ++row)
        cells_.push_back({read(row, positions_[Stockade]), read(row, positions_[Cultivated])});
}

Charts::Charts(const sdk::Module& module)
    : combatColumns(sdk::Chart(module, "combat").columnScale()),
      combat({module, "combat"}, combatColumns.last() + 1),
      siege({module, "siege"}),
      raid({module, "raid"}),
      suddenDeath({module, "sudden-death"}, 2) {
    if (combatColumns.last() >= 100)
        throw sdk::ModuleError(sdk::refOf(sdk::Chart(module, "combat").id()),
                               "the rules take at most 100 columns");

    const sdk::Chart provincials(module, "provincial-limits");
    for (const auto& [level, row] : {std::pair{Assemblies::Reluctant, "reluctant"},
                                     {Assemblies::Supportive, "supportive"},
                                     {Assemblies::Enthusiastic, "enthusiastic"}})
        provincialLimits[level] = {
            {provincials.number(provincials.row(row), provincials.column("northern")),
             provincials.number(provincials.row(row), provincials.column("southern"))}};

    const sdk::Chart modifier(module, "modifiers");
    modifiers = {.noWoodsmen = modifier.figure("no-woodsmen"),
                 .noRegulars = modifier.figure("no-regulars"),
                 .landing = modifier.figure("landing"),
                 .stockade = modifier.figure("stockade"),
                 .coehorns = modifier.figure("coehorns"),
                 .raidingRangers = modifier.figure("raiding-rangers"),
                 .raidedMilitia = modifier.figure("raided-militia"),
                 .fieldworksShift = modifier.figure("fieldworks-shift"),
                 .assaultShift = modifier.figure("assault-shift")};

    const sdk::Chart limit(module, "limits");
    limits = {.boatAllowance = limit.figure("boat-allowance"),
              .foulWeatherAllowance = limit.figure("foul-weather-allowance"),
              .navalCardValue = limit.figure("naval-card-value"),
              .reactionRoll = limit.figure("reaction-roll"),
              .fortCapacity = limit.figure("fort-capacity"),
              .fortAssaultLevel = limit.figure("fort-assault-level"),
              .fortressAssaultLevel = limit.figure("fortress-assault-level"),
              .winterShelter = limit.figure("winter-shelter"),
              .unitsWorthAPoint = limit.figure("units-worth-a-point"),
              .militiaAgainstRaids = limit.figure("militia-against-raids")};

    const sdk::Chart worth(module, "victory-points");
    points = {.fortress = worth.figure("fortress"),
              .fort = worth.figure("fort"),
              .stockade = worth.figure("stockade"),
              .keySpace = worth.figure("key-space"),
              .battle = worth.figure("battle"),
              .massacre = worth.figure("massacre"),
              .demolition = worth.figure("demolition")};

    const sdk::Chart hand(module, "hand-sizes");
    handSizes = {.usual = hand.figure("usual"),
                 .britishAfterPitt = hand.figure("british-after-pitt"),
                 .frenchAfterRevolution = hand.figure("french-after-revolution"),
                 .frenchAfterQuiberon = hand.figure("french-after-quiberon")};
}

} // namespace ww
