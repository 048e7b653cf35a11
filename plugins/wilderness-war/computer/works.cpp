#include "computer/works.hpp"

namespace ww::ai {
namespace {

/// The works that the enemy could take with his next card, once the plan is carried out.
Spaces worksAtRisk(Situation& situation, const Game& game, Side side) {
    if (game.table().finished())
        return {};
    situation.read(game);
    Spaces atRisk;
    for (const Body& body : situation.bodies(enemyOf(side)))
        if (body.hasDrilled && !body.besieged) {
            const Atlas::Marches& marches = situation.marches(body.at, enemyOf(side));
            const Spaces works =
                game.markers().stockades[side] | (body.isArmy() ? game.markers().forts[side] : Spaces{});
            atRisk |= works.where([&](PlaceId space) {
                return marches.playsTo(space) <= 1 && situation.at(space, side).strength < body.strength;
            });
        }
    return atRisk;
}

} // namespace

std::vector<Candidate> tryBuilding(Canvass& canvass, Verb use) {
    if (!canvass.isOffered(use))
        return {};
    const Game& game = canvass.game;
    const Action play = with(use, canvass.cheapest(1));
    std::vector<Action> sites = canvass.choicesAfter(play);
    // Where troops stand comes first, for there a stockade may open a supply line.
    std::ranges::sort(sites, std::greater(), [&](Action site) {
        return std::tuple(game.withDrilled(canvass.side).contains(site.place()) &&
                              !game.map.cultivated.contains(site.place()),
                          -canvass.ground.bench().lore().movesToRaid(enemyOf(canvass.side), site.place()),
                          game.map[site.place()].adjacent.overlaps(game.map.all - game.map.cultivated),
                          site.target);
    });
    sites.resize(std::min(sites.size(), 3 + static_cast<std::size_t>(canvass.budget / 40)));

    std::vector<Plan> plans;
    plans.reserve(sites.size());
    for (const Action site : sites)
        plans.push_back({{play, site, {Verb::Done}}});
    std::vector<Candidate> found = canvass.tried(std::exchange(plans, {}));
    canvass.sortByGain(found);
    const int most = std::min(canvass.highestValue(canvass.targetsOf(use)), static_cast<int>(found.size()));
    for (int value = 2; value <= most; ++value) {
        Plan& plan = plans.emplace_back(canvass.withCard(use, value));
        for (const Candidate& site : std::span(found).first(static_cast<std::size_t>(value)))
            plan.opening.push_back(site.plan.opening[1]);
        plan.opening.push_back({Verb::Done});
    }
    append(found, canvass.tried(std::move(plans)));
    return found;
}

std::vector<Candidate> tryDemolitions(Canvass& canvass, std::span<const Candidate> ranked) {
    constexpr float reluctance = 0.1F;
    const auto few = static_cast<std::size_t>(std::min(6, 1 + (canvass.budget / 150)));
    Bench& bench = canvass.ground.bench();
    std::vector<Plan> plans;
    for (const Candidate& leading : ranked.first(std::min(ranked.size(), few))) {
        const Rehearsal outcome = canvass.ground.outcomeOf(leading.plan, 0, bench);
        const Game game = outcome.game();
        for (const PlaceId space : worksAtRisk(bench.appraiser.situation, game, canvass.side))
            plans.emplace_back(leading.plan).demolitions = {
                {game.strongholds().contains(space) ? Verb::DemolishFort : Verb::DemolishStockade,
                 sdk::indexOf(space)}};
    }
    std::vector<Candidate> candidates = canvass.tried(std::move(plans));
    for (Candidate& candidate : candidates)
        candidate.bias -= reluctance;
    return candidates;
}

} // namespace ww::ai
