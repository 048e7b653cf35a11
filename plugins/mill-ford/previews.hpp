#pragma once

#include "procedures.hpp"
#include "sandtable/preview.hpp"
#include "sandtable/rehearsal.hpp"

namespace millford {

using Rehearsal = sdk::Rehearsal<Facts, Game, Shared, Procedure, Verb>;

struct Previews {
    static sdk::Reach routes(const Rehearsal& now, const sdk::RouteRequest& request);
    static std::vector<sdk::Forecast> forecasts(const Rehearsal& now);
    static std::span<const sdk::Overlay<Game>> overlays();
};

} // namespace millford
