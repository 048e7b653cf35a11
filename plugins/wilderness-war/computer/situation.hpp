#pragma once

#include "computer/atlas.hpp"
#include "computer/body.hpp"

namespace ww::ai {

/// A position at a glance. One is used for position after position, so as to keep its memory.
class Situation {
public:
    Situation(const Lore& knowledge, const Map& map)
        : lore(knowledge), atlases_{{Atlas(knowledge, map), Atlas(knowledge, map)}} {}

    /// The rest is good for as long as the position is.
    void read(const Position& now);

    const Position& position() const { return *position_; }
    const std::vector<Body>& bodies(Side side) const { return bodies_[side]; }
    /// An empty one, if the side has nothing there.
    const Body& at(PlaceId space, Side side) const {
        static constexpr Body nobody;
        return occupied_[side].contains(space) ? bodies_[side][slots_[side][space]] : nobody;
    }
    const Atlas::Marches& marches(PlaceId from, Side side) { return atlases_[side].from(from); }
    const Spaces& supplied(Side side) const { return supplied_[side]; }
    /// Where a raid by the side would score.
    const Spaces& raidTargets(Side side) const { return raidTargets_[side]; }

    const Lore& lore;
    Side onTurn = Side::French;
    int seasonsToCome = 0;
    PerSide<float> playsThisSeason;
    PerSide<float> playsThisYear;
    PerSide<float> playsLeft;
    float horizon = 0; ///< what troops and works are still worth: about 1 early on, and 0 at the end

private:
    void readClock();

    const Position* position_ = nullptr;
    PerSide<Atlas> atlases_;
    PerSide<std::vector<Body>> bodies_;
    PerSide<Spaces> occupied_;
    PerSide<ArrayBy<PlaceId, std::uint8_t>> slots_; ///< in bodies_, for those spaces
    PerSide<Spaces> supplied_;
    PerSide<Spaces> raidTargets_;
};

} // namespace ww::ai
