"""Licence texts that a wheel leaves out, from its source archive."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.windows.licences import Package, texts_in


def texts_from_source(package: Package, folder: str) -> dict[str, bytes]:
    """The files of one folder of the archive."""
    # pip cannot fetch an archive without trying to build it. That fails at once without the tools, and is ignored:
    # the archive is unpacked by then.
    flags = ("--no-deps", "--no-binary=:all:", "--no-build-isolation", "--no-clean")
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "pip", "download", *flags, f"{package.name}=={package.version}"]
        done = subprocess.run(command, cwd=scratch, env=os.environ | {"TMPDIR": scratch}, capture_output=True)
        for found in Path(scratch).glob(f"pip-download-*/*/{folder}"):
            return texts_in(found)
    sys.exit(f"No {folder} in the source of {package.name}:\n{done.stderr.decode(errors='replace')}")
