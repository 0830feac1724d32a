"""What docs/interfaces.md shows is there. The page itself is read, so it can't promise more."""

import doctest
import importlib
import json
import re
from pathlib import Path

import pytest

from tests.samples import DATA

PAGE = (Path(__file__).parents[1] / "docs/interfaces.md").read_text("utf-8")
SECTIONS = dict(section.split("\n", 1) for section in PAGE.split("\n## ")[1:])


def quoted(text):
    return re.findall("`([^`]+)`", text)


def first_cells(section):
    return [quoted(cell) for cell in re.findall(r"^\| (`.*?) \| ", SECTIONS[section], re.MULTILINE)]


def requests():
    """Each as its method, path and body. A later path in a row replaces the end of the first."""
    for first, *others in first_cells("HTTP"):
        method, path = first.split()
        start = path.rpartition("/")[0]
        paths = [path]
        for one in others:
            if one.startswith("{"):
                yield from ((method, each, one) for each in paths)
                paths = []
            else:
                paths.append(f"{start}/{one.removeprefix('…/')}")
        yield from ((method, each, "") for each in paths)


@pytest.mark.parametrize("usage", [one for cell in first_cells("Commands") for one in cell])
def test_a_command_takes_the_options_shown(sirag, usage):
    command = re.match("[a-z]+( [a-z]+)?", usage)[0].split()
    status, said, _errors = sirag(*command, "--help")
    options = re.compile(r"(?<![\w-])--?[a-z]+")
    assert (status, set(options.findall(usage)) - set(options.findall(said))) == (0, set())


def test_check_gives_the_fields_shown(sirag):
    shown = re.search(r"`check --json` gives (.*?)\. Turns", PAGE, re.DOTALL)[1]
    answer = json.loads(sirag("check", DATA / "games/rulebook.txt", "--json")[1])
    assert set(quoted(shown)) - set(answer) == set()


@pytest.mark.django_db
@pytest.mark.parametrize(("method", "path", "body"), list(requests()))
def test_a_request_is_answered_with_the_fields_shown(client, method, path, body):
    """It may be refused for the game's sake, but never for its address or its form."""
    new = {"a": "Ana", "b": "Bogdan", "arbiter": "Dl Pop"}
    game = client.post("/api/games", new, "application/json").json()
    values = new | {"message": "PAS", "version": 0, "turn": 1, "player": "A", "agree": True}
    required = {name: values[name] for name in re.findall(r'"(\w+)"(?!\?)(?=[,}])', body)}
    answer = client.generic(
        method,
        path.format(id=game["id"], number=1),
        json.dumps(required) if body else "",
        "application/json",
        headers={"Authorization": f"Bearer {game['tokens']['A']}"},
    )
    is_judged = answer.status_code == 422 and answer.json().get("findings")
    assert answer.status_code in (200, 201, 409) or is_judged, answer.content


def test_every_public_name_of_the_packages_is_shown_and_can_be_imported():
    packages = [one for one in quoted(SECTIONS["Python"].split("```")[0]) if "sirag." in one]
    offered = {one: importlib.import_module(one) for one in packages}
    assert all(hasattr(module, name) for module in offered.values() for name in module.__all__)
    assert len(offered) == 5
    names = {name for module in offered.values() for name in module.__all__}
    assert names - set(re.findall(r"\w+", SECTIONS["Python"])) == set()


def test_the_examples_in_python_give_what_is_shown():
    examples = doctest.DocTestParser().get_doctest(SECTIONS["Python"], {}, "interfaces", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 0) == (0, True)
