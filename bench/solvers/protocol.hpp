// Our side of the solver protocol (docs/formats.md).
#pragma once

#include "bench/solvers/contestant.hpp"
#include "bench/system/process.hpp"

namespace ladder {

inline constexpr int protocol_version = 2;

/// Who is at the other end. Our adapters, and our own solvers' server, go beyond the protocol:
/// their replies to `prepare` and `answer` end with `ns=TIME`, and they reply to `meter` with
/// NAME=COUNT fields. The server also takes `rules NAME` and `batch`, which is `answer` in one
/// call, and may reply to `prepare` with `needs SECONDS`.
enum class Speaker : std::uint8_t { executable, adapter, server };

struct Connection {
  std::unique_ptr<Session> session;
  int version = 0;
};

/// Waits for the greeting, which chooses the version. An adapter may be sent its words in upper
/// case. Throws SolverFailure.
Connection connect(std::unique_ptr<Process> process, Speaker speaker, Purpose purpose,
                   bool upper_case = false);

}  // namespace ladder
