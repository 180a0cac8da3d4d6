// Boost.Graph as its manual advises: a compressed sparse row graph, and breadth_first_search with a
// visitor that throws to stop at the end word. The edges come from wildcard buckets.

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include "algorithms/textbook/buckets.hpp"
#include "algorithms/textbook/numbered_words.hpp"

namespace ladder {
namespace {

using Graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, WordId, std::size_t>;

struct Arrived {
  int length;
};

template <class Watch>
struct LadderVisitor : boost::default_bfs_visitor {
  const WordTable* words;
  Ends<WordId> targets;
  int* lengths;
  [[no_unique_address]] Watch watch;

  void examine_vertex(WordId id, const Graph& graph) const {
    watch.expand((*words)[id], lengths[id]);
    watch.tried(out_degree(id, graph));
  }

  void tree_edge(Graph::edge_descriptor edge, const Graph& graph) const {
    lengths[target(edge, graph)] = lengths[source(edge, graph)] + 1;
  }

  void discover_vertex(WordId id, const Graph& /*graph*/) const {
    watch.reach((*words)[id]);
    for (const WordId end : targets) {
      if (id != end) continue;
      watch.meet((*words)[id]);
      throw Arrived{lengths[id]};
    }
  }
};

template <class Watch>
class BoostGraph {
 public:
  NumberedWords<Watch> words;

  explicit BoostGraph(const Setup<Watch>& setup)
      : words(setup),
        graph_(build(setup)),
        colours_(setup.words.size()),
        lengths_(setup.words.size()) {
    setup.watch.cleared(num_vertices(graph_) + num_edges(graph_) + colours_.size() +
                        lengths_.size());
  }

  int search(Ends<WordId> sources, Ends<WordId> targets) {
    for (const WordId source : sources) lengths_[source] = 1;
    words.watch.cleared(colours_.size());  // Boost whitens every vertex first.
    boost::queue<WordId> queue;
    const LadderVisitor<Watch> visitor{{}, &words.table, targets, lengths_.data(), words.watch};
    try {
      boost::breadth_first_search(graph_, sources.begin(), sources.end(), queue, visitor,
                                  colours_.data());
    } catch (const Arrived& arrived) {
      return arrived.length;
    }
    return no_ladder;
  }

 private:
  static Graph build(const Setup<Watch>& setup) {
    std::vector<std::pair<WordId, WordId>> edges;
    for_each_edge(setup.words, setup.watch, [&](WordId one, WordId other) {
      edges.emplace_back(one, other);
      edges.emplace_back(other, one);
    });
    return {boost::edges_are_unsorted_multi_pass, edges.begin(), edges.end(), setup.words.size()};
  }

  Graph graph_;
  std::vector<boost::default_color_type> colours_;
  std::vector<int> lengths_;
};

}  // namespace

SolverKind boost_graph_solver() {
  return {.name = "boost-graph",
          .idea = "a compressed sparse row graph and boost::breadth_first_search",
          .group = Group::library,
          .bounds = {.prepare = {.n = 1, .l = 2, .a = 1},  // Exactly, N·L·(L + A).
                     .query = {.n = 1, .l = 1, .a = 1},
                     .space = {.n = 1, .l = 1, .a = 1}},
          .prepare = prepare<BoostGraph>,
          .repays_against = "level-count"};
}

}  // namespace ladder
