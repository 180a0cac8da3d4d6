#include "bench/system/channel.hpp"

#include <algorithm>

#include <poll.h>

namespace ladder {
namespace {

constexpr std::size_t kept_error_bytes = 4000;   // About a screenful.
constexpr std::size_t longest_line = 1U << 24U;  // Far more than any right answer.

void drain(Descriptor& pipe, std::string& into) {
  std::array<char, 1U << 16U> piece;
  const ssize_t size = ::read(pipe.get(), piece.data(), piece.size());
  if (size > 0) into.append(piece.data(), static_cast<std::size_t>(size));
  if (size == 0) pipe.close();
}

}  // namespace

void Channel::keep_parent_ends() {
  // The input's read end stays open here too, so that writing to a dead child raises no SIGPIPE.
  output.writer.close();
  errors.writer.close();
  ::fcntl(input.writer.get(), F_SETFL, O_NONBLOCK);
}

bool Channel::transfer(std::string_view& request, int milliseconds, int other) {
  std::array watched{pollfd{request.empty() ? -1 : input.writer.get(), POLLOUT, 0},
                     pollfd{output.reader.get(), POLLIN, 0}, pollfd{errors.reader.get(), POLLIN, 0},
                     pollfd{other, POLLIN, 0}};
  if (::poll(watched.data(), watched.size(), milliseconds) <= 0) return false;
  if (watched[0].revents != 0) {
    const ssize_t written = ::write(input.writer.get(), request.data(), request.size());
    request.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
  }
  if (watched[1].revents != 0) drain(output.reader, unread_);
  if (watched[2].revents != 0) {
    drain(errors.reader, last_errors_);
    const std::size_t room = std::min(kept_error_bytes - first_errors_.size(), last_errors_.size());
    first_errors_ += last_errors_.substr(0, room);
    last_errors_.erase(
        0, std::max(room, last_errors_.size() - std::min(last_errors_.size(), kept_error_bytes)));
  }
  return watched[0].revents != 0 || watched[1].revents != 0 || watched[2].revents != 0;
}

std::optional<std::string> Channel::take_line() {
  const std::size_t end = std::min(unread_.find('\n', searched_), longest_line);
  searched_ = end < unread_.size() ? 0 : unread_.size();
  if (end >= unread_.size()) return std::nullopt;
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return line;
}

std::string Channel::error_text() const {
  return first_errors_ + (last_errors_.size() < kept_error_bytes ? "" : "\n[...]\n") + last_errors_;
}

}  // namespace ladder
