"""A child as a roster gives them."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sirag.language import _
from sirag.rules.tiles import plain

_FACTS = ("born", "club", "email", "phone")
_YOUNGEST, _OLDEST = 4, 25


@dataclass(frozen=True)
class Entrant:
    given: str
    family: str
    born: int | None = None
    club: str | None = None
    email: str | None = None
    phone: str | None = None
    category: str | None = None
    """The age group that the roster names, where no year of birth says as much."""

    @cached_property
    def name_key(self) -> tuple[str, ...]:
        """The same for a name with or without diacritics, in either order."""
        return tuple(
            sorted(re.split(r"[ -]+", plain(f"{self.given} {self.family}").lower().strip()))
        )

    @property
    def contacts(self) -> set[str]:
        return {contact.lower() for contact in (self.email, self.phone) if contact}

    def is_same_child(self, namesake: "Entrant") -> bool:
        in_both = {fact for fact in _FACTS if getattr(self, fact) and getattr(namesake, fact)}
        differing = in_both & set(self.changes_in(namesake))
        shares_a_contact = bool({"email", "phone"} & (in_both - differing))
        # One fact may have been corrected; a year or two facts make another child.
        return shares_a_contact or not ("born" in differing or len(differing) > 1)

    def changes_in(self, later: "Entrant") -> dict[str, Any]:
        """What a later row of the same child adds or corrects."""
        facts = ((fact, getattr(later, fact)) for fact in _FACTS)
        return {fact: value for fact, value in facts if value and value != getattr(self, fact)}


def doubt_about_year(born: int, year: int) -> str | None:
    if _YOUNGEST <= year - born <= _OLDEST:
        return None
    return _("Was this player really born in %(born)d?", born=born)
