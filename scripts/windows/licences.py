"""The licences of all that the installer holds: a folder for each part, and a list of them."""

import json
import re
import shutil
from importlib.metadata import distributions
from pathlib import Path

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
LEFT_OUT = ("ca-certificates", "pip", "python_abi", "tk", "tzdata", "vc")
# Debian keeps these texts, which the packages only name.
FROM_DEBIAN = {
    "installer (NSIS)": ["/usr/share/doc/nsis/copyright"],
    "libheif and libde265": [f"/usr/share/common-licenses/{name}" for name in ("LGPL-3", "GPL-3")],
}
PREFACE = """Sirag is under the MIT licence. It comes with the parts below, each under its own.

The word list and the handwriting recogniser have their licences and credits in
Lib\\site-packages\\sirag\\words\\data and Lib\\site-packages\\sirag\\pencil\\data.

libheif and libde265 are unchanged, and can be replaced: they are DLLs in Lib\\site-packages.
pillow_heif's folder here says where their source is. It also names x265, which is not included:
the DLL of that name is an empty stand-in.

"""


def of_python(conda):
    for record in sorted(conda.glob("conda-meta/*.json")):
        about = json.loads(record.read_bytes())
        if about["name"] not in LEFT_OUT:
            texts = Path(about["extracted_package_dir"], "info/licenses")
            files = {file.relative_to(texts): file for file in texts.rglob("*") if file.is_file()}
            yield f"{about['name']} {about['version']}", about["license"], files


def of_packages(packages):
    for package in sorted(distributions(path=[str(packages)]), key=lambda one: one.name.lower()):
        about = package.metadata
        kinds = [one for one in about.get_all("Classifier", []) if one.startswith("License")]
        named = about.get("License-Expression") or "".join(kinds[:1]).rpartition(" :: ")[2]
        files = {
            Path(*file.parts[1:]): file.locate()
            for file in package.files
            if LICENCE_FILE.search(str(file)) and file.suffix != ".py"
        }
        kind = named or about.get("License", "").partition("\n")[0]
        yield f"{package.name} {package.version}", kind, files


def collect(conda, packages, folder):
    from_debian = [
        (name, "", {Path(file).name: file for file in files}) for name, files in FROM_DEBIAN.items()
    ]
    lines = []
    for name, kind, files in (*of_python(conda), *of_packages(packages), *from_debian):
        if not (kind or files):
            raise SystemExit(f"{name} names no licence.")
        lines.append(f"{name}: {kind or 'see its folder'}\n")
        for path, source in files.items():
            (folder / name / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, folder / name / path)
    (folder / "README.txt").write_text(PREFACE + "".join(lines), "utf-8", newline="\r\n")
