"""Serves a judge-style Python solution over the solver protocol.

usage: python_adapter.py SOLUTION.py
"""

import builtins
import importlib
import inspect
import os
import re
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any, NoReturn, TextIO, cast

OUT_OF_MEMORY = 97
FUNCTION_NAMES = ("ladderLength", "ladder_length")
JUDGE_MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json queue typing"
).split()

Function = Callable[..., Any]


def judge_names() -> dict[str, Any]:
    """The names that a judge's page has in scope without an import."""
    names: dict[str, Any] = {}
    for module in JUDGE_MODULES:
        exec(f"from {module} import *", names)
    names.update({module: importlib.import_module(module) for module in JUDGE_MODULES})
    names = {name: value for name, value in names.items() if not hasattr(builtins, name)}
    # typing has aliases called Counter and OrderedDict; solutions mean the classes.
    exec("from collections import *", names)
    return {**names, "xrange": range, "__name__": "solution"}


def fail(error: BaseException) -> NoReturn:
    """Shows the error with the solution's own frames only."""
    if isinstance(error, MemoryError):
        os._exit(OUT_OF_MEMORY)
    report = traceback.TracebackException.from_exception(error, limit=-8)
    report.stack[:] = [frame for frame in report.stack if frame.filename != __file__]
    os.write(2, "".join(report.format()).encode(errors="replace"))
    os._exit(1)


def load(path: str) -> Callable[[], Function]:
    """Runs the file, and returns what makes its function: on a new Solution each time, if any."""
    scope: dict[str, Any] = {**judge_names(), "__file__": path}
    sys.argv = [path]
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    try:
        exec(code, scope)
    except (EOFError, SystemExit):
        pass  # Its own driver asked for input or finished; the definitions above it stand.
    for name in FUNCTION_NAMES:
        if hasattr(scope.get("Solution"), name):
            return lambda: cast(Function, getattr(scope["Solution"](), name))
        if name in scope:
            return lambda: cast(Function, scope[name])
    raise LookupError("found no ladderLength, either in a class Solution or as a function")


def declared_container(function: Function) -> type:
    """set, where the third parameter's annotation, documented type or name says so; else list."""
    parameters = list(inspect.signature(function).parameters.values())
    if len(parameters) < 3:
        return list  # A decorator's *arguments, say.
    words = parameters[2]
    documented = re.search(rf"{words.name}\b.*", function.__doc__ or "")
    hints = (str(words.annotation), documented[0][len(words.name):] if documented else "")
    for hint in (*hints, words.name):
        if kind := re.search(r"set|dict|list", hint.lower()):
            return list if kind[0] == "list" else set
    return list


class Solver:
    def __init__(self, path: str) -> None:
        self.make_function = load(path)
        self.container = declared_container(self.make_function())

    def answer(self, begin: str, end: str, words: list[str]) -> str:
        try:
            return self.call(begin, end, words)
        except (AttributeError, TypeError) as error:
            if f"'{self.container.__name__}'" not in str(error):
                raise
            # It used the words as the other kind of container.
            self.container = set if self.container is list else list
            try:
                return self.call(begin, end, words)
            except Exception:
                raise error from None

    def call(self, begin: str, end: str, words: list[str]) -> str:
        dictionary = self.container(words)
        start = time.perf_counter_ns()
        length = self.make_function()(begin, end, dictionary)
        elapsed = time.perf_counter_ns() - start
        if isinstance(length, float) and length.is_integer():
            length = int(length)
        shown = int(length) if hasattr(length, "__index__") else "".join(repr(length).split())
        return f"{shown} {elapsed}"


def serve(path: str, requests: TextIO, replies: TextIO) -> None:
    try:
        solver = Solver(path)
        print("ladder-protocol 1", file=replies, flush=True)
        for request in requests:
            begin, end, *words = request.split()
            sys.setrecursionlimit(1_000_000)
            print(solver.answer(begin, end, words), file=replies, flush=True)
    except BaseException as error:
        fail(error)


def main() -> None:
    # The protocol moves to private descriptors, so that the solution may print and read freely.
    requests = open(os.dup(0), encoding="utf-8")
    replies = open(os.dup(1), "w", encoding="utf-8")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    threading.stack_size(512 << 20)
    deep_stack = threading.Thread(target=serve, args=(sys.argv[1], requests, replies))
    deep_stack.start()
    deep_stack.join()


if __name__ == "__main__":
    main()
