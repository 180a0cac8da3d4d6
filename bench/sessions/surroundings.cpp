#include "bench/sessions/surroundings.hpp"

#include <csignal>
#include <cstring>
#include <mutex>

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include "bench/sessions/adapter.hpp"
#include "bench/sessions/private_folder.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

/// The error number for setting so many bytes aside in a new file there; 0 if that works.
int error_in_reserving(const std::filesystem::path& folder, std::uint64_t bytes) {
  std::string name = folder / ".ladder-XXXXXX";
  const Descriptor file(::mkostemp(name.data(), O_CLOEXEC));
  if (!file.is_open()) return errno;
  ::unlink(name.c_str());
  return ::posix_fallocate(file.get(), 0, static_cast<off_t>(bytes));
}

void load_an_empty_solver(const Submission& like, const Conditions& conditions) {
  const Language& language = *language_of(like.file);
  const TemporaryFolder folder;
  const Submission empty{.assignment = like.assignment,
                         .is_trusted = like.is_trusted,
                         .variant = like.variant,
                         .folder = folder.path(),
                         .file = folder / ("Main" + like.file.extension().string()),
                         .commit = like.commit};
  write_file(empty.file, language.empty_program);
  const Makeup makeup = makeup_of(empty);
  PrivateFolder private_folder(empty, makeup);
  Job job = private_folder.job(conditions);
  job.conditions.purpose = Purpose::check;
  try {
    if (like.assignment.is_program()) {
      language.build_program(job);
    } else {
      Program program = language.build(job).program(job.conditions);
      program.workplace = job.workplace;
      start_adapter(program, job.conditions, {language.heap, SolverType::function});
    }
  } catch (SolverFailure& failure) {
    failure.outcome.detail = private_folder.as_shown(failure.outcome.detail);
    throw;
  }
}

}  // namespace

std::string lack_of_space(std::string_view failure) {
  const std::filesystem::path folder = std::filesystem::temp_directory_path();
  const auto is_told = [&](int error) { return boost::icontains(failure, std::strerror(error)); };
  // A compiler removes what it has written before it ends, so a little room proves nothing.
  const bool speaks_of_space = is_told(ENOSPC) || is_told(EDQUOT) || is_told(EFBIG) ||
                               boost::icontains(failure, ::strsignal(SIGXFSZ));
  constexpr std::uint64_t a_small_file = 65'536;
  const int error = error_in_reserving(folder, speaks_of_space ? most_written_bytes : a_small_file);
  if (error != ENOSPC && error != EDQUOT && error != EFBIG) return {};
  return fmt::format(
      "there is too little room in the temporary folder {} ({}); free some, or set TMPDIR",
      display_name(folder), std::strerror(error));
}

std::string trouble_with_tools(const Submission& submission, const Conditions& conditions) {
  // A class has many that do not build, and one trial that works speaks for them all.
  static std::mutex mutex;
  static std::set<std::string> known_to_work;
  const std::string way = fmt::format(
      "{} {} {} {} {}", submission.file.extension().string(), submission.variant.compiler,
      submission.assignment.is_program(), submission.is_trusted, submission.variant.flags);
  const std::scoped_lock lock(mutex);
  if (known_to_work.contains(way)) return {};
  try {
    load_an_empty_solver(submission, conditions);
  } catch (const SolverFailure& failure) {
    const bool has_flags =
        language_of(submission.file)->takes_flags && !submission.variant.flags.empty();
    return fmt::format("even an empty {} file does not build or load here{}:\n{}",
                       display_name(submission.file.extension()),
                       has_flags ? ", with these --cxxflags" : "", failure.outcome.detail);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  known_to_work.insert(way);
  return {};
}

}  // namespace ladder
