#include "module/board_graph.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>

namespace sandtable {

struct BoardGraph::Graph {
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> links;
};

BoardGraph::BoardGraph(const Module& module) {
    auto graph = std::make_shared<Graph>(Graph{{static_cast<std::size_t>(module.places.size())}});
    for (const st_link& link : module.links)
        if (link.one_way == 0)
            boost::add_edge(static_cast<std::size_t>(link.from), static_cast<std::size_t>(link.to),
                            graph->links);
    graph_ = std::move(graph);
}

std::vector<int> BoardGraph::distancesFrom(PlaceId start) const {
    const std::size_t places = boost::num_vertices(graph_->links);
    std::vector<int> distances(places, ST_NONE);
    std::vector<boost::default_color_type> colours(places);
    distances.at(sdk::slotOf(start)) = 0;
    const auto recorder =
        boost::make_bfs_visitor(boost::record_distances(distances.data(), boost::on_tree_edge()));
    boost::breadth_first_search(graph_->links, sdk::slotOf(start),
                                boost::visitor(recorder).color_map(colours.data()));
    return distances;
}

} // namespace sandtable
