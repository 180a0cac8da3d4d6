"""Lists the files that a Python solution is made from, each followed by a NUL.

usage: python_inputs.py SOLUTION.py
"""

import contextlib
import modulefinder
import os
import sys
import sysconfig

import python_adapter
import python_loader


def is_standard(path: str) -> bool:
    return path.startswith(sysconfig.get_path("stdlib")) and "-packages" not in path


def main() -> None:
    solution = sys.argv[1]
    _, output = python_adapter.take_streams()
    before = set(sys.modules)
    # Running it shows what it imports from anywhere, once it has changed the path.
    with contextlib.suppress(BaseException):
        python_loader.run_file(solution)
    modules = [module for name, module in sys.modules.items() if name not in before]
    # Reading it shows what it imports only when it is called.
    finder = modulefinder.ModuleFinder(
        [folder for folder in sys.path if not is_standard(folder) and "-packages" not in folder])
    with contextlib.suppress(Exception):
        finder.run_script(solution)
    for module in (*modules, *finder.modules.values()):
        path = getattr(module, "__file__", None)
        if isinstance(path, str) and not is_standard(path):
            output.write(path + "\0")
    output.flush()
    os._exit(0)


if __name__ == "__main__":
    main()
