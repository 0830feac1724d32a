#!/bin/sh
# Makes the environment that `run` uses. Its arguments go to `uv sync`.
here=$(cd "$(dirname "$0")/.." && pwd)
PATH="$PATH:$here/.uv/bin"
give_up() { echo "$1" >&2 && exit 2; }
sync() {
    set -- --quiet --inexact --project "$here" "$@"
    # Libraries come only as wheels: compiling one takes long, and fails in many lines.
    uv sync "$@" --no-build --no-install-project && uv sync "$@"
}

echo "Sirag is installing what it needs…" >&2
# Debian's Python comes without pip, and some others without venv.
command -v uv >/dev/null ||
    python3 -m pip install --quiet --target "$here/.uv" uv 2>/dev/null ||
    { python3 -m venv "$here/.uv" && "$here/.uv/bin/pip" install --quiet uv; } >/dev/null 2>&1 ||
    give_up "Sirag needs the internet once, and uv or a Python with pip (on Debian: apt install python3-venv)."
# A Python may be too new for some library. uv then finds or fetches one that all of them have.
cause=$(sync "$@" 2>&1) || sync "$@" --python '>=3.11,<3.14' 2>/dev/null ||
    give_up "Sirag could not be installed; check the internet, or install Python 3.13 ($(echo "$cause" | head -n 1))."
