#pragma once

#include "previews/outlook.hpp"

namespace ww {

/// The odds of the fight that play has got to, or of each raid that ends the move. `action` led there.
std::vector<Forecast> forecastsAt(const Outlook& outlook, st_step action);

} // namespace ww
