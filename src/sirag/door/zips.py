"""Which files of a zip to open, and which of them are parts of one chat."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sirag.language import Unusable, ngettext

_WHATSAPP = re.compile(r"(?:_chat|whatsapp)[^/]*\.txt$", re.IGNORECASE)
_EXPORT = re.compile(
    r"(?:^|/)(?:message(?:s|_)\d*\.(?:json|html|ndjson)|result\.json)$", re.IGNORECASE
)
# A chat's videos may take gigabytes, so names decide what is unpacked. Content decides the rest.
_WORTH_OPENING = re.compile(
    r"(?:^|/)[^./]+$|\.(?:txt|md|(?:nd)?json|html?|mht(?:ml)?|xml|[ct]sv|eml|msg|mbox|docx?|odt|rtf"
    r"|xls[xmb]?|f?ods|zip|rar|7z|pdf|jpe?g|jfif|png|hei[cf]|avif|webp|gif|bmp|tiff?)$",
    re.IGNORECASE,
)
_PART = re.compile(r"(.*message(?:s|_))(\d{0,6})(\.\w+)", re.IGNORECASE)
_NUMBER = re.compile(r"\d{1,9}")
_MOST_NAMED = 3


class Member(NamedTuple):
    names: list[str]
    """One file, or the parts of one chat."""
    is_aside: bool


def members_of(names: Sequence[str]) -> tuple[list[Member], list[str]]:
    """What to open, the chats first; and the other files that no chat accounts for."""
    chats = {name for name in names if _WHATSAPP.search(name) or _EXPORT.search(name)}
    # In the export of a whole account, nearly every chat and file is about something else.
    is_account = len({_folder_of(name) for name in chats if _EXPORT.search(name)}) > 1
    beside_chats = ("",) if is_account else tuple(set(map(_folder_of, chats)))
    groups: dict[str, list[str]] = defaultdict(list)
    strange = []
    for name in sorted(names, key=lambda name: (name not in chats, by_number(name))):
        if _WORTH_OPENING.search(name):
            part = _PART.fullmatch(name)
            groups[part[1] + part[3] if part else name].append(name)
        elif not name.startswith(beside_chats):
            strange.append(name)
    return [
        Member(group, is_account if group[0] in chats else group[0].startswith(beside_chats))
        for group in groups.values()
    ], strange


def by_number(name: str) -> str:
    """A key by which `page2` comes before `page10`."""
    return _NUMBER.sub(lambda number: number[0].zfill(9), name)


def _folder_of(name: str) -> str:
    return name[: name.rfind("/") + 1]


def left_out(names: list[str]) -> Unusable:
    shown = ", ".join(name[-40:] for name in names[:_MOST_NAMED])
    return Unusable(
        ngettext(
            "%(num)d file in it is neither a photo nor a chat: %(names)s.",
            "%(num)d files in it are neither photos nor chats: %(names)s.",
            len(names),
            names=shown + "…" * (len(names) > _MOST_NAMED),
        )
    )
