#include "flows/planarity.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>
#include <boost/graph/chrobak_payne_drawing.hpp>
#include <boost/graph/make_biconnected_planar.hpp>
#include <boost/graph/make_connected.hpp>
#include <boost/graph/make_maximal_planar.hpp>
#include <boost/graph/planar_canonical_ordering.hpp>

namespace warren::plugins {
namespace {

using PlanGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                        boost::property<boost::edge_index_t, int>>;
/// For each vertex, its edges in the order in which they leave it.
using Embedding = std::vector<std::vector<PlanGraph::edge_descriptor>>;

PlanGraph graphOf(const Plan &plan) {
    PlanGraph graph(std::max<size_t>(plan.rooms.size(), 3));
    for (const PlannedLink &link : plan.links)
        boost::add_edge(link.from, link.to, graph);
    return graph;
}

/// Empty if there is none.
Embedding embeddingOf(PlanGraph &graph) {
    int index = 0;
    for (const auto edge : boost::make_iterator_range(boost::edges(graph)))
        boost::put(boost::edge_index, graph, edge, index++);
    Embedding embedding(boost::num_vertices(graph));
    const bool isFound =
        boost::boyer_myrvold_planarity_test(boost::boyer_myrvold_params::graph = graph,
                                            boost::boyer_myrvold_params::embedding = embedding.data());
    if (!isFound)
        embedding.clear();
    return embedding;
}

} // namespace

bool isPlanar(const Plan &plan) {
    PlanGraph graph = graphOf(plan);
    return !embeddingOf(graph).empty();
}

std::vector<int> tangledRooms(const Plan &plan) {
    if (isPlanar(plan))
        return {};
    // What is left when no further link can go is a subdivision of K5 or K3,3.
    Plan tangle = plan;
    for (auto index = std::ssize(tangle.links); index-- > 0;) {
        const PlannedLink link = tangle.links[index];
        tangle.links.erase(tangle.links.begin() + index);
        if (isPlanar(tangle))
            tangle.links.push_back(link);
    }
    std::vector<int> rooms;
    const auto neighbours = tangle.neighbours();
    for (int room = 0; room < plan.size(); ++room) {
        if (neighbours[room].size() > 2)
            rooms.push_back(room);
    }
    return rooms;
}

std::vector<Point> planarDrawing(const Plan &plan) {
    PlanGraph graph = graphOf(plan);
    boost::make_connected(graph);
    boost::make_biconnected_planar(graph, embeddingOf(graph).data());
    boost::make_maximal_planar(graph, embeddingOf(graph).data());
    Embedding embedding = embeddingOf(graph);
    std::vector<PlanGraph::vertex_descriptor> order;
    boost::planar_canonical_ordering(graph, embedding.data(), std::back_inserter(order));
    std::vector<Point> places(boost::num_vertices(graph));
    boost::chrobak_payne_straight_line_drawing(
        graph, boost::make_iterator_property_map(embedding.begin(), boost::get(boost::vertex_index, graph)),
        order.begin(), order.end(), places.data());
    places.resize(plan.rooms.size());
    return places;
}

} // namespace warren::plugins
