"""The Jinja environment: what every template can call."""

from collections.abc import Iterable
from typing import Any

import jinja2
from django.conf import settings
from django.contrib.messages import get_messages
from django.urls import reverse

from sirag import language
from sirag.notation.formats.sheet_code import check_code
from sirag.referee.wording import describe_ruling, outcome
from sirag.rules import Player
from sirag.rules.markings import markings
from sirag.rules.ruling import in_force
from sirag.text import alphabetical
from sirag.web import links
from sirag.web.pages import browser_files
from sirag.web.pages.board import board_rows, changed_turns, game_json, rescored_turns, taken_back
from sirag.web.pages.dates import day


def _by_name(people: Iterable[Any]) -> list[Any]:
    return sorted(people, key=lambda one: alphabetical(one.name))


def environment(**options: Any) -> jinja2.Environment:
    options |= {"undefined": jinja2.StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    env = jinja2.Environment(extensions=["jinja2.ext.i18n"], **options)
    env.install_gettext_callables(  # type: ignore[attr-defined]
        lambda sentence: language.catalogue().gettext(sentence),
        lambda one, many, count: language.catalogue().ngettext(one, many, count),
        newstyle=True,
    )
    env.globals.update(
        url=lambda name, *arguments: reverse(name, args=arguments),
        static=lambda name: settings.STATIC_URL + name,
        style=browser_files.style,
        icon=browser_files.icon,
        modules=browser_files.modules,
        game_json=game_json,
        absolute=links.absolute,
        is_local=links.is_local,
        is_private=links.is_private,
        channels=links.channels,
        get_messages=get_messages,
        board_rows=board_rows,
        markings=markings,
        outcome=outcome,
        describe_ruling=describe_ruling,
        rulings_with_force=lambda record: zip(
            record.rulings, in_force(record.rulings), strict=True
        ),
        check_code=check_code,
        changed_turns=changed_turns,
        rescored_turns=rescored_turns,
        taken_back=taken_back,
        language=language.language,
        points=language.points,
        this_computer_only=lambda: settings.THIS_COMPUTER_ONLY,
        mail_works=lambda: bool(settings.EMAIL_HOST),
    )
    env.filters.update(day=day, player=Player, alphabetically=_by_name)
    return env
