"""Reasons for not reading a file, which several readers give."""

from sirag.language import Unusable, _


class Unrelated(Unusable):
    """It is of a kind that holds no game, so beside a chat or a letter it needs no mention."""


class OtherKind(Unusable):
    def __init__(self, kind: str) -> None:
        """Such as "an old Word document"."""
        super().__init__(kind)
        self.kind = kind

    def __str__(self) -> str:
        return _(
            "This is %(kind)s, which Sirag doesn't read; give the messages as text.", kind=self.kind
        )


class UnrelatedKind(OtherKind, Unrelated):
    """Such as a video."""


def too_tangled() -> Unusable:
    return Unusable(_("This file has too many parts, or parts within parts; give a shorter one."))


def damaged() -> Unusable:
    return Unusable(_("This file is damaged or cut short; save or export it again."))
