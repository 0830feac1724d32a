"""Sizes as users are told them."""

from sirag.language import Unusable, _

MEGABYTE = 1_000_000


def refuse_above(megabytes: int, size: int) -> None:
    if size > megabytes * MEGABYTE:
        raise Unusable(_("This is too large: the limit is %(limit)d MB.", limit=megabytes))
