"""From a contest's results and moves to its children's reports."""

from collections import defaultdict
from collections.abc import Iterator

from django.utils import timezone

from sirag.helper.messages import Progress
from sirag.language import Unusable, _, ngettext
from sirag.notation import Record
from sirag.notation.links import Link
from sirag.notation.links.address import checked_base
from sirag.notation.links.envelope import encode
from sirag.rules import Game, Player
from sirag.sheet.reports import Exercise, Report, Result
from sirag.web import helper
from sirag.web.coach.finished_games import FinishedGame, finished_games, share_of_the_top
from sirag.web.desk.careers import places_are_final, whole_game_scores
from sirag.web.desk.models import Contest, Pairing
from sirag.web.desk.publishing import published_names
from sirag.web.desk.tables import written
from sirag.web.pages.dates import day
from sirag.web.reports import engine_tasks
from sirag.web.reports.highlights import highlights
from sirag.web.reports.readers import Reader
from sirag.web.wordlists.store import word_list

_CHILDREN_AT_ONCE = 20

_Played = list[tuple[FinishedGame, Player]]


def reports_for(contest: Contest, readers: list[Reader], progress: Progress) -> list[Report]:
    """Only for the worker to call, as the engine may take long to start."""
    wanted = {pairing for reader in readers for pairing in reader.pairings}
    played: dict[int, _Played] = defaultdict(list)
    for game in finished_games(contest, lambda done: progress(done / 2), among=wanted):
        for player, entry in game.pairing.entries.items():
            played[entry.pk].append((game, player))
    writer, reports = _Writer(contest), list[Report]()
    for at in range(0, len(readers), _CHILDREN_AT_ONCE):
        some = readers[at : at + _CHILDREN_AT_ONCE]
        games = [_for_the_engine(reader, played[reader.entry.pk]) for reader in some]
        found = helper.call(engine_tasks.exercises_for, games, writer.words)
        for reader, exercises in zip(some, found, strict=True):
            reports.append(writer.report(reader, played[reader.entry.pk], exercises))
        progress((1 + len(reports) / len(readers)) / 2)
    return reports


def exercises_link(exercises: list[Exercise], pocket: str) -> str:
    """Each position is a game's code with no names, whose last move is the answer."""
    if not (exercises and pocket):
        return ""
    games = (exercise.before.make(exercise.answer.move) for exercise in exercises)
    try:
        codes = [encode(Link(Record(game, as_played=_strays(game)))) for game in games]
    except Unusable:
        return ""
    return f"{checked_base(pocket)}#again&of={'.'.join(codes)}"


def _strays(game: Game) -> bool:
    """Whether a player took other tiles than the string's next ones."""
    return any(turn.move.drawn is not None for turn in game.turns)


def _not_live(played: _Played) -> _Played:
    return [(game, player) for game, player in played if not game.is_live]


def _for_the_engine(reader: Reader, played: _Played) -> engine_tasks.Played:
    shown = _not_live(played)
    return [(one.record.game, player, reader.title_of(one.pairing)) for one, player in shown]


class _Writer:
    """It holds what all of a contest's reports share."""

    def __init__(self, contest: Contest) -> None:
        self.contest, self.words = contest, word_list(contest.word_list)
        # A report is passed around a family, so a partner is named as in public.
        self._names = published_names(contest)
        self._is_final = places_are_final(contest)

    def report(self, reader: Reader, played: _Played, exercises: list[Exercise]) -> Report:
        contest, shown, today = self.contest, _not_live(played), timezone.localdate()
        return Report(
            name=str(reader.entry),
            contest=contest.name,
            organiser=contest.organiser,
            signature=f"{_('Arbiter')}: {contest.arbiter_name} · {day(today)} {today.year}",
            greeting=self._greeting(reader),
            figures=list(self._figures(reader, shown)),
            results=list(self._results(reader)),
            highlights=highlights(reader, shown, self.words),
            exercises=exercises,
            note=_note(played),
            link=exercises_link(exercises, contest.pocket),
        )

    def _greeting(self, reader: Reader) -> str:
        standing = reader.standing
        if self._is_final and standing.place in (1, 2, 3):
            return _("Congratulations, you are on the podium!")
        return ngettext(
            "Well done: you have played %(num)d game with us!",
            "Well done: you have played %(num)d games with us!",
            standing.games_played,
        )

    def _figures(self, reader: Reader, shown: _Played) -> Iterator[tuple[str, str]]:
        """None that is a zero: the list of games tells that."""
        standing, entry = reader.standing, reader.entry
        if standing.place:
            label = _("your place") if self._is_final else _("your place so far")
            if self.contest.age_limits:
                label += f" · {self.contest.group_names[entry.group]}"
            yield str(standing.place), label
        if standing.wins:
            yield written(standing.wins), _("win") if standing.wins <= 1 else _("wins")
        if (best := max(whole_game_scores(entry, reader.pairings), default=0)) > 0:
            yield str(best), _("your best score")
        if share := share_of_the_top(shown):
            yield f"{share}%", _("of the most that could be scored")

    def _results(self, reader: Reader) -> Iterator[Result]:
        wins = {meeting.round: meeting.wins for meeting in reader.standing.meetings}
        for pairing in reader.pairings:
            if not (partner := pairing.partner_of(reader.entry)):
                yield Result(reader.title_of(pairing), "", "", _("a bye, which counts as a win"))
                continue
            outcome = {1.0: _("you won"), 0.5: _("a draw")}.get(wins[pairing.round.number], "")
            if pairing.awarded_to:
                outcome = _("awarded to you") if outcome else _("awarded to your partner")
            with_whom = _("with %(name)s", name=self._names[partner.pk])
            scores = _scores(pairing, pairing.colour_of(reader.entry))
            yield Result(reader.title_of(pairing), with_whom, scores, outcome)


def _scores(pairing: Pairing, player: Player) -> str:
    """Hers first."""
    outcome = pairing.outcome
    scores = outcome.scores if player is Player.A else outcome.scores[::-1]
    return "–".join(map(str, scores)) if outcome.was_played else ""


def _note(played: _Played) -> str:
    if any(game.is_live for game, _player in played):
        return _("Where others still play with the same tiles, your moves stay secret for now.")
    if not played:
        return _(
            "The arbiter has only your scores. With your sheets, your best moves show here too."
        )
    return ""
