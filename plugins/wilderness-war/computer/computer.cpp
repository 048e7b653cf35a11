#include "computer/computer.hpp"

#include "computer/deliberation.hpp"
#include "computer/reasons.hpp"

#include <map>

namespace ww::ai {
namespace {

/// By level.
constexpr std::array styles{Style{.positions = 400, .foresight = 0, .whim = 1.2F},
                            Style{.positions = 130'000, .foresight = 1, .whim = 0},
                            Style{.positions = 500'000, .foresight = 2, .whim = 0}};

} // namespace

Computer::Computer(const Facts& facts) : map_(&facts.map), lore_(facts) {
    static const std::map<std::string_view, float> tuned{
#include "computer/weights.inc"
    };
    for (const auto& [id, guess, doubt, motive] : factorTerms)
        factors_.push_back({id, tuned.contains(id) ? tuned.at(id) : static_cast<float>(guess),
                            static_cast<float>(guess), static_cast<float>(doubt)});
}

void Computer::measure(const Game& game, SeatId seat, std::span<float> amounts) const {
    Situation situation(lore_, *map_);
    const Side side = sideOf(seat);
    PerSide<Amounts> both = measureTable(situation, game, side);
    for (const PieceId card : game.table().finished() ? Pieces{} : game.hand(side))
        measureCard(game, side, card, both[side]);
    std::ranges::transform(both[side].values, both[enemyOf(side)].values, amounts.begin(), std::minus());
}

sdk::Advice<Verb> Computer::think(const Thinking& thinking) const {
    constexpr float fewestPositions = 100;
    Style style = styles.at(sdk::slotOf(thinking.level()));
    style.positions = static_cast<int>(std::max(fewestPositions, real(style.positions) * thinking.effort()));

    Council council(thinking, lore_, *map_);
    if (council.start().procedures().top<SealedBids>() != nullptr &&
        !council.start().whyNot({Verb::Bid, sdk::indexOf(thinking.seat())}))
        return {{{Verb::Bid, sdk::indexOf(thinking.seat())}}, "Keep your own side, and pay nothing for it."};
    const std::vector<Candidate> candidates = deliberate(council, style, thinking.seed());
    sdk::Advice<Verb> advice{sureActionsOf(lore_, council.start(), candidates.front().plan),
                             thinking.wantsReason() ? reasonFor(council, candidates) : ""};
    council.carryOn();
    return advice;
}

} // namespace ww::ai
