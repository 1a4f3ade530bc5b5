"""A script that puts bytecode in place of each Python file under the folder `files`."""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# The rest of a header describes the source file. With no source beside it, that is never looked at.
HEADER = MAGIC_NUMBER + bytes(12)
WITHOUT_DOCSTRINGS = 2  # and without assertions. That saves a fifth of the size.

if __name__ == "__main__":
    for source in list(Path("files").rglob("*.py")):
        name = source.relative_to("files").as_posix()
        code = compile(source.read_bytes(), name, "exec", dont_inherit=True, optimize=WITHOUT_DOCSTRINGS)
        source.with_suffix(".pyc").write_bytes(HEADER + marshal.dumps(code))
        source.unlink()
