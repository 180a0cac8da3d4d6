#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

// NOLINTNEXTLINE(bugprone-exception-escape): one that escapes Catch2 should end the run.
int main(int count, char** arguments) { return Catch::Session().run(count, arguments); }
