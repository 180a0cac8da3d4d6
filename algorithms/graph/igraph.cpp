// The igraph C library: igraph_bfs on an undirected graph, with a callback that stops it at the end
// word. The edges come from wildcard buckets.

#include <stdexcept>

#include <igraph.h>

#include "algorithms/textbook/buckets.hpp"
#include "algorithms/textbook/numbered_words.hpp"

namespace ladder {
namespace {

void expect_success(igraph_error_t status) {
  if (status == IGRAPH_ENOMEM) throw std::bad_alloc();
  if (status != IGRAPH_SUCCESS) throw std::runtime_error(igraph_strerror(status));
}

template <class Watch>
class Igraph : public NumberedWords<Watch> {
 public:
  explicit Igraph(const Setup<Watch>& setup) : NumberedWords<Watch>(setup) {
    igraph_set_error_handler(igraph_error_handler_ignore);  // Its default is to abort.
    std::vector<igraph_integer_t> ends;
    ends.reserve(1);  // igraph wants an address even when there are no edges.
    for_each_edge(setup.words, setup.watch,
                  [&](WordId one, WordId other) { ends.insert(ends.end(), {one, other}); });
    igraph_vector_int_t view;
    igraph_vector_int_view(&view, ends.data(), std::ssize(ends));
    expect_success(igraph_create(&graph_, &view, setup.words.size(), /*directed=*/false));
    // igraph keeps four integers an edge and two a vertex.
    setup.watch.holds_c_heap(2 * (ends.size() + setup.words.size()) * sizeof(igraph_integer_t));
  }
  Igraph(const Igraph&) = delete;
  Igraph& operator=(const Igraph&) = delete;
  ~Igraph() { igraph_destroy(&graph_); }

  // igraph_bfs takes several roots one after another, so each source is a search of its own.
  int search(Ends<WordId> sources, Ends<WordId> targets) {
    targets_ = targets;
    shortest_ = no_ladder;
    for (const WordId source : sources) {
      if constexpr (Watch::on) {
        reached_.assign(this->words().size(), false);
        this->watch().start_query();
        report_reached(source);
      }
      expect_success(igraph_bfs(&graph_, source, nullptr, IGRAPH_ALL, /*unreachable=*/false,
                                nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr,
                                on_visited, this));
    }
    return shortest_;
  }

 private:
  static igraph_error_t on_visited(const igraph_t* /*graph*/, igraph_integer_t vertex,
                                   igraph_integer_t /*before*/, igraph_integer_t /*after*/,
                                   igraph_integer_t /*rank*/, igraph_integer_t steps, void* self) {
    auto& solver = *static_cast<Igraph*>(self);
    const auto id = static_cast<WordId>(vertex);
    const int length = static_cast<int>(steps) + 1;
    if constexpr (Watch::on) solver.report_expanded(id, length);
    if (length == solver.shortest_) return IGRAPH_STOP;
    if (std::ranges::find(solver.targets_, id) == solver.targets_.end()) return IGRAPH_SUCCESS;
    solver.watch().meet(solver.words()[id]);
    solver.shortest_ = length;
    return IGRAPH_STOP;
  }

  // The callback names only the word that was expanded; what that reached follows from the graph.
  void report_expanded(WordId id, int length) {
    this->watch().expand(this->words()[id], length);
    igraph_vector_int_t neighbours;
    expect_success(igraph_vector_int_init(&neighbours, 0));
    expect_success(igraph_neighbors(&graph_, &neighbours, id, IGRAPH_ALL));
    for (igraph_integer_t i = 0; i < igraph_vector_int_size(&neighbours); ++i) {
      this->watch().tried();
      report_reached(static_cast<WordId>(igraph_vector_int_get(&neighbours, i)));
    }
    igraph_vector_int_destroy(&neighbours);
  }

  void report_reached(WordId id) {
    if (!reached_[id]) this->watch().reach(this->words()[id]);
    reached_[id] = true;
  }

  igraph_t graph_{};
  Ends<WordId> targets_;
  int shortest_ = no_ladder;
  std::vector<bool> reached_;
};

}  // namespace

SolverKind igraph_solver() {
  return {.name = "igraph",
          .idea = "the igraph library's graph and igraph_bfs",
          .bounds = {.prepare = {.n = 1, .l = 2, .a = 1},
                     .query = {.n = 1, .l = 1, .a = 1},
                     .space = {.n = 1, .l = 1, .a = 1}},
          .prepare = prepare<Igraph>,
          .repays_against = "level-count"};
}

}  // namespace ladder
