"""What each child is given: their games in words, and a link or a sheet for each."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.text import slugify

from sirag.language import _
from sirag.notation import Record
from sirag.notation.links import write_link
from sirag.rules import Player, TileString
from sirag.sheet.drawing import Letterhead
from sirag.sheet.link import sheet_link
from sirag.web.desk.models import Contest, Entry, Pairing, Way
from sirag.web.games.downloads import as_link, letterhead
from sirag.web.games.state import State
from sirag.web.pages.dates import day

Sheet = tuple[Record, Letterhead]


@dataclass(frozen=True)
class Handout:
    entry: Entry
    pairings: list[Pairing]
    """Those still to be played, and the byes of the rounds that are being played."""
    address: str
    """Where Sirag is reached."""

    @property
    def games(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.game]

    @property
    def newest(self) -> int:
        """The number of its last pairing, by which a handout is told from an earlier one."""
        return max((pairing.pk for pairing in self.pairings), default=0)

    @property
    def is_ready(self) -> bool:
        """A personal link can be given before there is a game."""
        if self.entry.plays is Way.SERVER:
            return True
        return bool(self.pairings and (self.has_sheets or self.entry.contest.pocket))

    @property
    def has_sheets(self) -> bool:
        return self.entry.plays is Way.PAPER

    @property
    def is_ticked(self) -> bool:
        """A personal link serves for all rounds; sheets and links of games don't."""
        sent = self.entry.sent_up_to
        return sent is not None and (sent >= self.newest or self.entry.plays is Way.SERVER)

    @property
    def file_name(self) -> str:
        entry = self.entry
        return f"{slugify(f'{entry.family} {entry.given} {entry.tag}') or 'sirag'}.pdf"

    @property
    def sheets(self) -> list[Sheet]:
        return list(map(sheet_of, self.games))

    @property
    def links(self) -> list[str]:
        """Each opens what the child plays in."""
        if self.entry.plays is Way.SERVER:
            return [self.address + self.entry.get_absolute_url()]
        if self.has_sheets or not self.entry.contest.pocket:
            return []
        return [game_link(one, one.colour_of(self.entry)) for one in self.games]

    def line(self, pairing: Pairing) -> str:
        """The round, the partner and the colour."""
        number, partner = pairing.round.number, pairing.partner_of(self.entry)
        if not partner:
            return _("You have a bye in round %(number)d. It counts as a win.", number=number)
        name = f"{partner} ({partner.shown_contact})" if partner.shown_contact else str(partner)
        facts = {"number": number, "name": name}
        if pairing.colour_of(self.entry) is Player.A:
            return _("Round %(number)d, with %(name)s: you are RED, and you start.", **facts)
        return _("Round %(number)d, with %(name)s: you are BLUE, and your partner starts.", **facts)

    @cached_property
    def paragraphs(self) -> list[str]:
        entry, contest = self.entry, self.entry.contest
        if entry.plays is Way.SERVER:
            greeting = _(
                "Hello! This is the personal link of %(name)s for “%(contest)s”. "
                "It opens all their games, so don't pass it on: %(link)s",
                name=entry,
                contest=contest.name,
                link=self.links[0],
            )
            return [greeting, *map(self.line, self.pairings)]
        facts = {"name": entry.full_name, "contest": contest.name}
        greeting = _("Hello, %(name)s! News from “%(contest)s”:", **facts)
        return [greeting, *self._games_in_full(), *self._what_to_do()]

    @property
    def message(self) -> str:
        return "\n\n".join(self.paragraphs)

    def _games_in_full(self) -> Iterator[str]:
        links = iter(self.links)
        for pairing in self.pairings:
            if not pairing.game:
                yield self.line(pairing)
                continue
            string = f"Șir: {TileString(pairing.string).grouped()}"
            yield f"{self.line(pairing)}\n{next(links, string)}"

    def _what_to_do(self) -> Iterator[str]:
        if not self.games:
            return
        last_day = day(min(one.game.pace.last_day for one in self.pairings if one.game))
        if self.has_sheets:
            yield _("Finish by %(day)s, then send the arbiter a photo of the sheet.", day=last_day)
        else:
            yield _(
                "Tap the link to play. Finish by %(day)s, then send the arbiter the result.",
                day=last_day,
            )


def handouts(contest: Contest, address: str) -> list[Handout]:
    """Of all who are still in the contest."""
    entries, own = {entry.pk: entry for entry in contest.roster}, defaultdict(list)
    pairings = list(contest.pairings.select_related(None).select_related("game"))
    in_play = {pairing.round_id for pairing in pairings if not pairing.is_accepted}
    for pairing in pairings:
        pairing.a, pairing.b = entries[pairing.a_id], entries.get(pairing.b_id or 0)
        if pairing.round_id in in_play and not (pairing.game and _is_done_with(pairing)):
            own[pairing.a_id].append(pairing)
            own[pairing.b_id or 0].append(pairing)
    playing = (one for one in entries.values() if not (one.has_withdrawn or one.is_erased))
    return [Handout(entry, own[entry.pk], address) for entry in playing]


def handout_of(entry: Entry, address: str) -> Handout:
    pairings = [one for one in entry.pairings if _is_news(one)]
    return Handout(entry, pairings, address)


def _is_news(pairing: Pairing) -> bool:
    if pairing.game:
        return not _is_done_with(pairing)
    return not all(one.is_accepted for one in pairing.round.pairings.select_related("game"))


def _is_done_with(pairing: Pairing) -> bool:
    return pairing.is_accepted or any(one.has_withdrawn for one in pairing.entries.values())


def sheet_of(pairing: Pairing) -> Sheet:
    state = _state(pairing)
    contest = pairing.a.contest
    game = replace(as_link(state), reference=pairing.pk)
    by_link = [seat for seat, one in pairing.entries.items() if one.plays is Way.LINK]
    return state.record, letterhead(state)._replace(
        round=str(pairing.round),
        phones={player: one.phone for player, one in pairing.entries.items() if one.consent_day},
        link=sheet_link(game, contest.pocket, by_link),
        organiser=contest.organiser,
        logo=contest.logo,
    )


def game_link(pairing: Pairing, receiver: Player) -> str:
    link = replace(
        as_link(_state(pairing)),
        receiver=receiver,
        reference=pairing.pk,
        on_paper=frozenset(seat for seat, one in pairing.entries.items() if one.plays is Way.PAPER),
    )
    return write_link(link, pairing.a.contest.pocket)


def _state(pairing: Pairing) -> State:
    assert pairing.game
    return State.of(pairing.game, None if pairing.game.event_count else ())
