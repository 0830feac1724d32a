"""Builds the Windows installer, on Linux: `uv run python -m scripts.windows.build`.

It needs uv, micromamba, and Debian's `nsis` and `gcc-mingw-w64-x86-64-win32`. The installer goes
into `dist/`.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from scripts.windows.licences import collect
from sirag import __version__
from sirag.notation.links.address import checked_base
from sirag.pocket.address import PUBLISHED

HERE = Path(__file__).parent
PROJECT = HERE.parents[1]
INSTALLER = PROJECT / f"dist/Sirag-{__version__}.exe"
PYTHON = "3.13"
COMPILER = "x86_64-w64-mingw32-gcc"
MOST_BYTES = 200_000_000
FOR_WINDOWS = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON)
UNUSED = (
    "*.pdb", "api-ms-*.dll", "DLLs/*.pdb", "DLLs/_test*", "DLLs/_ctypes_test*", "DLLs/xxlimited*",
    "DLLs/_tkinter*", "DLLs/tcl*", "DLLs/tk*", "Lib/ensurepip", "Lib/idlelib", "Lib/test",
    "Lib/tkinter", "Lib/turtle*", "Lib/venv", "Lib/site-packages/bin",
    # `platform` does without it, and with it waits for a service that can hang.
    "DLLs/_wmi.pyd",
    "Lib/site-packages/numba/**/tests", "Lib/site-packages/numpy/**/tests",
    "Lib/site-packages/psutil/tests",
    "Lib/site-packages/django/contrib/admin*", "Lib/site-packages/django/contrib/gis",
    "Lib/site-packages/django/**/*.po", "**/__pycache__",
)  # fmt: skip


def run(*command, **options):
    subprocess.run(list(map(str, command)), check=True, **options)


def remove(paths):
    for path in list(paths):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def fetch_python(folder, platform=()):
    only_conda_forge = ("--override-channels", "-c", "conda-forge")
    run(
        "micromamba",
        "create",
        "-qy",
        "-p",
        folder,
        *platform,
        *only_conda_forge,
        f"python={PYTHON}",
    )


def lay_out_python(conda, program):
    """As python.org does, which needs no activation."""
    shutil.copytree(conda / "DLLs", program / "DLLs")
    shutil.copytree(conda / "Lib", program / "Lib", ignore=shutil.ignore_patterns("site-packages"))
    for file in (*conda.glob("*.dll"), *conda.glob("python*.exe")):
        shutil.copy(file, program)
    for library in conda.glob("Library/bin/*.dll"):
        if not (conda / library.name).exists():
            shutil.copy(library, program / "DLLs")
    # With this file Python heeds no variable and no registry key, so another one can't interfere.
    paths = f"python{PYTHON.replace('.', '')}._pth"
    (program / paths).write_text("DLLs\nLib\nLib\\site-packages\n")


def add_sirag(packages, scratch):
    run("uv", "build", "--quiet", "--wheel", "--out-dir", scratch, PROJECT)
    where = ("--quiet", "--python", sys.executable, "--target", packages)
    wheels = ("--only-binary=:all:", "--link-mode=copy", *FOR_WINDOWS)
    run("uv", "pip", "install", *where, *wheels, *scratch.glob("*.whl"), cwd=scratch)
    # The desk keeps its data in SQLite.
    run("uv", "pip", "uninstall", *where, "psycopg", "psycopg-binary", cwd=scratch)
    remove(packages.glob("sirag-*.dist-info/direct_url.json"))


def name_the_pocket(packages, address):
    (packages / "sirag/pocket" / PUBLISHED.name).write_text(address, "utf-8")


def leave_out_the_encoder(packages):
    """x265 writes HEIC, which Sirag never does, and is under the GPL.

    libheif won't load without a library of that name, so it gets one that offers no encoder.
    """
    (encoder,) = packages.glob("libx265-*.dll")
    (edition,) = re.findall(r"^libx265-(\d+)", encoder.name)
    source = f"void *x265_api_get_{edition}(int depth) {{ return 0; }} void x265_cleanup() {{}}"
    encoder.unlink()
    run(COMPILER, "-shared", "-s", "-o", encoder, "-xc", "-", input=source.encode())


def trim(program):
    for pattern in UNUSED:
        remove(program.glob(pattern))
    languages = program.glob("Lib/site-packages/django/**/locale/*/")
    remove(folder for folder in languages if folder.name not in ("ro", "en"))


def compile_bytecode(program, scratch):
    """Or her first start would. It goes by no file's date, which an installer may change."""
    fetch_python(scratch / "linux")
    options = ("-qj0", "--invalidation-mode=unchecked-hash", "-s", program, program / "Lib")
    run(scratch / "linux/bin/python", "-Wignore", "-m", "compileall", *options)


def draw_pictures(program, scratch):
    icon = Image.open(PROJECT / "src/sirag/browser/icons/icon-512.png").convert("RGBA")
    icon.save(program / "sirag.ico", sizes=[(side, side) for side in (16, 24, 32, 48, 256)])
    side = Image.new("RGB", (328, 628), icon.getpixel((icon.width // 2, 10))[:3])
    icon = icon.resize((280, 280))
    side.paste(icon, (24, 130), icon)
    side.save(scratch / "side.bmp")


def main(scratch, is_quick, pocket):
    for tool in ("uv", "micromamba", "makensis", COMPILER):
        if not shutil.which(tool):
            sys.exit(f"The installer can't be built without {tool}.")
    conda, program = scratch / "conda", scratch / "program"
    packages = program / "Lib/site-packages"
    fetch_python(conda, ("--platform", "win-64"))
    lay_out_python(conda, program)
    add_sirag(packages, scratch)
    name_the_pocket(packages, pocket)
    leave_out_the_encoder(packages)
    collect(conda, packages, program / "licences")
    trim(program)
    compile_bytecode(program, scratch)
    draw_pictures(program, scratch)
    INSTALLER.parent.mkdir(exist_ok=True)
    facts = {
        "VERSION": __version__,
        "BUILD": scratch,
        "OUT": INSTALLER,
        "COMPRESSOR": "zlib" if is_quick else "/SOLID lzma",
        "KILOBYTES": sum(file.stat().st_size for file in program.rglob("*")) // 1024,
    }
    defines = (f"-D{name}={value}" for name, value in facts.items())
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, HERE / "installer.nsi")
    size = INSTALLER.stat().st_size
    print(f"{INSTALLER}: {size / 1e6:.0f} MB")
    if size >= MOST_BYTES:
        sys.exit(f"That is more than {MOST_BYTES / 1e6:.0f} MB.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="compress less")
    parser.add_argument("--pocket", default="", help="the address at which links open by default")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), options.quick, options.pocket and checked_base(options.pocket))
