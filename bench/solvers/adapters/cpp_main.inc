// Goes below the solution. The linker starts here in place of any main that the solution has.
extern "C" void __wrap_main() {
#if defined(LADDER_PREPARED)
  ladder_adapter::serve_prepared<Solver>();
#elif defined(LADDER_METHOD)
  ladder_adapter::serve_function(
      [](auto&... ladder_arguments)
          -> decltype(ladder_adapter::fresh<LADDER_CLASS>()->LADDER_METHOD(ladder_arguments...)) {
        return ladder_adapter::fresh<LADDER_CLASS>()->LADDER_METHOD(ladder_arguments...);
      });
#elif defined(LADDER_FUNCTION)
  ladder_adapter::serve_function(
      [](auto&... ladder_arguments) -> decltype(LADDER_FUNCTION(ladder_arguments...)) {
        return LADDER_FUNCTION(ladder_arguments...);
      });
#else
  ladder_adapter::serve_nothing();
#endif
}
