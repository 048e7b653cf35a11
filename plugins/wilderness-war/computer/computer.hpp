#pragma once

#include "computer/council.hpp"

namespace ww::ai {

/// The computer player. docs/computer.md describes its method.
class Computer {
public:
    explicit Computer(const Facts& facts);

    std::span<const st_factor> factors() const { return factors_; }
    void measure(const Game& game, SeatId seat, std::span<float> amounts) const;
    sdk::Advice<Verb> think(const Thinking& thinking) const;

private:
    const Map* map_;
    Lore lore_;
    std::vector<st_factor> factors_;
};

} // namespace ww::ai
