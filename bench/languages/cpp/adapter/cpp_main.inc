// Goes below the solution. The linker starts here in place of any main that the solution has.
extern "C" void __wrap_main() {
#if defined(LADDER_SETUP)
  LADDER_SETUP();
#endif
#if defined(LADDER_COUNTERS)
  ladder_adapter::own_counters = [] {
    return ladder_adapter::counters_reply([] { return LADDER_COUNTERS(); });
  };
#elif defined(LADDER_CLASS)
  ladder_adapter::own_counters = [] {
    return ladder_adapter::counters_reply(ladder_adapter::counters_of,
                                          *ladder_adapter::fresh<LADDER_CLASS>());
  };
#endif
#if defined(LADDER_CLASS)
#define LADDER_CALL ladder_adapter::fresh<LADDER_CLASS>()->LADDER_FUNCTION(LADDER_ARGUMENTS)
#else
#define LADDER_CALL LADDER_FUNCTION(LADDER_ARGUMENTS)
#endif
#if defined(LADDER_PREPARED)
  ladder_adapter::serve_prepared<Solver>();
#elif defined(LADDER_FUNCTION)
  ladder_adapter::serve_function<ladder_adapter::Holder::LADDER_HOLDER>(
      [](auto& ladder_begin, auto& ladder_end, auto& ladder_words) -> decltype(LADDER_CALL) {
        return LADDER_CALL;
      });
#else
  ladder_adapter::serve_nothing();
#endif
}
