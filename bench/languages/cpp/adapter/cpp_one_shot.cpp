// Serves a judge's function. Nothing here depends on the solution, so it need be compiled only
// once.

#include "cpp_server.hpp"

namespace ladder_adapter {
namespace {

/// The function gets a copy of the list with every query.
struct OneShot {
  Call call;
  Words words;

  void load(Words list) { words = std::move(list); }

  [[nodiscard]] std::string answer(Words ends) const {
    std::string reply;
    double time = 0;
    for (std::size_t at = 0; at < ends.size(); at += 2) {
      Words list = words;
      time += call(ends[at], ends[at + 1], list, &reply);
    }
    return reply + time_field("query", time);
  }

  [[nodiscard]] std::string meter(Words ends) const {
    std::vector<Words> lists(ends.size() / 2, words);
    const Meter heap;
    for (std::size_t at = 0; at < ends.size(); at += 2)
      call(ends[at], ends[at + 1], lists[at / 2], nullptr);
    return heap.fields(loaded_bytes);
  }
};

}  // namespace

void serve_calls(Call call, bool takes_a_list) {
  OneShot solver{call, {}};
  serve_solver(solver, takes_a_list);
}

}  // namespace ladder_adapter
