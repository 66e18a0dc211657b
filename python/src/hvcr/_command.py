import os
import shutil
from pathlib import Path

from ._errors import ServerError


def find_command() -> str:
    """The path of `hvcr`, found as `npx` finds it: in the nearest `node_modules`, and then on PATH."""
    here = Path.cwd()
    folders = [str(folder / "node_modules" / ".bin") for folder in (here, *here.parents)]
    found = shutil.which("hvcr", path=os.pathsep.join([*folders, *os.get_exec_path()]))
    if found is None:
        raise ServerError(
            "The hvcr command is missing: with Node 20.19 or later, run `npm install git+URL` in this folder, "
            "where URL is that of the HVCR repository."
        )
    return os.path.abspath(found)
