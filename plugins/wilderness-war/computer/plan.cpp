#include "computer/plan.hpp"

namespace ww::ai {
namespace {

/// No card play comes near it, but an edited position might never end.
constexpr int mostActions = 1'000;

/// Keeps its place in a plan.
class Follower {
public:
    Follower(const Rehearsal& now, const Plan& plan) : now_(now), plan_(plan) {}

    /// For the planner's own decision. Nothing if the plan has no word on it.
    std::optional<Action> next() {
        if (now_.procedures().top<Demolition>() != nullptr && demolished_ > 0)
            return ifLegal(plan_.demolitions[demolished_ - 1]).value_or(Action{Verb::Cancel});
        const std::optional<Action> action = nextDeed();
        const bool ends =
            action &&
            (action->verb == Verb::EndPhase ||
             (action->verb == Verb::Stop && !plan_.orders.empty() && marching_ == &plan_.orders.back()));
        if (!ends || demolished_ == plan_.demolitions.size() || !isLegal({Verb::Demolish}))
            return action;
        ++demolished_;
        return Action{Verb::Demolish};
    }

private:
    std::optional<Action> nextDeed() {
        while (opened_ < plan_.opening.size())
            if (const Action action = plan_.opening[opened_++]; opened_ == 1 || isLegal(action))
                return action;
        const Rehearsal::Procedures& procedures = now_.procedures();
        if (const auto* activation = procedures.top<Activation>())
            return activation->naming ? name() : begin();
        if (const auto* muster = procedures.top<Muster>();
            muster != nullptr && procedures.caller<Activation>() != nullptr)
            return recruit(*muster);
        if (procedures.top<Move>() != nullptr)
            return march();
        return procedures.top<ActionPhase>() != nullptr ? std::optional(Action{Verb::EndPhase})
                                                        : std::nullopt;
    }

    bool isLegal(Action action) const { return !now_.whyNot(action); }
    std::optional<Action> ifLegal(Action action) const {
        return isLegal(action) ? std::optional(action) : std::nullopt;
    }

    const Order* orderFor(PieceId lead) const {
        const auto found =
            std::ranges::find_if(plan_.orders, [&](const Order& order) { return order.force.lead == lead; });
        return found != plan_.orders.end() ? &*found : nullptr;
    }

    std::optional<Action> name() {
        while (named_ < plan_.orders.size())
            if (const Force& force = plan_.orders[named_++].force;
                isLegal(with(force.commanded ? Verb::Lead : Verb::Single, force.lead)))
                return with(force.commanded ? Verb::Lead : Verb::Single, force.lead);
        return ifLegal({Verb::Done});
    }

    std::optional<Action> begin() const {
        for (const Order& order : plan_.orders)
            if (isLegal(with(Verb::Begin, order.force.lead)))
                return with(Verb::Begin, order.force.lead);
        return std::nullopt;
    }

    std::optional<Action> recruit(const Muster& muster) {
        const Order* order = orderFor(muster.commander);
        if (order == nullptr)
            return std::nullopt;
        const Game game = now_.game();
        const Pieces wanted = order->force.pieces - muster.chosen;
        if (std::exchange(mustering_, order) != order)
            takesEveryone_ = wanted.size() > 1 && muster.everyone(game) == order->force.pieces;
        if (wanted.size() > 1 && takesEveryone_ && isLegal({Verb::AddAll}))
            return Action{Verb::AddAll};
        for (const Pieces& layer : {wanted & game.counters.leaders, wanted - game.counters.leaders})
            for (const PieceId piece : layer)
                if (isLegal(with(Verb::Add, piece)))
                    return with(Verb::Add, piece);
        return ifLegal({Verb::Done});
    }

    std::optional<Action> march() {
        const Order* order = orderFor(now_.game().mover().force.lead);
        if (order == nullptr)
            return std::nullopt;
        if (std::exchange(marching_, order) != order)
            stepsTaken_ = 0;
        if (stepsTaken_ < order->steps.size()) {
            if (isLegal(order->steps[stepsTaken_]))
                return order->steps[stepsTaken_++];
            if (isLegal({Verb::March}))
                return Action{Verb::March};
        }
        return ifLegal({Verb::Stop});
    }

    const Rehearsal& now_;
    const Plan& plan_;
    std::size_t opened_ = 0;
    std::size_t named_ = 0;
    std::size_t demolished_ = 0;
    const Order* mustering_ = nullptr;
    bool takesEveryone_ = false;
    const Order* marching_ = nullptr;
    std::size_t stepsTaken_ = 0;
};

} // namespace

void carryOut(const Lore& lore, Rehearsal& rehearsal, const Plan& plan, Until until) {
    const SeatId planner = rehearsal.actor();
    Follower follower(rehearsal, plan);
    SeatId actor = planner;
    for (int taken = 0; actor != SeatId::None && taken < mostActions; ++taken, actor = rehearsal.actor()) {
        const std::optional<Action> planned = actor == planner ? follower.next() : std::nullopt;
        const bool enemyMoves = actor != planner && rehearsal.procedures().top<Move>() != nullptr;
        if (!planned && (rehearsal.procedures().atRest() || (enemyMoves && until == Until::EnemyMoves)))
            return;
        rehearsal.act(planned ? *planned : byHabit(lore, rehearsal, rehearsal.offered()));
    }
}

std::vector<Action> sureActionsOf(const Lore& lore, Rehearsal rehearsal, const Plan& plan) {
    const SeatId planner = rehearsal.actor();
    Follower follower(rehearsal, plan);
    std::vector<Action> steps;
    while (rehearsal.chancesTaken() == 0 && rehearsal.actor() != SeatId::None &&
           std::ssize(steps) < mostActions) {
        std::optional<Action> action = Action{Verb::Decline};
        if (rehearsal.actor() == planner) {
            action = follower.next();
            if (!action)
                break;
            steps.push_back(*action);
        } else if (rehearsal.whyNot(*action)) {
            break;
        }
        rehearsal.act(*action);
    }
    if (steps.empty())
        steps.push_back(byHabit(lore, rehearsal, rehearsal.offered()));
    return steps;
}

} // namespace ww::ai
