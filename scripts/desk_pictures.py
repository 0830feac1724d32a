"""Takes the pictures of the arbiter's guide anew, from two walks through the desk in Chromium.

Name a walk's file to take only its pictures.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).parents[1]
WIDTH = 1000
WALKS = {
    "tests/browser/test_first_contest.py": "0-welcome 2-preview 4-pairs 5-handing-out today "
    "standings",
    "tests/browser/test_september.py": "inbox result",
}


def main(walks: list[str]) -> None:
    with tempfile.TemporaryDirectory() as screens:
        command = [sys.executable, "-m", "pytest", "-n0", "-q", "-m", "", "--tb=short", *walks]
        subprocess.run(command, cwd=ROOT, env=os.environ | {"SCREENS": screens}, check=True)
        for name in " ".join(WALKS[walk] for walk in walks).split():
            picture = Image.open(Path(screens, f"desk-{name}.png")).convert("RGB")
            picture.thumbnail((WIDTH, picture.height), Image.Resampling.LANCZOS)
            fewer_colours = picture.quantize(method=Image.Quantize.FASTOCTREE)
            fewer_colours.save(ROOT / f"docs/pictures/desk-{name}.png", optimize=True)


if __name__ == "__main__":
    main(sys.argv[1:] or list(WALKS))
