"""Says what is wrong with a Python file's syntax, without running it.

usage: python_syntax.py PROGRAM.py
"""

import sys

from python_adapter import fail

if __name__ == "__main__":
    try:
        with open(sys.argv[1], "rb") as file:
            compile(file.read(), sys.argv[1], "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        fail(error)
