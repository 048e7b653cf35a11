#include "previews.hpp"

#include <map>

namespace millford {
namespace {

constexpr int dieSides = 6;

/// A way to a hex, and the game on arriving there.
struct Trail {
    Rehearsal rehearsal;
    int points;
    std::vector<PlaceId> hexes{};
};

/// The way that leaves the most points, to each hex. Taking the offered steps, it needs to know no rule.
std::map<PlaceId, Trail> trailsFrom(PlaceId start, const Trail& soFar) {
    std::map<PlaceId, Trail> best{{start, soFar}};
    for (Hexes improved{start}; improved.any();) {
        const Trail& trail = best.at(improved.first());
        improved.erase(improved.first());
        if (trail.rehearsal.procedures().top<Advance>() == nullptr)
            continue;
        for (const Action action : trail.rehearsal.offered()) {
            if (action.verb != Verb::Move)
                continue;
            const int points = trail.points - std::max(0, trail.rehearsal.game().facts[action.place()].cost);
            if (best.contains(action.place()) && best.at(action.place()).points >= points)
                continue;
            Trail longer{trail.rehearsal, points, trail.hexes};
            longer.rehearsal.act(action);
            longer.hexes.push_back(action.place());
            best.insert_or_assign(action.place(), std::move(longer));
            improved.insert(action.place());
        }
    }
    return best;
}

sdk::Forecast attackOdds(const Game& game, PieceId attacker, Action attack) {
    const PieceId defender = attack.piece();
    const sdk::Modifiers modifiers = attackModifiers(game, attacker, defender);
    const SeatId enemy = game.table().ownerOf(defender);
    sdk::Forecast forecast{"attack", sdk::Message("Attack on {}", defender).citing("3"),
                           game.table().placeOf(defender), sdk::stepOf(attack)};
    forecast.sides = {{game.onTurn(), Units{attacker}, "Attacks", modifiers, game.facts.attack.column()},
                      {enemy, Units{defender}, "Defends"}};

    std::map<int, int> counts;
    for (int die = 1; die <= dieSides; ++die)
        ++counts[std::clamp<int>(game.facts.attack.result(die + modifiers.sum()), Holds, LossAndRetreat)];
    for (const auto& [outcome, chances] : counts)
        forecast.outcomes.push_back({"outcome-" + std::to_string(outcome),
                                     "Result",
                                     outcomeNames.at(static_cast<std::size_t>(outcome)),
                                     {chances, dieSides},
                                     outcome == Holds ? enemy : game.onTurn()});
    return forecast;
}

sdk::Marks objectives(const Game& game) {
    sdk::Marks drawn;
    for (const PlaceId hex : game.facts.objectives)
        drawn.marks.push_back({.place = hex,
                               .text = {"{} wins by ending a round in {}.", game.facts.red, hex},
                               .seat = game.facts.red,
                               .label = "Goal",
                               .pieces = game.unitsAt(hex)});
    drawn.lines.emplace_back("This is round {} of {}.", game.table().track(game.facts.round),
                             game.facts.roundsByScenario.at(sdk::slotOf(game.table().scenario())));
    return drawn;
}

} // namespace

sdk::Reach Previews::routes(const Rehearsal& now, const sdk::RouteRequest& request) {
    const auto* advance = now.procedures().top<Advance>();
    if (advance == nullptr || !now.game().onBoard(advance->unit))
        return {};
    sdk::Reach reach{.from = now.game().table().placeOf(advance->unit), .pieces = Units{advance->unit}};
    std::map<PlaceId, Trail> trails = trailsFrom(reach.from, {now, advance->points});
    for (const auto& [hex, leave] : request.via) {
        if (!trails.contains(hex))
            return {.refusal = sdk::Message("The waypoint {} is out of reach.", hex).citing("2")};
        trails = trailsFrom(hex, trails.at(hex));
    }
    for (const auto& [hex, trail] : trails) {
        if (trail.hexes.empty())
            continue;
        reach.routes.push_back({hex, {"Points left: {}", trail.points}, trail.hexes});
        for (const PlaceId entered : trail.hexes)
            reach.routes.back().steps.push_back(sdk::stepOf(Action{Verb::Move, sdk::indexOf(entered)}));
    }
    return reach;
}

std::vector<sdk::Forecast> Previews::forecasts(const Rehearsal& now) {
    std::vector<sdk::Forecast> found;
    if (const auto* advance = now.procedures().top<Advance>())
        for (const Action action : now.offered())
            if (action.verb == Verb::Attack)
                found.push_back(attackOdds(now.game(), advance->unit, action));
    return found;
}

std::span<const sdk::Overlay<Game>> Previews::overlays() {
    static constexpr std::array all{
        sdk::Overlay<Game>{"objectives", "Objectives", "5", "Where the game is won.", objectives}};
    return all;
}

} // namespace millford
