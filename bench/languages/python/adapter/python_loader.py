"""Runs a Python solution as its judge would, and finds its entry point."""

from __future__ import annotations

import builtins
import functools
import importlib.machinery
import importlib.util
import inspect
import os
import re
import string
import sys
import types
from typing import Any, Callable, cast

import python_clock
import python_locks
import python_meter

MISFIT = "ladder-misfit"  # See language.hpp.
JUDGE_MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json queue typing"
).split()
PYTHON_2_SYNTAX = (
    r"\b(print|exec) +[^ (=]|except .*, *\w+ *:|raise \w+ *,|<>|`|\b\d+L\b|\b0\d|\bur['\"]"
    r"|(lambda|def \w+\(.*) *\(\w+,"
)
PYTHON_2_NAMES = (
    r"object has no attribute '(has_key|iter(items|keys|values))'"
    r"|module 'string' has no attribute '((lower|upper)case|letters)'"
    r"|module 'sys' has no attribute 'maxint'"
    r"|name '(raw_input|unichr|unicode|long|cmp)' is not defined"
    r"|No module named '(Queue|sets)'"
    r"|cannot import name '((lower|upper)case|letters|maxint)' from '(string|sys)'"
)

# These limit recursion through C, and so through @cache, whatever the recursion limit is.
LIMITS_CACHE_DEPTH = sys.version_info[:2] in ((3, 12), (3, 13))
IS_TIMED = os.environ.get("LADDER_PURPOSE") in ("time", "count")

Function = Callable[..., Any]
loaded_bytes = 0  # What the solution's own top level left allocated.


def judge_names() -> dict[str, Any]:
    """The names that a judge's page has in scope without an import."""
    names: dict[str, Any] = {}
    for module in JUDGE_MODULES:
        exec(f"from {module} import *", names)
    names.update({module: importlib.import_module(module) for module in JUDGE_MODULES})
    names = {name: value for name, value in names.items() if not hasattr(builtins, name)}
    # typing has aliases called Counter and OrderedDict; solutions mean the classes.
    exec("from collections import *", names)
    return names


def python_2_names() -> dict[str, Any]:
    """What a file that uses xrange expects: there, these give lists that can be read twice."""

    def listing(function: Function) -> Function:
        return lambda *arguments: list(function(*arguments))

    vars(string)["lowercase"] = string.ascii_lowercase
    vars(sys)["maxint"] = sys.maxsize
    listed = {name: listing(getattr(builtins, name)) for name in ("map", "filter", "zip", "range")}
    return {**listed, "xrange": range}


def is_python_2(error: BaseException) -> bool:
    if isinstance(error, SyntaxError):
        return bool(re.search(PYTHON_2_SYNTAX, error.text or ""))
    missing = isinstance(error, (AttributeError, NameError, ImportError))
    return missing and bool(re.search(PYTHON_2_NAMES, str(error)))


def allow_deep_caches() -> None:
    """Gives @cache its own Python fallback, which has no such limit but is four times slower."""
    spec = importlib.util.find_spec("functools")
    if not LIMITS_CACHE_DEPTH or IS_TIMED or not spec or not spec.loader:
        return
    compiled = sys.modules["_functools"]
    sys.modules["_functools"] = types.ModuleType("_functools")
    plain = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(plain)
    sys.modules["_functools"] = compiled
    vars(functools)["_lru_cache_wrapper"] = plain._lru_cache_wrapper


class ModulesByName:
    """Finds a folder's modules without listing it, which would let any new file move a count."""

    def __init__(self, folder: str) -> None:
        self.folder = folder

    def find_spec(self, name: str, target: Any = None) -> importlib.machinery.ModuleSpec | None:
        stem = os.path.join(self.folder, name)
        for end in (f"{os.sep}__init__.py", *importlib.machinery.all_suffixes()):
            if os.path.isfile(stem + end):
                return importlib.util.spec_from_file_location(name, stem + end)
        if not os.path.isdir(stem):
            return None
        namespace = importlib.machinery.ModuleSpec(name, None)
        namespace.submodule_search_locations = [stem]
        return namespace


def run_file(path: str) -> tuple[dict[str, Any], BaseException | None]:
    """Returns the module's names, and the error that stopped it, if any."""
    global loaded_bytes
    # Dataclasses and multiprocessing look a module up by name, and only a fork can find this one.
    module = sys.modules["ladder_solution"] = types.ModuleType("ladder_solution")
    if sys.version_info >= (3, 14):
        importlib.import_module("multiprocessing").set_start_method("fork")
    python_locks.install()
    allow_deep_caches()
    with open(path, "rb") as file:
        source = file.read()
    scope = vars(module)
    scope.update(judge_names(), __file__=path)
    if re.search(rb"^[^#\n]*\bxrange\b", source, re.MULTILINE):
        scope.update(python_2_names())
    sys.argv = [path]
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    if python_clock.IS_COUNTED:
        sys.path_importer_cache[sys.path[0]] = cast(Any, ModulesByName(sys.path[0]))
    failure = None
    before = python_meter.held_bytes()
    try:
        exec(compile(source, path, "exec", dont_inherit=True), scope)
    except (Exception, SystemExit) as error:
        failure = error
    loaded_bytes = python_meter.held_bytes() - before
    return scope, failure


def owned_by(owner: type, name: str) -> Callable[[], Function]:
    try:
        inspect.signature(owner).bind()
    except ValueError:
        pass  # It is made from a built-in class, which has no signature.
    except TypeError:
        raise TypeError(MISFIT) from None
    return lambda: cast(Function, getattr(owner(), name))


def load(path: str, name: str, class_name: str) -> Callable[[], Function]:
    """Returns what makes the entry point: on a new object each time, if it is a method."""
    scope, error = run_file(path)
    if setup := scope.get(os.environ.get("LADDER_SETUP", "")):
        setup()
    # With the entry point there, it was the file's own driver that failed, for lack of input.
    if hasattr(scope.get(class_name), name):
        return owned_by(scope[class_name], name)
    if name in scope:
        return lambda: cast(Function, scope[name])
    for owner in scope.values():
        if isinstance(owner, type) and hasattr(owner, name):
            return owned_by(owner, name)
    if error and not isinstance(error, (EOFError, SystemExit)):
        raise error
    if not name:
        return lambda: lambda *_: None
    raise LookupError(MISFIT)
