// Goes below the solution. The linker starts here in place of any main that the solution has.
extern "C" void __wrap_main() {
#ifdef LADDER_PREPARED
  ladder_adapter::serve_prepared<Solver>();
#else
  ladder_adapter::serve_first(
      ladder_adapter::method,
      [](auto&... ladder_arguments) -> decltype(LADDER_ENTRY(ladder_arguments...)) {
        return LADDER_ENTRY(ladder_arguments...);
      });
#endif
}
