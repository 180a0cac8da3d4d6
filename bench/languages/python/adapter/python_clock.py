"""Times a call, or marks it for Callgrind to count."""

import os
import time


def count_from_here() -> int:
    os.getresuid()
    return 0


def count_to_here() -> int:
    os.getresgid()
    return 0


IS_COUNTED = os.environ.get("LADDER_PURPOSE") == "count"
start_ns = count_from_here if IS_COUNTED else time.perf_counter_ns
stop_ns = count_to_here if IS_COUNTED else time.perf_counter_ns
