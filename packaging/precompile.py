"""Compiles the engine's kernels into the folder given, for each kind of processor."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from common import ROOT

sys.path[:0] = str(ROOT / "engine"), str(ROOT / "resources")


def main(folder: str, processor: str = "") -> None:
    """Each kind takes a process of its own."""
    from fcpengine import every_kernel, jit

    if processor:
        jit.compile_for(processor)
        every_kernel.run_every_kernel()
        return
    with tempfile.TemporaryDirectory() as scratch:
        for each in jit.PROCESSORS:
            command = sys.executable, __file__, folder, each
            subprocess.run(command, check=True, env=os.environ | {"FCPTRAINER_CACHE": scratch})
        shutil.copytree(next(Path(scratch).iterdir()), folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
