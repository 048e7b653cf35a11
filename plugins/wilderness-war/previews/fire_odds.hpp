#pragma once

#include "previews/previews.hpp"

namespace ww {

/// The odds of the battle or assault in which nobody has yet fired.
Forecast forecastOf(const Rehearsal& now, const Firefight& fight);

} // namespace ww
