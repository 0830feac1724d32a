"""Romanian and English. The source speaks English; `locale/` holds the Romanian."""

import gettext
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

LANGUAGES = ("ro", "en")


def default_language() -> str:
    return "en" if os.environ.get("SIRAG_LANG", "").strip().lower().startswith("en") else "ro"


_source: Callable[[], str] = default_language


def follow(source: Callable[[], str]) -> None:
    """Let the web app say which language each request is in."""
    global _source
    _source = source


def language() -> str:
    return _source()


@cache
def catalogue_of(code: str) -> gettext.NullTranslations:
    return gettext.translation("sirag", Path(__file__).with_name("locale"), [code], fallback=True)


def catalogue() -> gettext.NullTranslations:
    return catalogue_of(language())


def _(sentence: str, /, **facts: object) -> str:
    return catalogue().gettext(sentence) % facts


def ngettext(one: str, many: str, num: int, /, **facts: object) -> str:
    return catalogue().ngettext(one, many, num) % {"num": num, **facts}


def points(num: int) -> str:
    return ngettext("%(num)d point", "%(num)d points", abs(num)).replace(str(abs(num)), str(num))


class Unusable(Exception):
    """Input that can't be used. The message is one sentence for the person who gave it."""
