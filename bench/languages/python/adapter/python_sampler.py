"""Runs a script, and writes samples of its stacks to a file in LADDER_SAMPLES.

usage: python_sampler.py SOLUTION.py SCRIPT.py [ARGUMENT]...

Python lets another thread look only after a call or a loop's turn, so the time of `x in a_list`
would fall to a later line. Each statement of the solution therefore gets a call that does nothing.
"""

from __future__ import annotations

import ast
import builtins
import itertools
import os
import runpy
import sys
import threading
import time
import traceback
from typing import Any

INTERVAL = 0.001
OWN_FOLDER = os.path.dirname(sys.argv[1]) + os.sep
plain_compile = compile


def through_a_call(value: ast.expr, line: ast.AST) -> ast.expr:
    call = ast.Call(ast.Name("ladder_look", ast.Load()), [ast.Constant(None), value], [])
    return ast.copy_location(call, line)


class AddCalls(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        if isinstance(node, (ast.If, ast.While)):
            node.test = through_a_call(node.test, node.test)
        elif isinstance(node, ast.For):
            node.iter = through_a_call(node.iter, node)
        elif isinstance(node, ast.Return) and node.value:
            node.value = through_a_call(node.value, node)
        elif isinstance(node, (ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Delete)):
            after = ast.Expr(through_a_call(ast.Constant(None), node))
            return [node, ast.copy_location(after, node)]
        return node


def compile_with_calls(source: Any, path: Any, mode: str, *more: Any, **named: Any) -> Any:
    if str(path).startswith(OWN_FOLDER) and isinstance(source, bytes):
        tree = plain_compile(source, path, mode, ast.PyCF_ONLY_AST, True)
        source = ast.fix_missing_locations(AddCalls().visit(tree))
    return plain_compile(source, path, mode, *more, **named)


def sample(file: int) -> None:
    """One long operation delays the next look, which then counts for all that time."""
    counted = time.process_time() // INTERVAL
    while True:
        time.sleep(INTERVAL)
        count = int(time.process_time() // INTERVAL - counted)
        counted += count
        for thread, top in sys._current_frames().items():
            if thread == threading.get_ident() or top.f_code.co_filename == threading.__file__:
                continue
            frames = itertools.islice(traceback.walk_stack(top), 64)
            places = "\t".join(f"{frame.f_code.co_filename}:{line}" for frame, line in frames)
            os.write(file, os.fsencode(f"{count}\t{places}\n"))


def main() -> None:
    vars(builtins).update(compile=compile_with_calls, ladder_look={}.get)
    path = os.path.join(os.environ["LADDER_SAMPLES"], str(os.getpid()))
    sys.setswitchinterval(INTERVAL / 5)
    file = os.open(path, os.O_WRONLY | os.O_CREAT)
    threading.Thread(target=sample, args=[file], daemon=True).start()
    sys.argv = sys.argv[2:]
    sys.path[0] = os.path.dirname(sys.argv[0])
    runpy.run_path(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    main()
