#include "game/players.hpp"

#include "game/order_sheet.hpp"
#include "module/text.hpp"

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

std::string ordersAtRandom(const Decision& decision, Random& random) {
    constexpr int mostSteps = 20;
    const auto& [rules, table, state, seat, actions, undisturbed] = decision;
    std::vector<std::string> lines;
    for (OrderSheet::Choice choice : rules.composeOrder(table, state, seat, "").choices) {
        for (int step = 0; choice.order.empty(); ++step) {
            const auto next = rules.composeOrder(table, state, seat, choice.draft).choices;
            if (next.empty() || step == mostSteps)
                throw Error("dead end: the draft \"{}\" leads to no order", choice.draft);
            choice = next[random.below(next.size())];
        }
        lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(random.below(lines.size() + 1)),
                     choice.order);
    }
    std::string kept;
    for (const auto& order :
         rules.readOrders(table, state, sdk::audienceOf(seat), joinWords(lines, "\n")).orders)
        if (order.fate == ST_FATE_GIVEN)
            kept += order.text + '\n';
    if (kept.empty() && !lines.empty())
        throw Error("none of the orders that were offered can be read, such as \"{}\"", lines.front());
    return kept;
}

int pickSmallNumber(st_range range, Random& random) {
    int number = range.least;
    while (number < range.most && random.below(2) == 0)
        ++number;
    return number;
}

} // namespace sandtable
