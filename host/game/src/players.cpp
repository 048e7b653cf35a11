#include "game/players.hpp"

namespace sandtable {

Action playAtRandom(const Decision& decision, Random& random) {
    return decision.actions[random.below(decision.actions.size())];
}

Action playPurposefully(const Decision& decision, Random& random) {
    const std::vector<st_weighed> weighed =
        decision.rules.weigh(decision.table, decision.state, decision.seat, decision.actions);
    std::size_t total = 0;
    for (const st_weighed& action : weighed)
        total += action.weight;
    if (total == 0)
        return playAtRandom(decision, random);

    std::size_t chosen = 0;
    for (std::size_t ticket = random.below(total); ticket >= weighed[chosen].weight; ++chosen)
        ticket -= weighed[chosen].weight;
    return decision.actions[chosen];
}

int pickSmallNumber(st_range range, Random& random) {
    int number = range.least;
    while (number < range.most && random.below(2) == 0)
        ++number;
    return number;
}

} // namespace sandtable
