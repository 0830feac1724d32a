"""Preparing rounds: who meets whom, and on which string."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, repeat
from typing import Any, NamedTuple

from django.db import transaction

from sirag.contest import pairings
from sirag.contest.pairings import History, Pair
from sirag.language import Unusable, _
from sirag.rules import TileString
from sirag.web.desk.actions.locking import locked
from sirag.web.desk.actions.strings import ask_for_judging, refuse_those_seen_before
from sirag.web.desk.models import (
    MOST_GAMES,
    MOST_GAMES_A_ROUND,
    MOST_ROUNDS,
    Contest,
    Entry,
    Pairing,
    Round,
)
from sirag.web.desk.planning import entries_by_group, history_of, plan_of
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


class _Order(NamedTuple):
    """What to pair in one age group."""

    players: Sequence[int]
    method: Method
    rounds: int


@dataclass
class _Draft:
    pairs: list[Pair]
    remarks: list[str]


def prepare(
    contest: Contest, method: Method, strings: Strings, count: int = 1, group: int | None = None
) -> list[Round]:
    """`count` is how many round-robin rounds to prepare, or which round to play again."""
    with locked(contest) as contest:
        history = _history(contest)
        choices = {"method": method, "one_a_round": strings.one_a_round}
        if method is Method.RETURN:
            draft = _return_round(contest, count, group, history)
            return _save(contest, [draft], strings, choices=choices | {"again": count + 1})
        count = count if method is Method.ROUND_ROBIN else 1
        orders = {
            number: _Order([one.pk for one in entries if not one.has_withdrawn], method, count)
            for number, entries in entries_by_group(contest).items()
            if group in (None, number)
        }
        drafts = _drafts(contest, orders, history)
        return _save(contest, drafts, strings, choices=choices | {"count": count})


def prepare_by_the_plan(contest: Contest) -> list[Round]:
    """The plan's next stage. Rounds that are already prepared stay, so asking twice is safe."""
    with locked(contest) as contest:
        if prepared := list(contest.rounds.filter(has_started=False)):
            return prepared
        plan = plan_of(contest)
        orders = {
            number: _Order(
                group.players,
                Method.ROUND_ROBIN if group.everyone_meets else Method.SWISS,
                plan.stages.rounds_now(group),
            )
            for number, group in plan.groups.items()
            if group.rounds_left
        }
        if not orders:
            raise Unusable(
                _("An age group needs at least two players.")
                if contest.is_being_set_up
                else _("Enough rounds have been played to give a winner.")
            )
        drafts = _drafts(contest, orders, history_of(contest))
        return _save(contest, drafts, Strings(), is_planned=True)


def _drafts(contest: Contest, orders: dict[int, _Order], history: History) -> list[_Draft]:
    sizes = ((len(order.players), order.rounds) for order in orders.values())
    require_room(contest, sum(min(rounds, size) * (size // 2) for size, rounds in sizes))
    drafts: list[_Draft] = []
    for done in range(max((order.rounds for order in orders.values()), default=1)):
        draft = _Draft([], [])
        for number, (players, method, rounds) in orders.items():
            if done >= rounds:
                continue
            try:
                if method is Method.SWISS:
                    draft.pairs += _swiss(contest, number, players, history)
                else:
                    draft.pairs += pairings.round_robin(players, history)
            except Unusable as reason:
                draft.remarks.append(f"{contest.group_names[number]}: {reason}")
        if not draft.pairs:
            if drafts:
                break
            raise Unusable(" ".join(draft.remarks) or _("At least two players are needed."))
        history.add(draft.pairs)
        drafts.append(draft)
    return drafts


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
        return _save(contest, [_by_hand(fresh, _history(contest), are_returns)], Strings())


def _by_hand(
    chosen: Sequence[tuple[Entry, Entry | None]], history: History, are_returns: bool
) -> _Draft:
    pairs = [Pair(a.pk, b.pk if b else None) for a, b in chosen]
    for (a, b), pair in zip(chosen, pairs, strict=True):
        is_return = are_returns and b is not None and history.have_met(a.pk, b.pk)
        fault = pairings.fault_in(pair, history, is_return)
        if b and a.group != b.group:
            fault = _("They are in different age groups.")
        if fault:
            raise Unusable(f"{a} – {b}: {fault}")
    return _Draft(pairs, [])


def _history(contest: Contest) -> History:
    if contest.rounds.filter(has_started=False).exists():
        raise Unusable(_("A round is already prepared. Start it or discard it first."))
    return history_of(contest)


def _swiss(contest: Contest, group: int, players: Sequence[int], history: History) -> list[Pair]:
    active = set(players)
    if any(not one.is_accepted and active & set(one.pair) for one in contest.pairings):
        raise Unusable(_("A Swiss round needs all earlier results to be accepted."))
    table = [row for _entry, row in standings_by_group(contest)[group] if row.player in active]
    # Equal players are ordered by lot, or the first round would follow the alphabet.
    random.shuffle(table)
    ranked = [row.player for row in sorted(table, key=lambda row: row.place)]
    return pairings.swiss(ranked, {row.player: row.wins for row in table}, history)


def _return_round(contest: Contest, number: int, group: int | None, history: History) -> _Draft:
    draft = _Draft([], [])
    for first in contest.pairings.filter(round__number=number):
        first.a.contest = contest
        staying = [one.pk for one in (first.b, first.a) if one and not one.has_withdrawn]
        if staying and group in (None, first.a.group):
            pair = Pair(staying[0], staying[1] if len(staying) > 1 else None)
            if fault := pairings.fault_in(pair, history, is_return=True):
                raise Unusable(f"{first}: {fault}")
            draft.pairs.append(pair)
    if all(pair.b is None for pair in draft.pairs):
        raise Unusable(_("That round has no games to play again."))
    return draft


def require_room(contest: Contest, games: int) -> None:
    if contest.rounds.count() >= MOST_ROUNDS or contest.games.count() + games > MOST_GAMES:
        most = {"games": MOST_GAMES, "rounds": MOST_ROUNDS}
        raise Unusable(_("A contest holds at most %(games)d games and %(rounds)d rounds.", **most))


def _save(contest: Contest, drafts: list[_Draft], strings: Strings, **facts: Any) -> list[Round]:
    """Everything is checked before the first round is written."""
    if contest.is_from_sheets:
        raise Unusable(_("This contest's games are made from its sheets, in the inbox."))
    typed = iter(strings.typed)
    supply: Iterator[TileString] = chain(typed, iter(TileString.shuffled, None))
    given, rounds = set(map(str, strings.typed)), []
    for number, draft in enumerate(drafts, start=contest.rounds.count() + 1):
        if sum(pair.b is not None for pair in draft.pairs) > (most := MOST_GAMES_A_ROUND):
            raise Unusable(
                _("A round holds at most %(most)d games; pair one age group at a time.", most=most)
            )
        new = Round(contest=contest, number=number, remarks=draft.remarks, **facts)
        own = repeat(next(supply)) if strings.one_a_round else supply
        rows = [
            Pairing(round=new, a_id=a, b_id=b, string=str(next(own)) if b else "")
            for a, b in draft.pairs
        ]
        for row in rows:
            row.is_drawn = row.string not in given
        rounds.append((new, rows))
    if next(typed, None):
        raise Unusable(_("There are more strings than are needed."))
    games = [(row.string, new.number) for new, rows in rounds for row in rows if row.string]
    require_room(contest, len(games))
    refuse_those_seen_before(contest, games)
    for new, rows in rounds:
        with transaction.atomic():
            new.save()
            Pairing.objects.bulk_create(rows)
    ask_for_judging(contest)
    return [new for new, _rows in rounds]
