#pragma once

#include "bounds.hpp"
#include "position.hpp"

#include <optional>

namespace diplomacy {

/// The orders of one movement phase, resolved together. A unit is named by its position in `Position::units`.
class Movement {
public:
    using Units = std::vector<std::size_t>;

    /// A unit's order, and the other units that bear on it.
    struct Part {
        Order order;
        PlaceId to = PlaceId::None; ///< the province that it moves to, or supports a move to
        bool bySea = false;
        Units helpers{};                       ///< with matching supports
        Units carriers{};                      ///< with matching convoys
        Units rivals{};                        ///< moving to the same province
        Units occupants{};                     ///< of that province
        Units attackers{};                     ///< moving to its own
        std::optional<std::size_t> opponent{}; ///< head to head
        std::optional<std::size_t> helps{};    ///< the unit whose order its support or convoy matches
        std::optional<bool> ruling{};          ///< by the players, on a move or a support
        std::optional<bool> decision{};        ///< on a move or a convoy
        bool inParadox = false;

        bool moves() const { return order.kind == Order::Kind::Move; }
    };

    /// There is one legal order for each unit.
    Movement(const Position& position, const std::vector<Order>& orders);

    /// Has a move or a support succeed or fail, whatever the rules say, and works out the rest again.
    void overrule(std::size_t unit, bool succeeds);

    const Position& position() const { return *position_; }
    const std::vector<Part>& parts() const { return parts_; }

    // From outside, each of these is certain.
    Bounds succeeds(std::size_t unit) const;
    Bounds hasPath(std::size_t unit) const;
    Bounds isDislodged(std::size_t unit) const;
    Bounds cuts(std::size_t attacker, std::size_t supporter) const;
    Bounds isGiven(std::size_t supporter) const;
    /// One, and its supports other than those of a power.
    Bounds strength(std::size_t unit, SeatId without = SeatId::None) const;
    Bounds attackStrength(std::size_t unit) const;
    Bounds preventStrength(std::size_t unit) const;
    /// Head to head, or else in holding its province.
    Bounds resistance(std::size_t occupant, std::size_t attacker) const;

private:
    void relate(std::size_t unit, std::size_t other);
    bool matches(std::size_t helper, std::size_t unit) const;
    void chooseRoutes();
    void resolve();
    Units decideWhatIsCertain();
    Bounds evaluate(std::size_t unit) const;
    Units smallestLoop(const Units& undecided) const;
    bool takeOnlyOutcome(const Units& loop);
    void breakLoop(const Units& loop);

    const Position* position_;
    std::vector<Part> parts_;
};

} // namespace diplomacy
