# Most of the program is never timed, so it is built for a short wait and not for speed.

# ladder_untimed(TARGET [COLD]): the target's files are compiled as one, with light optimisation, so each
# template is instantiated once. Their private names must therefore differ. COLD code, which no one
# waits for, is not optimised at all.
function(ladder_untimed target)
  set(level 1)
  if("COLD" IN_LIST ARGN)
    set(level 0)
  endif()
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${LADDER_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# ladder_timed(FILE...): files of such a target that are on the clock, and so stand alone and are
# fully optimised.
function(ladder_timed)
  set_source_files_properties(${ARGN} PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
