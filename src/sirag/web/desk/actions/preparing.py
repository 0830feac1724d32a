"""Preparing rounds: who meets whom, and on which string."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, repeat
from typing import Any

from django.db import transaction

from sirag.contest import pairings
from sirag.contest.pairings import History, Pair
from sirag.language import Unusable, _
from sirag.rules import TileString
from sirag.web.desk.actions.locking import locked
from sirag.web.desk.models import (
    MOST_GAMES,
    MOST_GAMES_A_ROUND,
    MOST_ROUNDS,
    Contest,
    Entry,
    Pairing,
    Round,
)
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


def prepare(
    contest: Contest, method: Method, strings: Strings, count: int = 1, group: int | None = None
) -> list[Round]:
    """`count` is how many round-robin rounds to prepare, or which round to play again."""
    with locked(contest) as contest:
        history = _history(contest)
        if method is Method.RETURN:
            return _save(contest, [_return_round(contest, count, group, history)], strings)
        count = count if method is Method.ROUND_ROBIN else 1
        return _save(contest, _plans(contest, method, count, group, history), strings)


def _plans(
    contest: Contest, method: Method, count: int, group: int | None, history: History
) -> list[_Plan]:
    groups = {
        number: [entry.pk for entry in entries if not entry.has_withdrawn]
        for number, entries in _entries_by_group(contest).items()
        if group in (None, number)
    }
    sizes = map(len, groups.values())
    _require_room(contest, sum(min(count, size) * (size // 2) for size in sizes))
    plans: list[_Plan] = []
    for _round in range(count):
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
    return plans


def prepare_by_hand(
    contest: Contest, chosen: Sequence[tuple[Entry, Entry | None]], are_returns: bool
) -> list[Round]:
    with locked(contest) as contest:
        active = contest.entries.filter(has_withdrawn=False).in_bulk()
        for entry, count in Counter(entry for pair in chosen for entry in pair if entry).items():
            if entry.pk not in active:
                raise Unusable(_("Choose “%(name)s” from the list of players.", name=entry))
            if count > 1:
                raise Unusable(_("%(name)s is in this round twice.", name=entry))
        fresh = [(active[a.pk], active[b.pk] if b else None) for a, b in chosen]
        return _save(contest, [_plan_by_hand(fresh, _history(contest), are_returns)], Strings())


def _plan_by_hand(
    chosen: Sequence[tuple[Entry, Entry | None]], history: History, are_returns: bool
) -> _Plan:
    pairs = [Pair(a.pk, b.pk if b else None) for a, b in chosen]
    for (a, b), pair in zip(chosen, pairs, strict=True):
        is_return = are_returns and b is not None and history.have_met(a.pk, b.pk)
        fault = pairings.fault_in(pair, history, is_return)
        if b and a.group != b.group:
            fault = _("They are in different age groups.")
        if fault:
            raise Unusable(f"{a} – {b}: {fault}")
    return _Plan(pairs, [])


def _history(contest: Contest) -> History:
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


def _require_room(contest: Contest, games: int) -> None:
    if contest.rounds.count() >= MOST_ROUNDS or contest.games.count() + games > MOST_GAMES:
        most = {"games": MOST_GAMES, "rounds": MOST_ROUNDS}
        raise Unusable(_("A contest holds at most %(games)d games and %(rounds)d rounds.", **most))


def _save(contest: Contest, plans: list[_Plan], strings: Strings) -> list[Round]:
    """Everything is checked before the first round is written."""
    typed = iter(strings.typed)
    supply: Iterator[TileString] = chain(typed, iter(TileString.shuffled, None))
    rounds = []
    for number, plan in enumerate(plans, start=contest.rounds.count() + 1):
        if sum(pair.b is not None for pair in plan.pairs) > (most := MOST_GAMES_A_ROUND):
            raise Unusable(
                _("A round holds at most %(most)d games; pair one age group at a time.", most=most)
            )
        new = Round(contest=contest, number=number, remarks=plan.remarks)
        own = repeat(next(supply)) if strings.one_a_round else supply
        rows = [
            Pairing(round=new, a_id=a, b_id=b, string=str(next(own)) if b else "")
            for a, b in plan.pairs
        ]
        rounds.append((new, rows))
    if next(typed, None):
        raise Unusable(_("There are more strings than are needed."))
    games = [(row.string, new.number) for new, rows in rounds for row in rows if row.string]
    _require_room(contest, len(games))
    _refuse_strings_seen_before(contest, games)
    for new, rows in rounds:
        with transaction.atomic():
            new.save()
            Pairing.objects.bulk_create(rows)
    return [new for new, _rows in rounds]


def set_string(pairing: Pairing, string: TileString) -> None:
    """For a prepared game, and those that share its string."""
    with locked(pairing.round.contest) as contest:
        fresh = contest.prepared_games.filter(pk=pairing.pk).first()
        if not fresh:
            raise Unusable(_("No round is waiting: it has just been started or discarded."))
        _refuse_strings_seen_before(contest, [(string.tiles, fresh.round.number)])
        contest.prepared_games.filter(string=fresh.string).update(
            string=string.tiles, fairness=None
        )


def note_fairness(contest: Contest, judged: str, string: TileString, found: dict[str, Any]) -> None:
    """`string` takes the place of the one judged, in the games that are still only prepared."""
    with locked(contest) as contest:
        contest.prepared_games.filter(string=judged).update(string=string.tiles, fairness=found)


def _refuse_strings_seen_before(contest: Contest, new: list[tuple[str, int]]) -> None:
    """With the same string again, a player could copy the moves of an earlier game."""
    games = Pairing.objects.filter(round__contest=contest).exclude(b=None)
    rounds = dict(games.values_list("string", "round__number"))
    for string, number in new:
        if rounds.setdefault(string, number) != number:
            raise Unusable(
                _("That string is already used in round %(number)d.", number=rounds[string])
            )
