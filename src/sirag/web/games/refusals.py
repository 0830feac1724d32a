"""How an action says no. Nothing was changed."""

from sirag.language import _
from sirag.referee import Finding


class Refused(Exception):
    """The action doesn't fit the game as it stands."""


class Unplayable(Refused):
    def __init__(self, findings: list[Finding]) -> None:
        super().__init__(" ".join(finding.message for finding in findings))
        self.findings = findings


class UnknownWords(Refused):
    """The game's strict list lacks them, and the partner may admit them."""

    def __init__(self, sentence: str, words: list[str]) -> None:
        super().__init__(sentence)
        self.words = words


class Gone(Refused):
    def __init__(self) -> None:
        super().__init__(_("The arbiter has cancelled this game."))
