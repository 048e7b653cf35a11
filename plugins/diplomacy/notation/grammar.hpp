#pragma once

#include "facts.hpp"

namespace diplomacy {

/// Everything that one typed order could mean, legal or not.
struct Readings {
    std::vector<Order> orders; ///< `power` is the one that it names, if any
    std::string fault{};       ///< why there are none
};

/// A unit or a place with no more said of it is read as an order of the kind `bare`, if that is given.
Readings readings(const Facts& facts, const Words& words, std::optional<Order::Kind> bare);

} // namespace diplomacy
