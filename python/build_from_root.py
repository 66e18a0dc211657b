"""The build backend of the repository's root, so that `pip install git+URL` needs no `#subdirectory=python`."""

import os
from pathlib import Path

from hatchling.build import *

os.chdir(Path(__file__).parent)
