"""JSON from elsewhere, in which any field may be missing or of another type."""

import json
import re
from typing import Any

from sirag.door.refusals import damaged, too_tangled

Fields = dict[str, Any]

_JSON = re.compile(r"""\s*+(?:\{\s*+["}]|\[\s*+[\[{"]|\[[\d\s,]*+\]\s*+$)""")
_FIELD_OF_AN_EXPORT = re.compile(r'"(?:sender_name|senderName|from_id|timestamp_ms)": ?["\d]')
_WRAPPING = re.compile(r"\A(?:\s*+(?:```|//|#)[^\n]*+\n)++|\n```\s*+\Z")
_ONE_A_LINE = re.compile(r"(?<=\})[^\S\n]*+\n\s*+(?=\{)")


def is_json(text: str) -> bool:
    """Also a piece of an export, which as lines of text would give its moves in the wrong order."""
    return bool(_JSON.match(text) or _FIELD_OF_AN_EXPORT.search(text, 0, 2000))


def parsed_json(text: str) -> object:
    """Objects that stand one to a line come as a list."""
    if not _JSON.match(text):
        text = _WRAPPING.sub("", text)
    try:
        if _ONE_A_LINE.search(text):
            text = f"[{_ONE_A_LINE.sub(',', text)}]"
        return json.loads(text, strict=False)
    except RecursionError:
        raise too_tangled() from None
    except ValueError:
        raise damaged() from None


def objects_in(value: object) -> list[Fields]:
    if not isinstance(value, list):
        return []
    return [one for one in value if isinstance(one, dict)]


def has_field(entries: list[Fields], *names: str) -> bool:
    return any(name in entry for entry in entries[:20] for name in names)


def string_of(value: object) -> str:
    """JSON can spell half an emoji, which no file or terminal would take."""
    if not isinstance(value, str):
        return ""
    return value if value.isascii() else value.encode(errors="replace").decode()
