#pragma once

#include "table/event.hpp"

namespace sandtable {

/// What a plugin with ST_EXTENSION_ORDERS sent in one call. plugin.h says what each part means.
struct OrderSheet {
    struct Order {
        SeatId seat;
        std::string text, remark, rule, cancel;
        st_stroke stroke;
        st_fate fate;
        std::vector<PlaceId> places;
    };
    struct Choice {
        std::string label;
        std::vector<PlaceId> places;
        std::string draft, order;
    };

    std::vector<Order> orders;
    std::vector<Choice> choices;
    std::vector<Event> said;
};

} // namespace sandtable
