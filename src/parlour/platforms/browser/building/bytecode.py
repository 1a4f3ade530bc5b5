"""A script that copies `source.zip` to `compiled.zip`, with bytecode in place of each Python file."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# The rest of a header describes the source file. With no source beside it, that is never looked at.
HEADER = MAGIC_NUMBER + bytes(12)
WITHOUT_DOCSTRINGS = 2  # and without assertions. That saves a fifth of the size.


def main() -> None:
    """Every file gets the same date, so that the same source always gives the same archive."""
    with ZipFile("source.zip") as source, ZipFile("compiled.zip", "w") as compiled:
        for name in source.namelist():
            data = source.read(name)
            if name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True, optimize=WITHOUT_DOCSTRINGS)
                name, data = f"{name}c", HEADER + marshal.dumps(code)
            compiled.writestr(ZipInfo(name), data, ZIP_DEFLATED)


if __name__ == "__main__":
    main()
