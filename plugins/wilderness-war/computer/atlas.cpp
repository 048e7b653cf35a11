#include "computer/atlas.hpp"

#include <queue>
#include <utility>

namespace ww::ai {

void Atlas::turnTo(const Position& position, Side side) {
    constexpr std::size_t mostPages = 200;
    const bool sails = side == Side::British || !position.read<bool>(position.tracks.frenchNavyLost);
    const bool lands = side == Side::British && !position.read<bool>(position.tracks.squadrons);
    const Spaces ports = position.controlledPorts(side);
    const Layout layout{.strongholds = position.strongholds(enemyOf(side)),
                        .stockades = position.markers().stockades[enemyOf(side)],
                        .harbours = sails ? ports | position.amphibs(side) : Spaces{},
                        .beachheads = lands ? ports : Spaces{}};
    auto page = std::ranges::find_if(pages_, [&](const auto& one) { return one->layout == layout; });
    if (page == pages_.end()) {
        if (pages_.size() == mostPages)
            pages_.pop_back();
        page = pages_.insert(pages_.end(), std::make_unique<Page>(Page{layout}));
    }
    std::rotate(pages_.begin(), page, page + 1);
}

const Atlas::Marches& Atlas::from(PlaceId space) {
    std::unique_ptr<Marches>& known = pages_.front()->marches[space];
    if (!known)
        known = std::make_unique<Marches>(reckon(space));
    return *known;
}

// Dijkstra's search. The plugin sees nothing but the SDK, so it has no graph library.
Atlas::Marches Atlas::reckon(PlaceId start) const {
    constexpr int bySea = Lore::partsOfAPlay * 5 / 4; // it takes a high card
    constexpr int byLanding = Lore::partsOfAPlay * 2; // and a Landing card
    constexpr int haltAtStockade = Lore::partsOfAPlay * 3 / 4;
    const Layout& layout = pages_.front()->layout;

    Marches found;
    found.parts_.values.fill(std::numeric_limits<std::uint8_t>::max());
    using Reached = std::pair<int, PlaceId>;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> pending;
    const auto reach = [&](PlaceId space, int parts) {
        if (std::cmp_greater_equal(parts, found.parts_[space]))
            return;
        found.parts_[space] = static_cast<std::uint8_t>(parts);
        if (space == start || !layout.strongholds.contains(space))
            pending.emplace(parts, space);
    };
    for (reach(start, 0); !pending.empty();) {
        const auto [parts, here] = pending.top();
        pending.pop();
        if (std::cmp_greater(parts, found.parts_[here]))
            continue;
        const int leaving = parts + (layout.stockades.contains(here) ? haltAtStockade : 0);
        for (const auto [to, length] : lore_->roadsFrom(here))
            reach(to, leaving + length);
        if (layout.harbours.contains(here))
            for (const PlaceId to : layout.harbours)
                reach(to, leaving + bySea);
        if (layout.beachheads.contains(here))
            for (const PlaceId to : (*map_)[here].landings)
                reach(to, leaving + byLanding);
    }
    return found;
}

} // namespace ww::ai
