#pragma once

#include "sandtable/ids.hpp"

#include <cstdint>
#include <string>

namespace diplomacy {

namespace sdk = sandtable::sdk;
using sdk::PieceId;
using sdk::PlaceId;
using sdk::SeatId;
using sdk::TypeId;

/// `None` where an order does not say.
enum class Arm : std::uint8_t { None, Army, Fleet };

/// In the order of the track's values.
enum class Phase : std::uint8_t { Spring, SpringRetreats, Autumn, AutumnRetreats, Winter };

constexpr bool isMovement(Phase phase) {
    return phase == Phase::Spring || phase == Phase::Autumn;
}

constexpr bool isRetreats(Phase phase) {
    return phase == Phase::SpringRetreats || phase == Phase::AutumnRetreats;
}

/// An order as it was written, or as `checked` has put it right. A retreat is a move, and a removal is a
/// disbanding.
struct Order {
    enum class Kind : std::uint8_t { Hold, Move, Support, Convoy, Build, Disband, ChoosePort, Waive };

    Kind kind = Kind::Hold;
    SeatId power = SeatId::None;
    Arm arm = Arm::None;
    PlaceId at = PlaceId::None;     ///< a province or a named coast, as are the other places
    PlaceId helped = PlaceId::None; ///< where the unit stands that is supported or convoyed
    SeatId helpedPower = SeatId::None;
    Arm helpedArm = Arm::None;
    PlaceId to = PlaceId::None; ///< `None` in a support to hold
    bool viaConvoy = false;

    bool operator==(const Order&) const = default;
};

/// Why something is refused, or turned out as it did.
struct Reason {
    std::string rule{};
    std::string text{};

    explicit operator bool() const { return !text.empty(); }
};

/// An order and what came of it.
struct Result {
    Order order;
    bool succeeded;
    Reason why;
};

} // namespace diplomacy
