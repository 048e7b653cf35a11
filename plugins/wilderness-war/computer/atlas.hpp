#pragma once

#include "computer/lore.hpp"
#include "position.hpp"

#include <memory>

namespace ww::ai {

/// How many card plays one side's armies need to get anywhere. Enemy fortifications bar the way, and enemy
/// troops do not. What it has worked out is kept for every layout of them that it meets.
class Atlas {
public:
    class Marches {
    public:
        /// Over 7 if there is no way.
        float playsTo(PlaceId space) const { return real(parts_[space]) / Lore::partsOfAPlay; }

    private:
        friend class Atlas;
        ArrayBy<PlaceId, std::uint8_t> parts_;
    };

    Atlas(const Lore& lore, const Map& map) : lore_(&lore), map_(&map) {}

    void turnTo(const Position& position, Side side);
    /// Good until it is turned.
    const Marches& from(PlaceId space);

private:
    struct Layout {
        Spaces strongholds;
        Spaces stockades;
        Spaces harbours;
        Spaces beachheads; ///< the ports from which a landing can be made
        bool operator==(const Layout&) const = default;
    };
    struct Page {
        Layout layout;
        ArrayBy<PlaceId, std::unique_ptr<Marches>> marches{};
    };

    Marches reckon(PlaceId start) const;

    const Lore* lore_;
    const Map* map_;
    std::vector<std::unique_ptr<Page>> pages_; ///< the latest first
};

} // namespace ww::ai
