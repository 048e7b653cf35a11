#pragma once

#include "sandtable/id_set.hpp"
#include "sandtable/message.hpp"
#include "sandtable/offers.hpp"

#include <string_view>

namespace sandtable::sdk {
class Archive;
class Module;
} // namespace sandtable::sdk

// Numbers such as 6.72 are those of the rulebook's third edition.
namespace ww {

namespace sdk = sandtable::sdk;
using sdk::allowed;
using sdk::Archive;
using sdk::Message;
using sdk::PieceId;
using sdk::PlaceId;
using sdk::Refusal;
using sdk::refuseIf;
using sdk::SeatId;
using sdk::TrackId;

using Pieces = sdk::IdSet<PieceId>;
using Spaces = sdk::IdSet<PlaceId>;

/// In the order of the module's seats.
enum class Side : std::uint8_t { French, British };

inline constexpr std::array bothSides{Side::French, Side::British};

constexpr Side enemyOf(Side side) {
    return side == Side::French ? Side::British : Side::French;
}
constexpr SeatId seatOf(Side side) {
    return SeatId{sdk::indexOf(side)};
}
constexpr Side sideOf(SeatId seat) {
    return seat == seatOf(Side::French) ? Side::French : Side::British;
}
constexpr st_value valueOf(Side side) {
    return sdk::valueOf(seatOf(side));
}
constexpr std::array<std::string_view, 2> namesOf(Side /*side*/) {
    return {"french", "british"};
}

/// The two kinds of Provincial, and the Department of each (5.54).
enum class Colonies : std::uint8_t { Northern, Southern };

inline constexpr std::array bothColonies{Colonies::Northern, Colonies::Southern};

/// An array with an id or an enumeration for its subscript, which is checked.
template <class Key, class Value, std::size_t Size = Pieces::capacity>
struct ArrayBy {
    std::array<Value, Size> values{};

    constexpr Value& operator[](Key key) { return values.at(sdk::slotOf(key)); }
    constexpr const Value& operator[](Key key) const { return values.at(sdk::slotOf(key)); }
};

template <class Value>
using PerSide = ArrayBy<Side, Value, 2>;

template <class Set>
constexpr Set either(const PerSide<Set>& sets) {
    return sets[Side::French] | sets[Side::British];
}

inline Message stepsInWords(int steps) {
    return steps == 0 ? Message("No loss") : Message(steps == 1 ? "{} step" : "{} steps", steps);
}

constexpr int halfRoundedUp(int number) {
    return (number + 1) / 2;
}

} // namespace ww
