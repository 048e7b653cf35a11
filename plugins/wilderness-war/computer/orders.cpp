#include "computer/orders.hpp"

#include "computer/forces.hpp"
#include "computer/paths.hpp"
#include "computer/promise.hpp"

namespace ww::ai {
namespace {

/// Writes orders by trying each mover on a table that is then thrown away.
class Staff {
public:
    Staff(Situation& situation, Game& game, Side side, int most)
        : game_(game), side_(side), most_(most), promise_(situation, side) {}

    void considerFreePieces(const Pieces& free, int cardValue) {
        // With little time, only armies and raiders are worth a look.
        constexpr int fewOrders = 60;
        for (const PlaceId space : game_.where(free))
            for (const Detachment& detachment : detachmentsOf(game_, free & game_.at(space), cardValue))
                if (most_ > fewOrders || (detachment.force.commanded && detachment.likelihood > 0.7F)) {
                    game_.mover() = {.force = detachment.force};
                    considerMover(detachment);
                }
    }

    void considerNamed(const Activation& activation) {
        for (const PieceId lead : activation.waiting(game_)) {
            const Force* named = std::ranges::find(activation.forces, lead, &Force::lead);
            game_.mover() = {.force = named != activation.forces.end() ? *named : Force{lead, {lead}}};
            considerMover({game_.mover().force});
        }
    }

    void considerMover(const Detachment& detachment) {
        const PlaceId space = game_.moverSpace();
        const Body body = Body::of(game_, space, game_.company());
        if (body.besieged || game_.hostileTo(side_).contains(space))
            add(detachment, space, {{Verb::Attack}}, promise_.of(body, space));
        if (body.besieged)
            return;
        if (detachment.force.commanded &&
            (game_.markers().sieges & game_.strongholds(enemyOf(side_))).contains(space) &&
            !std::ranges::any_of(orders_, [&](const Order& order) {
                return order.force.lead == detachment.force.lead && order.goal == space;
            })) {
            add(detachment, space, {{Verb::Siege}}, 5);
            if (game_.siegeLevel(space) >= assaultLevel(game_, space))
                add(detachment, space, {{Verb::Assault}}, 4);
        }

        const Paths paths(game_);
        addMarches(detachment, body, paths, paths.goals(), {});
        const PieceId guide =
            (game_.hand(side_) & game_.cards.copies[Event::GeorgeCroghan] & game_.cards.eventOpenTo[side_])
                .first();
        if (guide != PieceId::None && body.isArmy() && body.auxiliaries == 0 &&
            game_.mover().route.steps == 0 && !std::exchange(game_.mover().croghan, true)) {
            const Paths guided(game_);
            addMarches(detachment, body, guided, guided.goals() - paths.goals(),
                       {{Verb::Respond, sdk::indexOf(guide)}});
        }
    }

    std::vector<Order> best() {
        std::ranges::sort(orders_, std::greater(), [](const Order& order) {
            return std::tuple(order.promise, order.force.lead, order.goal);
        });
        orders_.resize(std::min(orders_.size(), static_cast<std::size_t>(most_)));
        return std::move(orders_);
    }

private:
    void addMarches(const Detachment& detachment, const Body& body, const Paths& paths, const Spaces& goals,
                    const std::vector<Action>& first) {
        std::vector<std::pair<float, PlaceId>> ranked;
        for (const PlaceId goal : goals)
            ranked.emplace_back(promise_.of(body, goal), goal);
        std::ranges::sort(ranked, std::greater());
        ranked.resize(std::min(ranked.size(), static_cast<std::size_t>(2 + (most_ / 12))));
        // Each further goal of one mover counts for less, so that every mover has a turn.
        float share = detachment.likelihood;
        for (const auto& [promise, goal] : ranked) {
            std::vector<Action> steps = paths.stepsTo(goal);
            steps.insert(steps.begin(), first.begin(), first.end());
            add(detachment, goal, std::move(steps), promise * share);
            share *= 0.85F;
        }
    }

    void add(const Detachment& detachment, PlaceId goal, std::vector<Action> steps, float promise) {
        const Force& force = detachment.force;
        const bool bySea = steps.back().verb == Verb::Sail || steps.back().verb == Verb::Land;
        const int value = force.commanded ? std::max(game_.counters[force.lead].initiative,
                                                     bySea ? game_.charts.limits.navalCardValue : 1)
                                          : 1;
        orders_.push_back({force, goal, std::move(steps), value, promise, detachment.twins});
    }

    Game& game_;
    Side side_;
    int most_;
    Promise promise_;
    std::vector<Order> orders_;
};

} // namespace

std::vector<Order> ordersFor(Situation& situation, Rehearsal rehearsal, int cardValue, int most) {
    const Side side = sideOf(rehearsal.actor());
    std::vector<Order> orders;
    rehearsal.play([&](Game& game, const Rehearsal::Procedures& procedures) {
        situation.read(game);
        Staff staff(situation, game, side, most);
        if (procedures.atRest()) {
            game.phase() = {.side = side, .forcesMaySail = cardValue >= game.charts.limits.navalCardValue};
            staff.considerFreePieces(game.onMap(side) - game.counters.militia, cardValue);
        } else if (const auto* activation = procedures.top<Activation>()) {
            staff.considerNamed(*activation);
            if (activation->naming)
                staff.considerFreePieces(activation->unnamed(game), activation->campaign
                                                                        ? std::numeric_limits<int>::max()
                                                                        : activation->value);
        } else if (procedures.top<Move>() != nullptr && game.moverSpace() != PlaceId::None) {
            staff.considerMover({game.mover().force});
        }
        orders = staff.best();
    });
    return orders;
}

} // namespace ww::ai
