#include "bench/system/supervisor.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstring>
#include <memory>

#include <fmt/format.h>
#include <linux/filter.h>
#include <linux/sockios.h>
#include <poll.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

namespace ladder {
namespace {

namespace fs = std::filesystem;

/// A call that names a file, and which of its arguments are what.
struct FileCall {
  const char* name;
  int path;        ///< If this is not the first, the folder that it starts from is the one before.
  int flags = -1;  ///< As for `open`.
  bool writes = true;
};

constexpr std::array file_calls{
    FileCall{"open", 0, 1}, FileCall{"openat", 1, 2}, FileCall{"execve", 0, -1, false},
    FileCall{"creat", 0},   FileCall{"mkdir", 0},     FileCall{"mkdirat", 1},
    FileCall{"rmdir", 0},   FileCall{"unlink", 0},    FileCall{"unlinkat", 1},
    FileCall{"rename", 0},  FileCall{"renameat", 1},  FileCall{"renameat2", 1}};

/// Their first argument is a process, which must be of the caller's group.
constexpr std::array process_calls{"kill",
                                   "tkill",
                                   "tgkill",
                                   "rt_sigqueueinfo",
                                   "rt_tgsigqueueinfo",
                                   "prlimit64",
                                   "sched_setaffinity",
                                   "sched_setattr",
                                   "sched_setparam",
                                   "sched_setscheduler",
                                   "migrate_pages",
                                   "move_pages"};

/// These succeed and do nothing, since ordinary programs make them in passing. The first would
/// take a process out of the group that is killed, and the others could reach what is not its own.
constexpr std::array ignored_calls{
    "setsid",      "setpgid",      "setpriority", "ioprio_set", "chmod",     "fchmod",
    "fchmodat",    "chown",        "fchown",      "lchown",     "fchownat",  "utime",
    "utimes",      "futimesat",    "utimensat",   "setxattr",   "lsetxattr", "fsetxattr",
    "removexattr", "lremovexattr", "fremovexattr"};

/// These seem not to exist. They would leave something behind, or get round the other rules.
constexpr std::array absent_calls{"shmget",
                                  "shmat",
                                  "shmctl",
                                  "semget",
                                  "semop",
                                  "semtimedop",
                                  "semctl",
                                  "msgget",
                                  "msgsnd",
                                  "msgrcv",
                                  "msgctl",
                                  "mq_open",
                                  "mq_unlink",
                                  "add_key",
                                  "request_key",
                                  "keyctl",
                                  "io_uring_setup",
                                  "openat2",
                                  "truncate",

                                  "pidfd_open",
                                  "pidfd_send_signal",
                                  "unshare",
                                  "setns",
                                  "bpf",
                                  "perf_event_open",
                                  "userfaultfd",
                                  "syslog"};

/// So do those that Linux gained after 6.4, which have these numbers on every processor.
constexpr int first_new_call = 451;
constexpr int last_new_call = 511;

int number_of(const char* call) { return ::seccomp_syscall_resolve_name(call); }

void require(int result) {
  if (result < 0) throw std::system_error(-result, std::generic_category(), "seccomp");
}

/// Whether something that started this process listens to its calls already. libseccomp reports
/// that under a wrong error number, so this asks the kernel, with a filter that allows everything.
bool has_listener() {
  sock_filter allow = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
  const sock_fprog filter{1, &allow};
  return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER,
                   &filter) < 0 &&
         errno == EBUSY;
}

void add_rules(scmp_filter_ctx filter, bool watches_files) {
  const auto rule = [&](std::uint32_t action, int call,
                        std::initializer_list<scmp_arg_cmp> when = {}) {
    if (call >= 0)
      require(::seccomp_rule_add_array(filter, action, call, when.size(), when.begin()));
  };
  const auto masked = [](int argument, std::uint32_t mask, std::uint32_t value) {
    return scmp_arg_cmp{static_cast<unsigned>(argument), SCMP_CMP_MASKED_EQ, mask, value};
  };
  constexpr std::uint32_t refuse = SCMP_ACT_ERRNO(EACCES);
  for (const char* call : ignored_calls) rule(SCMP_ACT_ERRNO(0), number_of(call));
  for (const char* call : absent_calls) rule(SCMP_ACT_ERRNO(ENOSYS), number_of(call));
  for (int call = first_new_call; call <= last_new_call; ++call) rule(SCMP_ACT_ERRNO(ENOSYS), call);

  // fallocate could fill a disk between two checks of the folder's size. On this error, programs
  // write their files in the usual way.
  rule(SCMP_ACT_ERRNO(EOPNOTSUPP), number_of("fallocate"));

  // Runtimes signal their own threads while they are timed, and that must not wait.
  for (const char* call : process_calls) {
    const auto itself =
        static_cast<scmp_datum_t>(std::strcmp(call, "tgkill") == 0 ? ::getpid() : 0);
    rule(SCMP_ACT_NOTIFY, number_of(call), {{0, SCMP_CMP_NE, itself, 0}});
  }
  // The owner of a descriptor is sent signals.
  for (const int request : {F_SETOWN, F_SETOWN_EX})
    rule(refuse, number_of("fcntl"), {masked(1, UINT32_MAX, request)});
  for (const int request : {FIOSETOWN, SIOCSPGRP})
    rule(refuse, number_of("ioctl"), {masked(1, UINT32_MAX, request)});

  rule(SCMP_ACT_NOTIFY, number_of("socket"));
  // A pair of streams is like a pipe. One of datagrams can send to any local service.
  rule(refuse, number_of("socketpair"), {masked(1, SOCK_DGRAM, SOCK_DGRAM)});

  for (const FileCall& call : file_calls) {
    if (watches_files) {
      rule(SCMP_ACT_NOTIFY, number_of(call.name));
    } else if (call.flags >= 0) {
      for (const int access : {O_RDONLY, O_ACCMODE})
        rule(refuse, number_of(call.name),
             {masked(call.flags, O_ACCMODE | O_TRUNC, access | O_TRUNC)});
    }
  }
}

/// The room for one descriptor, on its way through a socket.
struct Parcel {
  char byte = 0;
  iovec content{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr message{.msg_iov = &content,
                 .msg_iovlen = 1,
                 .msg_control = control.data(),
                 .msg_controllen = control.size()};
};

/// Absolute. Empty if it cannot be read.
fs::path path_in(const seccomp_notif& call, int argument) {
  const fs::path process = fmt::format("/proc/{}", call.pid);
  const Descriptor memory(::open((process / "mem").c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, PATH_MAX + 1> text{};
  if (::pread(memory.get(), text.data(), PATH_MAX, static_cast<off_t>(call.data.args[argument])) <=
      0)
    return {};
  const int from = argument == 0 ? AT_FDCWD : static_cast<int>(call.data.args[argument - 1]);
  std::error_code ended;
  return fs::read_symlink(process / (from == AT_FDCWD ? "cwd" : fmt::format("fd/{}", from)),
                          ended) /
         text.data();
}

/// The error that the call gets, or 0 if it goes on. A path is only noted: it could still change,
/// so refusing it is left to Landlock.
int error_for(const seccomp_notif& call, pid_t group, Confinement& confinement) {
  const auto first = static_cast<int>(call.data.args[0]);
  const auto* file_call = std::ranges::find(
      file_calls, call.data.nr, [](const FileCall& one) { return number_of(one.name); });
  if (file_call != file_calls.end()) {
    const auto flags = file_call->flags < 0 ? 0 : call.data.args[file_call->flags];
    const bool writes =
        file_call->flags < 0 ? file_call->writes : (flags & (O_ACCMODE | O_CREAT | O_TRUNC)) != 0;
    if (const fs::path path = path_in(call, file_call->path); path.is_absolute())
      confinement.note_use(path, writes);
    // Landlock takes a read-only open with O_TRUNC for reading, though it empties the file.
    const auto access = flags & O_ACCMODE;
    return (flags & O_TRUNC) != 0 && access != O_WRONLY && access != O_RDWR ? EACCES : 0;
  }
  if (call.data.nr == number_of("socket")) {
    // The C library looks for local services of its own accord.
    if (first != AF_UNIX && first != AF_NETLINK && !confinement.probes_network)
      confinement.note_denial("use the network");
    return EACCES;
  }
  if (first == -group || (first > 0 && ::getpgid(first) == group)) return 0;
  if (first > 0 && ::getpgid(first) < 0) return ESRCH;
  confinement.note_denial("signal or change another process");
  return EPERM;
}

}  // namespace

Supervisor::Supervisor(Confinement& confinement) : confinement_(confinement) {
  std::array<int, 2> ends{};
  checked(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
  parent_end_ = Descriptor(ends[0]);
  child_end_ = Descriptor(ends[1]);
}

void Supervisor::filter_this_process(bool watches_files) {
  const std::unique_ptr<void, void (*)(void*)> filter(::seccomp_init(SCMP_ACT_ALLOW),
                                                      ::seccomp_release);
  require(::seccomp_attr_set(filter.get(), SCMP_FLTATR_API_SYSRAWRC, 1));
  // Some kernels would otherwise turn off a kind of speculation, which slows all code down.
  require(::seccomp_attr_set(filter.get(), SCMP_FLTATR_CTL_SSB, 1));
  add_rules(filter.get(), watches_files);
  const int loaded = ::seccomp_load(filter.get());
  if (loaded < 0 && has_listener()) throw std::runtime_error(std::string(listener_is_taken));
  require(loaded);
  const int listener = ::seccomp_notify_fd(filter.get());
  require(listener);

  Parcel parcel;
  cmsghdr* header = CMSG_FIRSTHDR(&parcel.message);
  *header = {
      .cmsg_len = CMSG_LEN(sizeof listener), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
  std::memcpy(CMSG_DATA(header), &listener, sizeof listener);
  checked(::sendmsg(child_end_.get(), &parcel.message, 0), "sendmsg");
}

void Supervisor::attach(pid_t child) {
  group_ = child;
  child_end_.close();
  Parcel parcel;
  // A child that could not be confined sends nothing, and says why as it ends.
  const bool has_come = ::recvmsg(parent_end_.get(), &parcel.message, MSG_CMSG_CLOEXEC) > 0;
  if (const cmsghdr* header = CMSG_FIRSTHDR(&parcel.message); has_come && header != nullptr) {
    int listener = -1;
    std::memcpy(&listener, CMSG_DATA(header), sizeof listener);
    listener_ = Descriptor(listener);
  }
  parent_end_.close();
}

void Supervisor::answer() {
  pollfd waiting{listener_.get(), POLLIN, 0};
  if (::poll(&waiting, 1, 0) <= 0) return;
  seccomp_notif call{};
  if ((waiting.revents & POLLIN) == 0) listener_.close();  // All its processes have ended.
  if (::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) return;
  const int error = error_for(call, group_, confinement_);
  seccomp_notif_resp reply{.id = call.id, .error = -error};
  if (error == 0) reply.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
  ::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_SEND, &reply);  // It may have ended meanwhile.
}

}  // namespace ladder
