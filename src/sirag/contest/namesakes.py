"""Telling apart children who have the same name."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from sirag.contest.rosters import Entrant
from sirag.rules.tiles import plain

LONGEST_TAG = 18


def tags_for(children: Mapping[int, Entrant]) -> dict[int, str]:
    """What follows each namesake's name: the club, or else the year of birth, or else a number."""
    by_name = defaultdict(list)
    for key, child in sorted(children.items()):
        by_name[plain(f"{child.given} {child.family}").casefold().strip()].append(key)
    tags: dict[int, str] = {}
    for keys in by_name.values():
        if len(keys) > 1:
            tags.update(zip(keys, _tags([children[key] for key in keys]), strict=True))
    return tags


def _tags(namesakes: Sequence[Entrant]) -> list[str]:
    for facts in ([one.club for one in namesakes], [one.born for one in namesakes]):
        tags = [str(fact) for fact in facts if fact and len(str(fact)) <= LONGEST_TAG]
        if len({plain(tag).casefold() for tag in tags}) == len(namesakes):
            return tags
    return [str(number) for number in range(1, len(namesakes) + 1)]
