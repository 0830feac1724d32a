import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import sirag
from tests.servers import Server, eventually, free_port


def test_djangos_deployment_check_is_clean_behind_https(tmp_path):
    environment = Server(tmp_path, SIRAG_URL="https://sirag.example.org").environment
    command = [sys.executable, "-m", "django", "check", "--deploy", "--fail-level=WARNING"]
    subprocess.run([*command, "--settings=sirag.web.settings"], env=environment, check=True)


def test_the_doctor_names_each_fault(tmp_path):
    nobody = str(free_port())
    assert Server(tmp_path).run("doctor").returncode == 0
    broken = {"SIRAG_SMTP_HOST": "127.0.0.1", "SIRAG_SMTP_PORT": nobody}
    done = Server(tmp_path, SIRAG_URL=f"http://127.0.0.1:{nobody}", **broken).run("doctor")
    assert (done.returncode, done.stdout.count("✗")) == (1, 3)
    done = Server(tmp_path, DATABASE_URL=f"postgresql://a:secret@127.0.0.1:{nobody}/b").run(
        "doctor"
    )
    assert (done.returncode, done.stderr.count("\n"), "secret" in done.stderr) == (2, 1, False)


def test_a_wrong_setting_or_path_is_named(tmp_path):
    assert "SIRAG_LANG" in Server(tmp_path, SIRAG_LANG="de").run("doctor").stdout
    assert "SIRAG_DATA" in Server(tmp_path, SIRAG_DATA=__file__).run("doctor").stderr
    assert "nou/" in Server(tmp_path).run("backup", "nou/").stderr


def test_the_demo_keeps_to_a_scratch_folder(tmp_path):
    with Server(tmp_path, verb="demo") as server:
        link = eventually(lambda: re.search(r"/p/\w+/", server.output()))[0]
        status, page = server.call(f"{link}games")
        assert (status, len(page["snapshots"])) == (200, 1)
        server.process.terminate()
        assert server.process.wait(30) == 0
    assert not (tmp_path / "data").exists()


@pytest.mark.long
def test_schemathesis_finds_no_server_error(tmp_path):
    with Server(tmp_path) as server:
        _, game = server.call("/api/games", {"a": "Ana", "b": "Bogdan"})
        (tmp_path / "schemathesis.toml").write_text(f'[parameters]\nid = "{game["id"]}"\n')
        command = [
            sys.executable,
            "-m",
            "schemathesis.cli",
            "run",
            f"{server.url}/api/openapi.json",
        ]
        options = [
            "--checks=not_a_server_error",
            "--max-examples=25",
            "--seed=1",
            "--phases=examples,coverage,fuzzing",
        ]
        bearer = ["-H", f"Authorization: Bearer {game['tokens']['A']}"]
        done = subprocess.run(
            [*command, *options, *bearer], cwd=tmp_path, capture_output=True, text=True
        )
        assert (done.returncode, "passed" in done.stdout) == (0, True), done.stdout + done.stderr


def setting(name, folder, **environment):
    code = f"from sirag.web import settings; print(settings.{name})"
    environment = Server(folder, **environment).environment
    return subprocess.check_output(
        [sys.executable, "-c", code], env=environment, cwd=folder
    ).strip()


def test_a_mail_password_travels_in_clear_only_if_that_is_asked_for(tmp_path):
    relay = {"SIRAG_SMTP_PORT": "2525", "SIRAG_SMTP_USER": "a", "SIRAG_SMTP_PASSWORD": "b"}
    assert setting("EMAIL_USE_TLS", tmp_path, **relay) == b"True"
    assert setting("EMAIL_USE_TLS", tmp_path, **relay, SIRAG_SMTP_SECURITY="none") == b"False"


def test_a_folder_among_the_static_files_changes_their_address(tmp_path):
    shutil.copytree(Path(sirag.__file__).parent, tmp_path / "sirag")
    before = setting("STATIC_URL", tmp_path)
    (tmp_path / "sirag/web/static/new").mkdir()
    (tmp_path / "sirag/web/static/new/one.js").write_text("export {};")
    assert setting("STATIC_URL", tmp_path) != before
