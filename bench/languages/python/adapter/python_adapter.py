"""Answers the requests in sessions/adapter.hpp for a Python solution.

usage: python_adapter.py SOLUTION.py ENTRY CLASS
"""

from __future__ import annotations

import gc
import json
import os
import sys
import threading
import traceback
from collections.abc import Iterable, Iterator
from typing import Any, Callable, NoReturn, TextIO

import python_loader
from python_arguments import (
    arguments_of,
    arranger,
    constructor_arguments,
    first_container,
    next_container,
)
from python_clock import IS_COUNTED, start_ns, stop_ns
from python_loader import Function, is_python_2, load
from python_meter import held_bytes, take_peak_bytes

OUT_OF_MEMORY = 97
IS_PREPARED = "LADDER_PREPARED" in os.environ
HERE = os.path.dirname(__file__)
TOO_DEEP = "cannot memory it recursed deeper than this version of Python lets @cache go"


def fail(error: BaseException) -> NoReturn:
    """Shows the error with the solution's own frames only."""
    if isinstance(error, MemoryError):
        os._exit(OUT_OF_MEMORY)
    report = traceback.TracebackException.from_exception(error, limit=-8)
    report.stack[:] = [frame for frame in report.stack if os.path.dirname(frame.filename) != HERE]
    hint = "This is Python 2, and solutions are run by Python 3.\n" if is_python_2(error) else ""
    os.write(2, ("".join(report.format()) + hint).encode(errors="replace"))
    os._exit(1)


def written(answer: Any) -> str:
    """As JSON with no spaces, where it is a number or is made of words."""
    if hasattr(answer, "__index__") or (isinstance(answer, float) and answer.is_integer()):
        return str(int(answer))
    if isinstance(answer, str):
        return json.dumps(answer).replace(" ", "\\u0020")
    if isinstance(answer, Iterable):
        return f"[{','.join(map(written, answer))}]"
    return "".join(repr(answer).split())


def paired(ends: list[str]) -> list[tuple[str, str]]:
    return list(zip(ends[::2], ends[1::2]))


class Solver:
    """A request is the method of its name, which is given its fields. A subclass has the rest."""

    def __init__(self, make_entry: Callable[[], Function], arguments: list[str]) -> None:
        self.make_entry = make_entry
        self.container = first_container(make_entry(), arguments)
        self.listed: list[str] = []
        self.prepared: Any = None

    def reply_to(self, request: str, fields: list[str]) -> str:
        try:
            return self.with_either_container(request, fields)
        except RecursionError:
            if python_loader.LIMITS_CACHE_DEPTH and python_loader.IS_TIMED:
                return TOO_DEEP
            raise

    def with_either_container(self, request: str, fields: list[str]) -> str:
        try:
            return self.method_for(request)(fields)
        except (AttributeError, TypeError) as error:
            other = next_container(self.container, error)
            if not other:
                raise
            self.container = other
            # What was prepared has the wrong container in it, and so is made again.
            again = "prepare" if request == "answer" and self.prepared is not None else request
            self.prepared = None
            try:
                return self.method_for(again)(fields)
            except Exception:
                raise error from None

    def method_for(self, request: str) -> Callable[[list[str]], str]:
        method: Callable[[list[str]], str] = getattr(self, request)
        return method

    def words(self, words: list[str]) -> str:
        self.listed = words
        return "ok"

    def given(self) -> Any:
        """What is made off the clock. Every solver starts from a list, so a set is not."""
        return list(self.listed) if self.container is set else self.container(self.listed)

    def held(self, given: Any) -> Any:
        return set(given) if self.container is set else given

    def holder(self, _: list[str]) -> str:
        return "set" if self.container is set else "list"

    def counters(self, _: list[str]) -> str:
        owner = self.prepared
        if owner is None:
            owner = getattr(self.make_entry(), "__self__", None)
        read = getattr(owner, "counters", None) or sys.modules["ladder_solution"].counters
        return written([str(name), str(int(total))] for name, total in dict(read()).items())

    def memory_during(self, work: Callable[[], None]) -> str:
        before = held_bytes() - python_loader.loaded_bytes
        take_peak_bytes()
        work()
        return f"bytes={held_bytes() - before} peak_bytes={take_peak_bytes() - before}"


class OneShot(Solver):
    def __init__(self, make_entry: Callable[[], Function]) -> None:
        arguments = arguments_of(make_entry())
        super().__init__(make_entry, arguments)
        self.arrange = arranger(arguments)

    def answer(self, ends: list[str]) -> str:
        answers, elapsed = [], 0
        for begin, end in paired(ends):
            words = self.given()
            start = start_ns()
            arguments = self.arrange((begin, end, self.held(words)))
            answer = self.make_entry()(*arguments)
            if isinstance(answer, Iterator):
                answer = list(answer)
            elapsed += stop_ns() - start
            answers.append(written(answer))
            del arguments  # Or else the next query would pay for freeing its list.
        return " ".join([*answers, f"query_ns={elapsed}"])

    def meter(self, ends: list[str]) -> str:
        pairs = paired(ends)
        lists = [self.given() for _ in pairs]

        def work() -> None:
            for (begin, end), words in zip(pairs, lists):
                answer = self.make_entry()(*self.arrange((begin, end, self.held(words))))
                if isinstance(answer, Iterator):
                    list(answer)
                gc.collect()

        return self.memory_during(work)


class Prepared(Solver):
    def __init__(self, make_entry: Callable[[], Function]) -> None:
        super().__init__(make_entry, constructor_arguments())

    def prepare(self, ends: list[str]) -> str:
        pairs, words = paired(ends), self.given()
        start = start_ns()
        self.prepared = self.make_entry()(self.held(words))
        prepare_ns = stop_ns() - start
        answers, query_ns = self.ask(pairs)
        return " ".join([*answers, f"prepare_ns={prepare_ns}", f"query_ns={query_ns}"])

    def drop(self, _: list[str]) -> str:
        start = start_ns()
        self.prepared = None
        return f"ok prepare_ns={stop_ns() - start}"

    def answer(self, ends: list[str]) -> str:
        answers, query_ns = self.ask(paired(ends))
        return " ".join([*answers, f"query_ns={query_ns}"])

    def meter(self, ends: list[str]) -> str:
        pairs, words = paired(ends), self.given()

        def work() -> None:
            self.prepared = self.make_entry()(self.held(words))
            self.ask(pairs)

        return self.memory_during(work)

    def ask(self, pairs: list[tuple[str, str]]) -> tuple[list[str], int]:
        length = self.prepared.length
        start = start_ns()
        answers = [length(begin, end) for begin, end in pairs]
        elapsed = stop_ns() - start
        return [written(answer) for answer in answers], elapsed


def serve(path: str, entry: str, owner: str, requests: TextIO, replies: TextIO) -> None:
    try:
        make_entry = load(path, entry, owner)
        solver = Prepared(make_entry) if IS_PREPARED else OneShot(make_entry)
        print("ladder-adapter 1", file=replies, flush=True)
        for line in requests:
            request, *fields = line.split()
            sys.setrecursionlimit(1_000_000)
            print(solver.reply_to(request, fields), file=replies, flush=True)
    except BaseException as error:
        fail(error)


def take_streams() -> tuple[TextIO, TextIO]:
    """Moves the protocol to private descriptors, so that the solution may print and read freely."""
    requests = open(os.dup(0), encoding="utf-8")
    replies = open(os.dup(1), "w", encoding="utf-8")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return requests, replies


def main() -> None:
    arguments = (sys.argv[1], sys.argv[2], sys.argv[3], *take_streams())
    # Two threads would lay the heap out by chance, and Valgrind's own stack is deep enough.
    if IS_COUNTED:
        return serve(*arguments)
    threading.stack_size(512 << 20)
    deep_stack = threading.Thread(target=serve, args=arguments)
    deep_stack.start()
    deep_stack.join()


if __name__ == "__main__":
    main()
