"""Reads the heap meter, in a process that has it loaded."""

import gc
import importlib
import os
from typing import Any

METER: Any = None
if os.environ.get("LADDER_PURPOSE") == "meter":
    ctypes = importlib.import_module("ctypes")
    METER = ctypes.CDLL(None)
    METER.ladder_meter_held.restype = METER.ladder_meter_take_peak.restype = ctypes.c_int64


def held_bytes() -> int:
    if not METER:
        return 0
    gc.collect()
    return int(METER.ladder_meter_held())


def take_peak_bytes() -> int:
    return int(METER.ladder_meter_take_peak())
