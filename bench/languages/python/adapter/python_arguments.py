"""In what order, and in what kind of container, a Python solution is given its words."""

from __future__ import annotations

import inspect
import operator
import os
import re
from typing import Any

from python_loader import MISFIT, Function

TASK_ARGUMENTS = os.environ.get("LADDER_ARGUMENTS", "").split()
IS_FIXED = "LADDER_FIXES_CONTAINER" in os.environ


def words_file(words: list[str]) -> str:
    """For a function that opens its dictionary itself."""
    path = os.path.join(os.path.dirname(__file__), f"words-{os.getpid()}.txt")
    with open(path, "w", encoding="utf-8") as file:
        file.write("".join(word + "\n" for word in words))
    return path


def can_take(function: Function, count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
        return True
    except TypeError:
        return False


def arguments_of(function: Function) -> list[str]:
    """The task's, less the name of a file that the function knows without being told."""
    names = TASK_ARGUMENTS
    if not can_take(function, len(names)):
        names = [name for name in names if name != "file"]
    if not can_take(function, len(names)):
        raise TypeError(MISFIT)
    return names


def constructor_arguments() -> list[str]:
    """A task says nothing of a prepared solver, but Ladder may have found that it needs a set."""
    return ["set" if "set" in TASK_ARGUMENTS and not IS_FIXED else "words"]


def arranger(names: list[str]) -> Function:
    """Takes (begin, end, words) to a call's arguments."""
    return operator.itemgetter(*({"begin": 0, "end": 1}.get(name, 2) for name in names))


def first_container(function: Function, names: list[str]) -> Function:
    """What the task says, or else the parameter's declared type, or else a list."""
    if "set" in names:
        return set
    if "words" not in names:
        return operator.itemgetter(0)  # The file's name is sent in place of the words.
    if IS_FIXED:
        return list
    parameters = list(inspect.signature(function).parameters.values())
    if len(parameters) <= names.index("words"):
        return list  # A decorator's *arguments, say.
    words = parameters[names.index("words")]
    documented = re.search(rf":type {words.name}:(.*)", function.__doc__ or "")
    declared: Any = documented[1] if documented else ""
    if words.annotation is not words.empty:
        declared = words.annotation
    kind = re.search(r"set\b|list\b", str(declared).lower())
    return set if kind and kind[0] == "set" else list


def next_container(container: Function, error: Exception) -> Function | None:
    """Another to try, if the error shows that the code cannot run on this one."""
    if IS_FIXED or container not in (list, set):
        return None
    if "PathLike" in str(error):
        return words_file
    if f"'{container.__name__}'" in str(error):
        return set if container is list else list
    return None
