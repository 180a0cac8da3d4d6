#include "bench/system/confinement.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <mutex>

#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>

#include "bench/system/files.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t reading_files = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t reading = reading_files | LANDLOCK_ACCESS_FS_READ_DIR;
// No links or pipes: we write and read in the folder too, and must not be led out of it.
constexpr std::uint64_t writing = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
                                  LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                                  LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_REFER;

constexpr std::uint64_t bytes_an_entry = 4096;  // Even an empty one may take a block of the disk.

/// For all that a confinement notes of its processes. It is no member, so that one can be copied.
std::recursive_mutex notes_mutex;

/// Not all of /usr, since containers often keep their work in /usr/src.
Paths system_paths() {
  Paths paths{"/nix/store",
              "/etc/ld.so.cache",
              "/etc/localtime",
              "/etc/ssl/openssl.cnf",
              "/dev/zero",
              "/dev/random",
              "/dev/urandom",
              "/proc/cpuinfo",
              "/proc/meminfo",
              "/proc/stat",
              "/proc/cgroups",
              "/sys/fs/cgroup",
              "/sys/devices/system/cpu",
              "/sys/kernel/mm"};
  for (const fs::path prefix : {"/", "/usr", "/usr/local"}) {
    for (const char* name : {"bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share"})
      paths.push_back(prefix / name);
  }
  // Debian moves parts of these runtimes here.
  std::error_code missing;
  for (const fs::path& path : fs::directory_iterator("/etc", missing)) {
    if (path.native().starts_with("/etc/java") || path.native().starts_with("/etc/python"))
      paths.push_back(path);
  }
  return paths;
}

Descriptor add_rule(const Descriptor& rules, const fs::path& path, std::uint64_t rights) {
  Descriptor place(::open(path.c_str(), O_PATH | O_CLOEXEC));
  if (!place.is_open()) return place;
  const landlock_path_beneath_attr rule{rights, place.get()};
  checked(::syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
          "Landlock");
  return place;
}

void drop_privileges() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  checked(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "no_new_privs");
  checked(::syscall(SYS_capset, &header, none.data()), "capset");
}

bool is_under_any(const fs::path& path, std::initializer_list<const char*> folders) {
  return std::ranges::any_of(folders, [&](const char* folder) { return is_within(path, folder); });
}

}  // namespace

Confinement::Confinement(fs::path folder) : folder_(std::move(folder)) {
  for (const fs::path& path : system_paths()) allow_reading(path);
}

void Confinement::allow_reading(const fs::path& path) {
  std::error_code missing;
  if (const fs::path real = fs::canonical(path, missing); !missing) readable_.insert(real);
}

bool Confinement::may_read(const fs::path& path) const {
  return path == folder_ || readable_.contains(path) ||
         (path.has_relative_path() && may_read(path.parent_path()));
}

Descriptor Confinement::enter() const {
  drop_privileges();
  const long version =
      checked(::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION),
              "Landlock");
  // The first version forbids moving a file between folders outright. What later ones add, the
  // Supervisor stops on any kernel.
  const std::uint64_t rights = (LANDLOCK_ACCESS_FS_REFER << (version > 1 ? 1U : 0U)) - 1;
  const landlock_ruleset_attr handled{.handled_access_fs = rights};
  const Descriptor rules(static_cast<int>(
      checked(::syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0), "Landlock")));
  add_rule(rules, folder_, (reading | writing) & rights);
  add_rule(rules, "/dev/null", LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE);
  std::error_code missing;
  for (const fs::path& path : readable_)
    add_rule(rules, path, fs::is_directory(path, missing) ? reading : reading_files);
  // The kernel makes this entry anew, without its rule, unless something holds it open.
  Descriptor itself = add_rule(rules, "/proc/self", reading);
  checked(::syscall(SYS_landlock_restrict_self, rules.get(), 0), "Landlock");

  ::clearenv();
  for (const std::string& variable : environment) {
    const std::size_t equals = variable.find('=');
    ::setenv(variable.substr(0, equals).c_str(), &variable[equals + 1], 1);
  }
  return itself;
}

// Walking the folder would disturb a timing, so that waits until its file system has lost as much
// space as was left to it.
bool Confinement::fits() {
  const std::scoped_lock lock(notes_mutex);
  if (used_bytes_ > most_written_bytes) return false;
  struct statvfs disk{};
  ::statvfs(folder_.c_str(), &disk);
  const std::uint64_t free_bytes = (disk.f_bfree * disk.f_frsize) + (disk.f_ffree * bytes_an_entry);
  free_bytes_ = std::max(free_bytes_, free_bytes);
  if (free_bytes_ - free_bytes < most_written_bytes - used_bytes_) return true;
  free_bytes_ = free_bytes;
  used_bytes_ = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder_,
                                              fs::directory_options::skip_permission_denied, error);
       entry != end(entry); entry.increment(error)) {
    const bool is_file = fs::is_regular_file(entry->symlink_status(error));
    const std::uint64_t size = is_file ? entry->file_size(error) : 0;
    used_bytes_ += bytes_an_entry + (error ? 0 : size);
  }
  return used_bytes_ <= most_written_bytes;
}

void Confinement::note_use(const fs::path& path, bool writes) {
  const std::scoped_lock lock(notes_mutex);
  // Runtimes probe these folders unasked, so a denial there is not reported. A link such as
  // /proc/self would also resolve to our own process.
  if (is_under_any(path, {"/proc", "/dev"})) return;
  std::error_code error;
  const fs::path real = fs::weakly_canonical(path, error);
  if (error || (!writes && is_under_any(real, {"/sys", "/etc"}))) return;
  const bool is_relative = is_within(path, copy);
  const fs::path below = real.lexically_relative(copy);
  const std::string shown =
      display_name(is_relative ? path.lexically_normal().lexically_relative(copy) : path);
  if (writes) {
    ++writes_;
    if (!is_within(real, folder_)) note_denial("write " + shown);
  } else if (fs::exists(real, error)) {
    if (!may_read(real) && fs::is_regular_file(real, error)) note_denial("read " + shown);
  } else if (is_relative && !original.empty() && fs::is_regular_file(original / below, error)) {
    note_denial("read " + shown);
    if (is_within(real, copy)) missed_.insert(below);
  }
}

std::size_t Confinement::writes() const {
  const std::scoped_lock lock(notes_mutex);
  return writes_;
}

void Confinement::note_denial(const std::string& deed) {
  const std::scoped_lock lock(notes_mutex);
  constexpr std::size_t most = 5;  // They must fit in a sentence.
  if (denials_.size() < most && std::ranges::count(denials_, deed) == 0) denials_.push_back(deed);
}

}  // namespace ladder
