"""What the installed Sirag offers to programs. It runs under a release and under today's code."""

import importlib
import inspect
import re

PACKAGES = ("sirag", "cli", "notation", "referee", "rules", "sheet", "words")


def python_names():
    """Each public name, with its parameters if it can be called."""
    found = {}
    for package in PACKAGES:
        module = importlib.import_module(package if package == "sirag" else f"sirag.{package}")
        for name in module.__all__:
            offered = getattr(module, name)
            found[f"{package}.{name}"] = _parameters(offered)
            for member in dir(offered) if inspect.isclass(offered) else ():
                if not member.startswith("_"):
                    found[f"{package}.{name}.{member}"] = _parameters(getattr(offered, member, 0))
    return found


def _parameters(offered):
    try:
        parameters = inspect.signature(offered).parameters.values()
    except (TypeError, ValueError):
        return []
    return [[one.name, one.default is one.empty] for one in parameters]


def flags():
    import typer

    from sirag.cli import _app

    def walk(command, path):
        yield path
        for parameter in command.params:
            yield from (f"{path} {flag}" for flag in parameter.opts if flag.startswith("-"))
        for name, inner in getattr(command, "commands", {}).items():
            yield from walk(inner, f"{path} {name}")

    return sorted(walk(typer.main.get_command(_app()), "sirag"))


def routes():
    from django.urls import get_resolver

    def walk(patterns, prefix):
        for one in patterns:
            path = prefix + re.sub(r"<(\w+:)?\w+>", r"<\1>", str(one.pattern))
            yield from walk(one.url_patterns, path) if hasattr(one, "url_patterns") else [path]

    return sorted(walk(get_resolver().url_patterns, "/"))
