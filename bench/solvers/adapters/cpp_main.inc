// Goes below the solution. The linker starts here in place of any main that the solution has.
extern "C" void __wrap_main() {
  ladder_adapter::serve_first(
      ladder_adapter::method,
      [](auto&... ladder_arguments) -> decltype(ladderLength(ladder_arguments...)) {
        return ladderLength(ladder_arguments...);
      });
}
