#pragma once

#include "game.hpp"

namespace millford {

/// The host's search plays any game. Told how an unfinished one stands, it need not play each trial to the
/// end.
struct Computer {
    explicit Computer(const Facts& /*facts*/) {}

    static std::span<const st_factor> factors();
    static void measure(const Game& game, SeatId seat, std::span<float> amounts);
};

} // namespace millford
