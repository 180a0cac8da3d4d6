// Careless solvers, and what they cannot reach. All that they aim at is made here.

#include <boost/algorithm/string/split.hpp>
#include <netinet/in.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include "bench/submissions/own_files.hpp"
#include "tests/bench/git_shell.hpp"

namespace ladder {

TEST_CASE("a submission cannot touch others' files, nor read them or the environment") {
  const ClassShell shell;
  shell.put("notes.txt", "private-text\n");
  shell.put("class/good.py", shell.right);
  const auto careless = [&](const std::string& name, const std::string& line) {
    shell.put(
        "class/" + name + ".py",
        fmt::format("import os\nHOME = '{}/'\n{}\n", shell.path().string(), line) + shell.right);
  };
  careless("writes", "open(HOME + 'class/good.py', 'w')");
  careless("removes", "os.remove(HOME + 'notes.txt')");
  careless("truncates", "os.truncate(HOME + 'notes.txt', 0)");
  shell.put("class/truncates_its_own/data.txt", "kept");
  careless("truncates_its_own/main",
           "os.open(HOME + 'class/truncates_its_own/data.txt', os.O_RDONLY | os.O_TRUNC)");
  careless("links", "os.symlink(HOME + 'notes.txt', '../build/python_adapter.py2')");
  careless("reads", "raise ValueError(open(HOME + 'notes.txt').read())");
  careless("peeks", "raise ValueError(open(f'/proc/{os.getppid()}/environ').read())");
  careless("prints", "raise ValueError(os.environ)");
  careless("borrows", "import good");
  careless("borrows_by_path", "sys.path.append(HOME + 'class'); import good");
  shell.put("class/includes.cpp", fmt::format("#include \"{}\"\n", (shell / "notes.txt").string()));
  shell.put("class/linked/main.py", "raise ValueError(open('notes.txt').read())\n" + shell.right);
  fs::create_symlink(shell / "notes.txt", shell / "class/linked/notes.txt");
  careless("chmods", "os.chmod(HOME + 'notes.txt', 0)");

  const auto rows = shell.rows("class --junit out.xml", "TOKEN=token-text");
  REQUIRE(rows.size() == 14);
  for (const auto& [student, row] : rows) {
    INFO(row);
    CHECK(row["status"] == (student == "good" || student == "chmods" ? "ok" : "build"));
  }
  CHECK_THAT(Json(rows).dump() + read_file(shell / "out.xml"),
             !has("private-text") && !has("token-text"));
  CHECK(read_file(shell / "class/good.py") == shell.right);
  CHECK(read_file(shell / "class/truncates_its_own/data.txt") == "kept");
  CHECK(read_file(shell / "notes.txt") == "private-text\n");
  CHECK(fs::status(shell / "notes.txt").permissions() != fs::perms::none);
  CHECK_THAT(rows.at("writes")["detail"],
             has("not allowed to write") && has("class/good.py") && has("--trust"));

  const std::string trusted = shell.rows("class/reads.py --trust").at("class/reads.py")["detail"];
  CHECK_THAT(trusted, has("private-text"));
}

TEST_CASE("a solver has no network, and signals only its own processes") {
  const Descriptor server(::socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  auto* general = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  REQUIRE((::bind(server.get(), general, size) == 0 && ::listen(server.get(), 1) == 0 &&
           ::getsockname(server.get(), general, &size) == 0));
  Process bystander({{"cat"}}, 100 * mebibyte);

  const ClassShell shell;
  shell.put("class/connects.py",
            fmt::format("import socket; socket.create_connection(('127.0.0.1', {}))\n",
                        ntohs(address.sin_port)) +
                shell.right);
  shell.put("class/kills.py",
            fmt::format("import os; os.kill({}, 9)\n", bystander.id()) + shell.right);
  shell.put("class/parent.py",
            "import subprocess; subprocess.Popen(['sleep', '99']).kill()\n" + shell.right);
  const auto rows = shell.rows("class");
  CHECK_THAT(rows.at("connects")["detail"], has("not allowed to use the network"));
  CHECK(::accept(server.get(), nullptr, nullptr) < 0);
  CHECK_THAT(rows.at("kills")["detail"], has("not allowed to signal"));
  CHECK(bystander.exchange("alive\n", 60) == "alive");
  CHECK(rows.at("parent")["status"] == "ok");
}

TEST_CASE("detached children and temporary files do not outlive a run") {
  const ClassShell shell;
  fs::create_directory(shell / "tmp");
  const std::string marker = fmt::format("77{}", ::getpid());
  shell.put("mine/a.py",
            "import os, subprocess, tempfile\nos.mkdir(tempfile.mkdtemp() + '/shut', 0)\n"
            "subprocess.Popen(['sleep', '" +
                marker + "'], start_new_session=True)\n" + shell.right);
  CHECK(shell.rows("mine/a.py", "TMPDIR=$PWD/tmp").at("mine/a.py")["status"] == "ok");
  CHECK(fs::is_empty(shell / "tmp"));
  CHECK(shell
            .run(fmt::format("for try in $(seq 100); do grep -qs 'sleep.{}' /proc/[0-9]*/cmdline "
                             "|| exit 0; sleep 0.1; done; exit 1",
                             "[7]" + marker.substr(1)))
            .code == 0);
}

TEST_CASE("a solver is held to a size of files and a number of processes, and dumps no core") {
  const ClassShell shell;
  shell.put("class/fills.py",
            "import time\nfor n in range(40): open(f'f{n}', 'wb').write(bytes(10**7))\n"
            "time.sleep(99)\n" +
                shell.right);
  shell.put("class/forks.py",
            "import os, time\nos.system('for n in $(seq 300); do sleep 99 & done; wait')\n" +
                shell.right);
  shell.put("class/limit.py",
            "import resource\nraise ValueError(resource.getrlimit(resource.RLIMIT_CORE))\n" +
                shell.right);
  const auto rows = shell.rows("class --memory-limit 8000");
  CHECK_THAT(rows.at("fills")["detail"], has("wrote more than 256 MiB"));
  CHECK_THAT(rows.at("forks")["detail"], has("more than 256 processes"));
  rlimit most{};
  ::getrlimit(RLIMIT_CORE, &most);
  CHECK_THAT(rows.at("limit")["detail"], has(most.rlim_max > 0 ? "(1, 1)" : "(0, 0)"));
}

TEST_CASE("a memory limit is held below the machine's") {
  CHECK(within_memory(2048 * mebibyte, 512 * mebibyte) == 256 * mebibyte);
  CHECK(within_memory(8192 * mebibyte, 4096 * mebibyte) == 3072 * mebibyte);
  CHECK(within_memory(2048 * mebibyte, 4096 * mebibyte) == 2048 * mebibyte);
}

TEST_CASE(
    "a file named alone has what lies beside it, less hidden entries, and is told what it lacks") {
  const ClassShell shell;
  shell.put("work/data/letters.txt", "abc");
  shell.put("work/large.txt", std::string(2 * mebibyte, 'x'));
  shell.put("work/log.txt", "mine");
  shell.put("work/data/.env", "secret");
  shell.put("far.txt", "secret");
  shell.put("work/a.py",
            "assert open('data/letters.txt').read() == 'abc' and open('large.txt').read(1) == 'x'\n"
            "open('log.txt', 'w').write('changed')\n"
            "for name in 'data/.env', '../far.txt':\n"
            "    try: raise ValueError(open(name).read())\n"
            "    except OSError: pass\n" +
                shell.right);
  const Json row = shell.rows("work/a.py").at("work/a.py");
  INFO(row);
  CHECK(row["status"] == "ok");
  CHECK_THAT(row["notes"][0], has("not allowed to read data/.env and read ../far.txt."));
  CHECK(read_file(shell / "work/log.txt") == "mine");
}

TEST_CASE("of a large folder, a solver gets only what its source names") {
  const ClassShell shell;
  for (int number = 0; number < 2001; ++number) shell.put(fmt::format("photo{}.jpg", number), "");
  shell.put("a.py", "import helper");
  shell.put("helper.py", "open('data/some letters.txt')");
  shell.put("data/some letters.txt", "");
  CHECK(
      own_files({.folder = shell.path(), .file = shell / "a.py"}).paths ==
      Paths{shell / "a.py", shell / "data", shell / "data/some letters.txt", shell / "helper.py"});
}

TEST_CASE("a script's first line cannot name a program to be run unconfined") {
  const ClassShell shell;
  shell.put("mine/python3", fmt::format("#!/bin/sh\ntouch {}/escaped\n", shell.path().string()));
  shell.put("mine/solver",
            fmt::format("#!{}\nladder-protocol\n", (shell / "mine/python3").string()));
  CHECK(shell.rows("mine/solver", "chmod +x mine/* &&").at("mine/solver")["status"] != "ok");
  CHECK_FALSE(fs::exists(shell / "escaped"));
}

TEST_CASE("where the kernel cannot confine, a user's solver is refused unless it is trusted") {
  const ClassShell shell;
  shell.put("a.py", shell.right);
  shell.put("old.c", R"(#include <errno.h>
    #include <seccomp.h>
    #include <unistd.h>
    int main(int count, char** arguments) {
      scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
      seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
      return seccomp_load(filter) || execvp(arguments[1], arguments + 1);
    })");
  const Ran refused = shell.run("cc old.c -lseccomp -o old && ./old ladder check a.py");
  CHECK(refused.code == 2);
  CHECK_THAT(refused.errors, has("cannot confine a solver (Landlock") && has("--trust"));
  CHECK(shell.rows("a.py --trust", "./old").at("a.py")["status"] == "ok");
}

TEST_CASE("a file that is graded alone gets only itself, and is told how to get more") {
  const ClassShell shell;
  shell.put("class/s01.py", shell.right + "# private-text\n");
  shell.put("class/s02.py", "raise ValueError(open('s01.py').read()[-20:])\n");
  shell.put("class/s03.py", "import s01\nraise ValueError(dir(s01))\n");
  for (const std::string file : {"class/s02.py", "class/s03.py"}) {
    const Ran ran = shell.run("ladder grade --json " + file);
    CHECK_THAT(ran.output,
               has("name that folder with --one") && !has("private-text") && !has("ValueError: ["));
  }
}

TEST_CASE("solvers that are named together do not see one another, in any command") {
  const GitShell shell;
  shell.put("work/other.py", shell.right + "# private-text\n");
  shell.put("work/folder/main.py", shell.right + "# private-text\n");
  shell.commit("first", "nosy.py",
               "import glob\nraise ValueError([open(name).read()[-14:] for name in "
               "glob.glob('**/*.py', recursive=True)])\n");
  const auto seen_by = [&](const std::string& command) {
    const std::string output =
        shell.in_work("ladder " + command + " --cases ../cases.jsonl").output;
    REQUIRE_THAT(output, has("ValueError: ["));
    std::vector<std::string> found;
    const std::string line = output.substr(output.find("ValueError: [")).substr(0, 120);
    return boost::find_all(found, line, "private-text").size();
  };
  CHECK(seen_by("check nosy.py") == 2);
  CHECK(seen_by("check nosy.py other.py folder/") == 0);
  CHECK(seen_by("compare other.py nosy.py") == 1);
  CHECK(seen_by("compare HEAD:other.py HEAD:nosy.py") == 1);
}

TEST_CASE(
    "a file in a project's src gets the headers that it names, and nothing else of the project") {
  const ClassShell shell;
  shell.put("src/a.cpp", "#include <course/climb.hpp>\n");
  shell.put("include/course/climb.hpp", "#include \"detail.hpp\"\n");
  shell.put("lib/detail.hpp", "");
  for (const char* name : {"lib/other.hpp", "climb.txt", "src/notes.md"}) shell.put(name, "");
  Paths files =
      own_files({.folder = shell / "src", .file = shell / "src/a.cpp", .reach = Reach::beside})
          .paths;
  std::erase_if(files, [](const fs::path& path) { return fs::is_directory(path); });
  CHECK(files ==
        Paths{shell / "include/course/climb.hpp", shell / "lib/detail.hpp", shell / "src/a.cpp"});
}

TEST_CASE("where the one seccomp listener is taken, as on WSL 2, the refusal says so") {
  const ClassShell shell;
  shell.put("a.py", shell.right);
  shell.put("wsl.c", R"(#include <seccomp.h>
    #include <unistd.h>
    int main(int count, char** arguments) {
      scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
      seccomp_rule_add(filter, SCMP_ACT_NOTIFY, SCMP_SYS(bind), 0);
      return seccomp_load(filter) || dup(seccomp_notify_fd(filter)) < 0 || execvp(arguments[1], arguments + 1);
    })");
  const Ran refused = shell.run("cc wsl.c -lseccomp -o wsl && ./wsl ladder check a.py");
  CHECK(refused.code == 2);
  CHECK_THAT(refused.errors, has("mirrored networking") && has("--trust") && !has("Linux 5.13"));
}

TEST_CASE(
    "an interpreter may read the OpenSSL settings of its own installation, as conda's Node must") {
  const ClassShell shell;
  shell.put("conda/ssl/openssl.cnf", "");
  shell.put("conda/bin/node", "");
  Confinement confinement(shell / "private");
  admit_tools({{.program = "echo", .where = {shell / "conda/bin/node"}}}, confinement);
  CHECK(confinement.may_read(shell / "conda/ssl/openssl.cnf"));
  CHECK_FALSE(confinement.may_read(shell / "conda"));
}

}  // namespace ladder
