"""The web app's layers also hold where import-linter can't see."""

import re
import tomllib
from pathlib import Path

from django.apps import apps
from django.core.management import call_command

ROOT = Path(__file__).parents[2]
WEB = ROOT / "src/sirag/web"
CONTRACTS = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"][
    "contracts"
]
(LAYERS,) = (one["layers"] for one in CONTRACTS if one.get("containers") == ["sirag.web"])
HEIGHT = {name: at for at, layer in enumerate(reversed(LAYERS)) for name in layer.split(" | ")}


def files():
    for path in [*WEB.rglob("*.py"), *WEB.rglob("*.html")]:
        part = path.relative_to(WEB).parts[0].removesuffix(".py")
        if part in HEIGHT and "migrations" not in path.parts:
            yield part, path, path.read_text("utf-8")


def may_use(part, other):
    return part == other or HEIGHT[part] > HEIGHT[other]


def test_a_template_is_used_only_from_its_own_layer_or_above():
    uses = [
        (part, folder or "pages", path)
        for part, path, text in files()
        for folder in re.findall(r'"(?:(\w+)/)?[\w/{}]+\.html"', text)
    ]
    assert len(uses) > 100
    assert [use for use in uses if not may_use(*use[:2])] == []


def test_relations_point_down_and_are_not_followed_back_up():
    relations = [
        (field.model._meta.app_label, field.related_model._meta.app_label, field.remote_field)
        for model in apps.get_models()
        for field in (*model._meta.fields, *model._meta.many_to_many)
        if field.is_relation and model._meta.app_label in HEIGHT
    ]
    assert all(may_use(upper, lower) for upper, lower, _back in relations)
    backwards = [
        (upper, back) for upper, lower, back in relations if upper != lower and not back.hidden
    ]
    assert backwards
    for upper, back in backwards:
        use = re.compile(rf"(?:\w\.|__){back.get_accessor_name()}\b(?!\()|\b{back.name}__")
        users = [
            path for part, path, text in files() if not may_use(part, upper) and use.search(text)
        ]
        assert users == []


def test_only_games_touches_events():
    touching = re.compile(r"import .*\b(?:Event|append)\b|\.events\.\w+\(")
    others = [path for part, path, text in files() if part != "games" and touching.search(text)]
    assert others == []


def test_the_migrations_give_todays_models():
    call_command("makemigrations", check=True, dry_run=True, verbosity=0)
