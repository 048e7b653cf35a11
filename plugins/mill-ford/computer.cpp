#include "computer.hpp"

namespace millford {
namespace {

enum Factor : std::uint8_t { Steps, Nearness, Lead };

constexpr std::array<st_factor, 3> weights{{{"steps", 0.4F}, {"nearness", 0.1F}, {"lead", 0.2F}}};

/// In hexes that can be entered.
int distanceToMill(const Game& game, PieceId unit) {
    int distance = 0;
    for (Hexes reached = game.facts.objectives; !reached.contains(game.table().placeOf(unit)); ++distance) {
        const Hexes before = reached;
        for (const PlaceId hex : before)
            reached |= game.facts[hex].cost > 0 ? game.facts[hex].neighbours : Hexes{};
        if (reached == before)
            break;
    }
    return distance;
}

} // namespace

std::span<const st_factor> Computer::factors() {
    return weights;
}

void Computer::measure(const Game& game, SeatId seat, std::span<float> amounts) {
    constexpr int halfWay = 4;
    for (const SeatId side : {game.facts.red, game.facts.blue}) {
        const float sign = side == seat ? 1 : -1;
        int nearest = 2 * halfWay;
        for (const PieceId unit : game.unitsOf(side)) {
            const int distance = distanceToMill(game, unit);
            nearest = std::min(nearest, distance);
            amounts[Steps] += sign * static_cast<float>(2 - game.table().faceOf(unit));
            amounts[Nearness] += sign * static_cast<float>(halfWay - distance);
        }
        amounts[Lead] -= sign * static_cast<float>(nearest);
    }
}

} // namespace millford
