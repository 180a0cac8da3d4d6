"""Gives multiprocessing locks that need no name, since a confined solver has no /dev/shm."""

from __future__ import annotations

import importlib
from typing import Any


def install() -> None:
    compiled: Any = importlib.import_module("_multiprocessing")
    named = compiled.SemLock
    pages: list[Any] = []

    def unnamed(kind: int, value: int, most: int, name: str, unlink: bool) -> Any:
        ctypes = importlib.import_module("ctypes")
        pages.append(importlib.import_module("mmap").mmap(-1, 64))  # A fork shares it.
        address = ctypes.addressof(ctypes.c_char.from_buffer(pages[-1]))
        ctypes.CDLL(None).sem_init(ctypes.c_void_p(address), 1, value)
        return named._rebuild(address, kind, most, None)

    vars(unnamed)["SEM_VALUE_MAX"] = named.SEM_VALUE_MAX
    compiled.SemLock = unnamed
