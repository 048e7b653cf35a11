#pragma once

#include "counter_list.hpp"
#include "module/markup.hpp"

namespace sandtable {

/// The <part> that declares the counters, their ratings, their types and a pool for each side. `size` is a
/// counter's width on the board.
Tag countersPart(const CounterList& list, int size);

/// The id of a side's seat.
std::string seatFor(const std::string& side);

} // namespace sandtable
