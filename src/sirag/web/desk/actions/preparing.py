"""Preparing rounds: who meets whom, and on which string."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, repeat

from django.db import transaction

from sirag.contest import pairings
from sirag.contest.pairings import History, Pair
from sirag.language import Unusable, _
from sirag.rules import TileString
from sirag.web.desk.actions.contests import lock
from sirag.web.desk.models import Contest, Entry, Pairing, Round
from sirag.web.desk.tables import standings_by_group


class Method(StrEnum):
    ROUND_ROBIN = "round_robin"
    SWISS = "swiss"
    RETURN = "return"


@dataclass(frozen=True)
class Strings:
    typed: Sequence[TileString] = ()
    """Used in order. The rest are drawn."""
    one_a_round: bool = False


@dataclass
class _Plan:
    pairs: list[Pair]
    remarks: list[str]


@transaction.atomic
def prepare(
    contest: Contest, method: Method, strings: Strings, count: int = 1, group: int | None = None
) -> list[Round]:
    """`count` is how many round-robin rounds to prepare, or which round to play again."""
    history = _history(contest)
    if method is Method.RETURN:
        return _save(contest, [_return_round(contest, count, group, history)], strings)
    groups = {
        number: [entry.pk for entry in entries if not entry.has_withdrawn]
        for number, entries in _entries_by_group(contest).items()
        if group in (None, number)
    }
    plans: list[_Plan] = []
    for _round in range(count if method is Method.ROUND_ROBIN else 1):
        plan = _Plan([], [])
        for number, players in groups.items():
            try:
                if method is Method.SWISS:
                    plan.pairs += _swiss(contest, number, players, history)
                else:
                    plan.pairs += pairings.round_robin(players, history)
            except Unusable as reason:
                plan.remarks.append(f"{contest.group_names[number]}: {reason}")
        if not plan.pairs:
            if plans:
                break
            raise Unusable(" ".join(plan.remarks) or _("At least two players are needed."))
        history.add(plan.pairs)
        plans.append(plan)
    return _save(contest, plans, strings)


@transaction.atomic
def prepare_by_hand(
    contest: Contest, chosen: Sequence[tuple[Entry, Entry | None]], are_returns: bool
) -> list[Round]:
    history = _history(contest)
    seated = [entry for pair in chosen for entry in pair if entry]
    if twice := next((entry for at, entry in enumerate(seated) if entry in seated[:at]), None):
        raise Unusable(_("%(name)s is in this round twice.", name=twice))
    pairs = [Pair(a.pk, b.pk if b else None) for a, b in chosen]
    for (a, b), pair in zip(chosen, pairs, strict=True):
        is_return = are_returns and b is not None and history.have_met(a.pk, b.pk)
        fault = pairings.fault_in(pair, history, is_return)
        if b and a.group != b.group:
            fault = _("They are in different age groups.")
        if fault:
            raise Unusable(f"{a} – {b}: {fault}")
    return _save(contest, [_Plan(pairs, [])], Strings())


def _history(contest: Contest) -> History:
    lock(contest)
    if contest.rounds.filter(has_started=False).exists():
        raise Unusable(_("A round is already prepared. Start it or discard it first."))
    return History(map(Pair._make, contest.pairings.values_list("a_id", "b_id")))


def _entries_by_group(contest: Contest) -> dict[int, list[Entry]]:
    groups = defaultdict(list)
    for entry in contest.entries.order_by("id"):
        groups[entry.group].append(entry)
    return dict(sorted(groups.items()))


def _swiss(contest: Contest, group: int, players: list[int], history: History) -> list[Pair]:
    active = set(players)
    if any(not one.is_accepted and active & set(one.pair) for one in contest.pairings):
        raise Unusable(_("A Swiss round needs all earlier results to be accepted."))
    table = [row for _entry, row in standings_by_group(contest)[group] if row.player in active]
    # Equal players are ordered by lot, or the first round would follow the alphabet.
    random.shuffle(table)
    ranked = [row.player for row in sorted(table, key=lambda row: row.place)]
    return pairings.swiss(ranked, {row.player: row.wins for row in table}, history)


def _return_round(contest: Contest, number: int, group: int | None, history: History) -> _Plan:
    plan = _Plan([], [])
    for first in contest.pairings.filter(round__number=number):
        first.a.contest = contest
        staying = [one.pk for one in (first.b, first.a) if one and not one.has_withdrawn]
        if staying and group in (None, first.a.group):
            pair = Pair(staying[0], staying[1] if len(staying) > 1 else None)
            if fault := pairings.fault_in(pair, history, is_return=True):
                raise Unusable(f"{first}: {fault}")
            plan.pairs.append(pair)
    if not plan.pairs:
        raise Unusable(_("That round has no games to play again."))
    return plan


def _save(contest: Contest, plans: list[_Plan], strings: Strings) -> list[Round]:
    typed = iter(strings.typed)
    supply: Iterator[TileString] = chain(typed, iter(TileString.shuffled, None))
    rounds = []
    for number, plan in enumerate(plans, start=contest.rounds.count() + 1):
        rounds.append(Round.objects.create(contest=contest, number=number, remarks=plan.remarks))
        own = repeat(next(supply)) if strings.one_a_round else supply
        Pairing.objects.bulk_create(
            Pairing(round=rounds[-1], a_id=a, b_id=b, string=str(next(own)) if b else "")
            for a, b in plan.pairs
        )
    if next(typed, None):
        raise Unusable(_("There are more strings than are needed."))
    _refuse_strings_seen_before(contest)
    return rounds


@transaction.atomic
def set_string(pairing: Pairing, string: TileString) -> None:
    """For a prepared game, and those that share its string."""
    lock(pairing.round.contest)
    sharing = pairing.round.pairings.filter(string=pairing.string, game=None)
    sharing.update(string=string.tiles, fairness=None)
    _refuse_strings_seen_before(pairing.round.contest)


def _refuse_strings_seen_before(contest: Contest) -> None:
    """With the same string again, a player could copy the moves of an earlier game."""
    rounds: dict[str, int] = {}
    games = Pairing.objects.filter(round__contest=contest).exclude(b=None)
    for string, number in games.values_list("string", "round__number"):
        if rounds.setdefault(string, number) != number:
            raise Unusable(
                _("That string is already used in round %(number)d.", number=rounds[string])
            )
