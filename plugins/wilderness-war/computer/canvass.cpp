#include "computer/canvass.hpp"

namespace ww::ai {
namespace {

PieceId cardOf(const Plan& plan) {
    return plan.opening.empty() ? PieceId::None : plan.opening.front().piece();
}

} // namespace

Canvass::Canvass(Ground& where, int positions)
    : ground(where),
      budget(positions),
      game(where.start().game()),
      side(sideOf(where.start().actor())),
      offered_(where.start().offered()),
      cards_(targetsOf(Verb::Activate)) {
    for (const PieceId card : cards_)
        worths_[card] = ground.bench().appraiser.worthOfCard(game, side, card);
    idle_ = plainWorth(tried({withCard(Verb::Activate, 1)}).front());
}

std::vector<Candidate> Canvass::priceEvents() {
    constexpr float usualGain = 0.15F;    // from any card's value
    constexpr float keptForLater = 0.75F; // of an event's worth, by playing it later in the season
    const auto mostChoices = static_cast<std::size_t>(budget / 100);
    std::vector<Plan> plans;
    for (const PieceId card : targetsOf(Verb::PlayEvent) - game.cards.copies[Event::Campaign]) {
        const Action play = with(Verb::PlayEvent, card);
        plans.push_back({{play}});
        if (const auto choices = mostChoices > 0 ? choicesAfter(play) : std::vector<Action>();
            choices.size() > 1)
            for (const Action choice : std::span(choices).first(std::min(choices.size(), mostChoices)))
                plans.push_back({{play, choice}});
    }
    std::vector<Candidate> events = tried(std::move(plans));
    for (const Candidate& event : events) {
        float& premium = premiums_[cardOf(event.plan)];
        premium = std::max(premium, keptForLater * (gainOf(event) - usualGain));
    }
    if (cards_.size() == 1)
        premiums_ = {};
    for (Candidate& event : events)
        charge(event);
    return events;
}

Pieces Canvass::targetsOf(Verb verb) const {
    Pieces targets;
    for (const Action action : offered_)
        if (action.verb == verb)
            targets.insert(action.piece());
    return targets;
}

std::vector<Action> Canvass::choicesAfter(Action action) const {
    Rehearsal after = ground.start();
    after.act(action);
    if (after.actor() != seatOf(side) || after.procedures().atRest())
        return {};
    std::vector<Action> choices = after.offered();
    std::erase_if(choices, [](Action choice) {
        return choice.verb == Verb::Demolish || choice.verb == Verb::Done || choice.verb == Verb::EndPhase;
    });
    return choices;
}

int Canvass::highestValue(const Pieces& cards) const {
    constexpr int mostThatIsPlanned = 9;
    int value = 0;
    for (const PieceId card : cards)
        value = std::max(value, game.cards[card].value);
    return std::min(value, mostThatIsPlanned);
}

PieceId Canvass::cheapest(int value) const {
    PieceId best = PieceId::None;
    for (const PieceId card : cards_)
        if (std::max(1, game.cards[card].value) >= value &&
            (best == PieceId::None || worths_[card] + premiums_[card] < worths_[best] + premiums_[best]))
            best = card;
    return best;
}

Plan Canvass::withCard(Verb use, int value, std::vector<Order> orders) const {
    Plan plan{.orders = std::move(orders)};
    if (const PieceId card = cheapest(value); card != PieceId::None)
        plan.opening.push_back(with(use, card));
    return plan;
}

std::vector<Candidate> Canvass::tried(std::vector<Plan> plans) {
    std::vector<Candidate> candidates;
    for (Plan& plan : plans)
        if (!plan.opening.empty() || cards_.empty())
            candidates.push_back({std::move(plan)});
    ground.tryOut(candidates, fairTrials, true);
    for (Candidate& candidate : candidates)
        charge(candidate);
    return candidates;
}

void Canvass::sortByGain(std::vector<Candidate>& candidates) const {
    for (Candidate& candidate : candidates)
        candidate.bias = gainOf(candidate) - candidate.soberMean();
    rank(candidates);
    for (Candidate& candidate : candidates)
        charge(candidate);
}

float Canvass::plainWorth(const Candidate& candidate) const {
    const PieceId card = cardOf(candidate.plan);
    return candidate.soberMean() + (card == PieceId::None ? 0 : worths_[card]);
}

void Canvass::charge(Candidate& candidate) const {
    constexpr float friction = 0.004F; // so that no piece is moved for nothing
    const PieceId card = cardOf(candidate.plan);
    candidate.bias = -(card == PieceId::None ? 0 : premiums_[card]) -
                     (friction * static_cast<float>(candidate.plan.orders.size()));
}

} // namespace ww::ai
