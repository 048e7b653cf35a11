#pragma once

#include "sandtable/plugin.h"

#include <cstddef>
#include <type_traits>

namespace sandtable::sdk {

enum class SeatId : st_index { None = ST_NONE };
enum class BoardId : st_index { None = ST_NONE };
enum class PlaceId : st_index { None = ST_NONE };
enum class TypeId : st_index { None = ST_NONE };
enum class PieceId : st_index { None = ST_NONE };
enum class TrackId : st_index { None = ST_NONE };
enum class ChartId : st_index { None = ST_NONE };
enum class OptionId : st_index { None = ST_NONE };
enum class ScenarioId : st_index { None = ST_NONE };
enum class PropertyId : st_index { None = ST_NONE };

// clang-format off
template <class T> inline constexpr st_kind kindOf = ST_NOTHING;
template <> inline constexpr st_kind kindOf<SeatId> = ST_SEAT;
template <> inline constexpr st_kind kindOf<BoardId> = ST_BOARD;
template <> inline constexpr st_kind kindOf<PlaceId> = ST_PLACE;
template <> inline constexpr st_kind kindOf<TypeId> = ST_TYPE;
template <> inline constexpr st_kind kindOf<PieceId> = ST_PIECE;
template <> inline constexpr st_kind kindOf<TrackId> = ST_TRACK;
template <> inline constexpr st_kind kindOf<ChartId> = ST_CHART;
template <> inline constexpr st_kind kindOf<OptionId> = ST_OPTION;
template <> inline constexpr st_kind kindOf<ScenarioId> = ST_SCENARIO;
template <> inline constexpr st_kind kindOf<PropertyId> = ST_PROPERTY;
// clang-format on

template <class T>
concept Id = kindOf<T> != ST_NOTHING;

template <class Enum>
    requires std::is_enum_v<Enum>
constexpr st_index indexOf(Enum value) {
    return static_cast<st_index>(value);
}

/// As an array subscript. `None` becomes larger than any array.
template <class Enum>
constexpr std::size_t slotOf(Enum value) {
    return static_cast<std::size_t>(indexOf(value));
}

template <Id T>
constexpr st_ref refOf(T id) {
    return {kindOf<T>, indexOf(id)};
}

inline constexpr st_ref theGame{ST_GAME, 0};

constexpr st_audience audienceOf(SeatId seat) {
    return seat == SeatId::None ? 0 : st_audience{1} << indexOf(seat);
}

/// What a kind of thing is called in messages and files.
constexpr const char* nounFor(int kind) {
    switch (kind) {
    case ST_GAME: return "game";
    case ST_SEAT: return "seat";
    case ST_BOARD: return "board";
    case ST_PLACE: return "place";
    case ST_TYPE: return "type";
    case ST_PIECE: return "piece";
    case ST_TRACK: return "track";
    case ST_CHART: return "chart";
    case ST_OPTION: return "option";
    case ST_SCENARIO: return "scenario";
    case ST_PROPERTY: return "property";
    default: return "value";
    }
}

/// The ids from 0 up to a count, for a range-based `for`.
template <Id T>
class IdRange {
public:
    struct Iterator {
        st_index index;
        constexpr T operator*() const { return T{index}; }
        constexpr void operator++() { ++index; }
        constexpr bool operator==(const Iterator&) const = default;
    };

    constexpr explicit IdRange(st_index count) : count_(count) {}
    constexpr Iterator begin() const { return {0}; }
    constexpr Iterator end() const { return {count_}; }

private:
    st_index count_;
};

} // namespace sandtable::sdk
