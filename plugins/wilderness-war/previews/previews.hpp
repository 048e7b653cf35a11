#pragma once

#include "rehearsal.hpp"
#include "sandtable/preview.hpp"

// Previews play the rules' own procedures on a scratch table, as far as the next die, and then count its
// faces.
namespace ww {

using sdk::Forecast;

struct Previews {
    static sdk::Reach routes(const Rehearsal& now, const sdk::RouteRequest& request);
    static std::vector<Forecast> forecasts(const Rehearsal& now);
    static std::span<const sdk::Overlay<Game>> overlays();
};

} // namespace ww
