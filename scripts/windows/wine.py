"""A Windows computer as far as Wine makes one, with a user whose name has a space, ș and ț."""

import os
import re
import subprocess
from contextlib import suppress

import psutil

from scripts.windows.build import COMPILER
from tests.servers import eventually

USER = "Ștefania Țurcanu"
# Every Rust wheel loads this library, which Wine 8 lacks.
RANDOM_BYTES = b"""char SystemFunction036(void *, unsigned long);
int ProcessPrng(void *buffer, unsigned long long size) {
    return SystemFunction036(buffer, size);
}"""
# As in Explorer, what it opens has no standard streams.
DOUBLE_CLICK = b"""#include <windows.h>
int wmain(int count, wchar_t **words) {
    for (DWORD stream = STD_ERROR_HANDLE; stream <= STD_INPUT_HANDLE; stream++)
        SetStdHandle(stream, 0);
    SHELLEXECUTEINFOW file = {.cbSize = sizeof file, .fMask = SEE_MASK_NOCLOSEPROCESS,
        .lpFile = words[1], .lpParameters = words[2], .nShow = SW_SHOWNORMAL};
    DWORD status = !ShellExecuteExW(&file);
    if (!status && count > 3) {
        WaitForSingleObject(file.hProcess, INFINITE);
        GetExitCodeProcess(file.hProcess, &status);
    }
    return status;
}"""


def compile_c(source, out, *options):
    subprocess.run([COMPILER, "-o", out, "-xc", "-", *options], input=source, check=True)


class Wine:
    def __init__(self, folder):
        self.folder, self.prefix = folder, folder / "wine"
        self.drive = self.prefix / "drive_c"
        self.home = self.drive / "users" / USER
        self.opened = folder / "opened"
        kept = {
            name: os.environ[name]
            for name in ("PATH", "DISPLAY", "XAUTHORITY")
            if name in os.environ
        }
        self.environment = kept | {
            "HOME": str(folder),
            "USER": USER,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "winedbg.exe,winemenubuilder.exe,mscoree,mshtml=d;ucrtbase=n,b",
        }

    def __enter__(self):
        self.run("wineboot", "-i")
        self.run("winecfg", "-v", "win10")
        library = self.drive / "windows/system32/bcryptprimitives.dll"
        compile_c(RANDOM_BYTES, library, "-shared", "-ladvapi32")
        compile_c(DOUBLE_CLICK, self.folder / "open.exe", "-municode", "-mwindows")
        # The default browser only notes what it is asked to open.
        browser = self.folder / "browser"
        browser.write_text(f'#!/bin/sh\necho "$1" >>"{self.opened}"\n')
        browser.chmod(0o700)
        key = r"HKCU\Software\Wine\WineBrowser"
        self.run("reg", "add", key, "/v", "Browsers", "/d", browser, "/f")
        return self

    def __exit__(self, *error):
        subprocess.run(["wineserver", "-k"], env=self.environment)

    def run(self, *command):
        with (self.folder / "wine.log").open("ab") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            command = ["wine", *map(str, command)]
            subprocess.run(command, env=self.environment, check=True, timeout=600, **streams)

    def start(self, program, arguments="", wait=False):
        path = "C:\\" + str(program.relative_to(self.drive)).replace("/", "\\")
        self.run(self.folder / "open.exe", path, arguments, *["wait"] * wait)

    def double_click(self, shortcut):
        """Gives the address that the browser is asked to open.

        Wine saves a shortcut's target with `?` for ș and ț, and then can't follow it by itself.
        """
        content = shortcut.read_bytes()
        target = re.search(rb"C:\\([ -~]+\.exe)\0", content)[1].decode().replace("\\", "/")
        at = content.index("-m ".encode("utf-16-le"))
        arguments = content[at : at + 2 * content[at - 2]].decode("utf-16-le").rstrip("\0")
        self.opened.write_text("")
        self.start(*self.drive.glob(target), arguments)
        return eventually(self.opened.read_text, 300).strip()

    def programs(self):
        found = []
        for process in psutil.process_iter(["name"]):
            with suppress(psutil.Error):
                name = process.info["name"]
                if name.endswith(".exe") and process.environ().get("WINEPREFIX") == str(
                    self.prefix
                ):
                    found.append(name)
        return found
