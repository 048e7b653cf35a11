#pragma once

#include "module/module.hpp"

#include <memory>

namespace sandtable {

/// The places of a module, joined by its two-way links.
class BoardGraph {
public:
    explicit BoardGraph(const Module& module);

    /// The fewest links to each place, or ST_NONE where there is no route.
    std::vector<int> distancesFrom(PlaceId start) const;

private:
    struct Graph;
    std::shared_ptr<const Graph> graph_;
};

} // namespace sandtable
