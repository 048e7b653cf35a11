#pragma once

#include "sandtable/offers.hpp"
#include "sandtable/roll.hpp"

#include <string>

// What a plugin's previews return. plugin.h says what each part means.
namespace sandtable::sdk {

template <class Verb>
constexpr st_step stepOf(Action<Verb> action) {
    return {indexOf(action.verb), action.target};
}

inline constexpr st_step underWay{ST_NONE, ST_NONE};

struct Forecast {
    struct Side {
        SeatId seat;
        List pieces;
        Message text;
        Modifiers modifiers{};
        st_cell cell = noCell;
    };
    struct Outcome {
        std::string id;
        Message group;
        Message text;
        st_chances odds;
        SeatId favours = SeatId::None;
    };

    const char* kind;
    Message title;
    PlaceId place;
    st_step action = underWay;
    std::vector<Side> sides{};
    std::vector<Outcome> outcomes{}; ///< group by group, the headline first
    std::vector<Message> notes{};
};

struct Risk {
    const char* kind;
    PlaceId place;
    Message text;
    st_chances odds;
};

struct RouteRequest {
    struct Waypoint {
        PlaceId place;
        std::vector<PieceId> leave;
    };

    std::vector<Waypoint> via;
    std::vector<std::string_view> ways;
};

/// A mover, and where it can go.
struct Reach {
    struct Route {
        PlaceId to;
        Message text;
        List places{};
        std::vector<st_step> steps{};
        std::vector<Risk> risks{};
        std::vector<Forecast> forecasts{};
    };

    PlaceId from = PlaceId::None; ///< `None` if nobody is moving
    List pieces{};
    List leavable{};
    std::vector<st_way> ways{};
    std::vector<Route> routes{};
    std::optional<Message> refusal{}; ///< of the request; nothing else then counts
};

/// What an overlay shows.
struct Marks {
    struct Mark {
        PlaceId place;
        Message text;
        st_tone tone = ST_NEUTRAL;
        SeatId seat = SeatId::None;
        Message label = "";
        List pieces{};
    };

    std::vector<Mark> marks;
    std::vector<Message> lines;
};

template <class Game>
struct Overlay {
    const char* id;
    const char* name;
    const char* rule;
    const char* legend;
    Marks (*draw)(const Game&);
};

} // namespace sandtable::sdk
