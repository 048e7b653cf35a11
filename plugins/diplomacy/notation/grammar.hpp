#pragma once

#include "facts.hpp"

#include <functional>

namespace diplomacy {

/// Everything that one typed order could mean, legal or not.
struct Readings {
    std::vector<Order> orders; ///< `power` is the one that it names, if any
    std::string fault{};       ///< why there are none
};

/// A unit or a place with no more said of it is read as an order of the kind `bare`, if that is given. The
/// words are taken more loosely only while no reading is legal.
Readings readings(const Facts& facts, const Words& words, std::optional<Order::Kind> bare,
                  const std::function<bool(const Order&)>& isLegal);

} // namespace diplomacy
