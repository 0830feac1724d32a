"""Each game of a contest as best known, from its ledger and from all that has come in.

A game on paper is empty in the ledger until its moves are saved, so no page and no decision of the
desk goes by the ledger alone.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cached_property

from django.db.models import Q, QuerySet

from sirag.language import _
from sirag.rules import Player
from sirag.web.desk.models import Contest, Entry, Folder, Pairing, Piece, Reading, Upload
from sirag.web.games.models import Status, StoredGame
from sirag.web.games.phase import Phase
from sirag.web.games.refusals import Gone, Refused
from sirag.web.games.summary import Scores


class Situation(StrEnum):
    """A game is in exactly one, which gives it one place on the desk and one next step."""

    UNHEARD_OF = "unheard_of"
    UNDER_WAY = "under_way"
    IN_MEDIATION = "in_mediation"
    BEING_READ = "being_read"
    TO_LOOK_AT = "to_look_at"
    READY = "ready"
    """What has come in is a whole game, and nothing speaks against it."""
    ENDED = "ended"
    """Over in the ledger, and not accepted yet."""
    ABANDONED = "abandoned"
    """Unfinished, and a player has left the contest."""
    ACCEPTED = "accepted"


BEING_PLAYED = (Situation.UNHEARD_OF, Situation.UNDER_WAY)


@dataclass(frozen=True)
class Dossier:
    pairing: Pairing
    game: StoredGame
    folder: Folder | None
    reading: Reading | None
    """Only one of the folder as it is now."""
    files_wait: bool
    """The contest has files that are not sorted yet, which may be of any game."""
    may_be_unfiled: bool
    """A file that has no game has this one's string, or shows none."""

    @cached_property
    def situation(self) -> Situation:
        if self.game.phase is Phase.MEDIATION:
            return Situation.IN_MEDIATION
        if self.is_unread:
            return Situation.BEING_READ
        if self.doubts:
            return Situation.TO_LOOK_AT
        if self.game.summary.is_accepted:
            return Situation.ACCEPTED
        if self.news and self.news.is_over:
            return Situation.READY
        if self.is_over and (self.game.awaits_acceptance or self.leavers):
            return Situation.ENDED
        if self.leavers and self.game.phase is not Phase.ARCHIVED:
            return Situation.ABANDONED
        return Situation.UNDER_WAY if self.moves or self.is_over else Situation.UNHEARD_OF

    @property
    def revision(self) -> int:
        return self.folder.revision if self.folder else 0

    @property
    def is_unread(self) -> bool:
        return bool(self.revision and not self.reading)

    @property
    def news(self) -> Reading | None:
        """The reading, while the arbiter has not seen it or the ledger lacks some of its moves."""
        is_news = self.reading and (self.is_ahead or not self.reading.is_seen)
        return self.reading if is_news else None

    @property
    def is_ahead(self) -> bool:
        """Whether the game is unfinished in the ledger, and what has come in goes further."""
        if not self.reading or self.game.status != Status.PLAYING:
            return False
        return self.reading.is_over or len(self.reading.moves) > self.game.summary.moves

    @property
    def is_over(self) -> bool:
        """By its moves, or by the word of whoever handed in final scores."""
        return self._is_played_out or self._has_only_final_scores

    @property
    def _is_played_out(self) -> bool:
        return self.game.status != Status.PLAYING or bool(self.news and self.news.is_over)

    @property
    def _has_only_final_scores(self) -> bool:
        """A child on paper may also hand in an unfinished sheet, with its running totals."""
        handed = self.game.scores_on_paper
        is_so_far = self.game.summary.is_on_paper and handed == self._scores_of_the_moves
        return bool(handed) and not (self._is_played_out or is_so_far)

    @property
    def has_clear_result(self) -> bool:
        """One that only waits to be accepted."""
        return self.situation in (Situation.READY, Situation.ENDED)

    @property
    def moves(self) -> int:
        return (
            len(self.reading.moves) if self.reading and self.is_ahead else self.game.summary.moves
        )

    @property
    def scores(self) -> Scores | None:
        if self.reading and self.is_ahead and not self.game.scores_on_paper:
            return self.reading.totals
        return self.pairing.scores

    @property
    def heard_at(self) -> datetime | None:
        """When the moves came in, if they are not those of the ledger."""
        return self.folder.changed_at if self.folder and self.is_ahead else None

    @property
    def leavers(self) -> list[Player]:
        return [player for player, entry in self.pairing.entries.items() if entry.has_withdrawn]

    @cached_property
    def doubts(self) -> list[str]:
        """Why the arbiter must look at it."""
        return [*(self.news.problems if self.news else ()), *self.doubts_beyond_the_moves]

    @cached_property
    def doubts_beyond_the_moves(self) -> list[str]:
        if self.game.phase is Phase.ARCHIVED:
            return []
        if self.game.summary.is_accepted:
            return list(self._doubts_of_an_accepted_result())
        return list(self._doubts_of_an_open_game())

    def _doubts_of_an_accepted_result(self) -> Iterator[str]:
        if self._is_contradicted or self.game.summary.is_disputed:
            yield _("What has come in differs from the result that was accepted.")

    def _doubts_of_an_open_game(self) -> Iterator[str]:
        summary, news = self.game.summary, self.news
        if self._is_contradicted:
            yield _("What has come in differs from how the game ended here.")
        if self._has_only_final_scores:
            yield _("Final scores were handed in, but not the moves up to the end.")
        elif summary.is_disputed or summary.handed_scores not in (None, self._scores_of_the_moves):
            yield _("The scores handed in differ from those of the moves.")
        if (
            news
            and news.is_over
            and news.confirmed is not None
            and len(news.confirmed) < len(Player)
        ):
            yield _("The players have not both confirmed the scores.")
        if self.game.phase is Phase.PROPOSAL and self.is_over and (news or self.leavers):
            yield _("A request or a mediation is open in this game.")
        if news and (news.is_over or self.is_ahead) and news.version != summary.version:
            yield _("The game has changed meanwhile. Look at it again.")

    @property
    def _scores_of_the_moves(self) -> Scores | None:
        return self.news.totals if self.news and self.is_ahead else self.game.summary.scores

    @property
    def _is_contradicted(self) -> bool:
        """The game is over in the ledger, and what has come in tells it otherwise."""
        summary, news = self.game.summary, self.news
        if not news or self.game.status == Status.PLAYING:
            return False
        if news.is_over:
            return news.totals != summary.scores
        return len(news.moves) > summary.moves

    @property
    def is_sure(self) -> bool:
        """Whether no look, no reading and no filing can change what is known of it."""
        return not (self.doubts or self.is_unread or self.files_wait or self.may_be_unfiled)

    def require_read(self) -> None:
        """A decision taken now could be another than the one taken in a minute."""
        if self.files_wait or self.is_unread:
            raise still_reading()

    def require_filed(self) -> None:
        if self.may_be_unfiled:
            raise Refused(
                _(
                    "A file in the inbox has no game, and may be of %(game)s. "
                    "Choose its game or delete it first.",
                    game=self.pairing,
                )
            )

    def require_sure(self) -> None:
        """Before a decision that rests on the moves."""
        if self.game.summary.is_accepted:
            return
        self.require_read()
        self.require_filed()
        if self.doubts:
            raise Refused(
                _("First look at what has come in for this game, on the page of its result.")
            )


def still_reading() -> Refused:
    return Refused(_("Sirag is still reading what has come in. Try again in a moment."))


def dossiers(contest: Contest, among: QuerySet[Pairing] | None = None) -> list[Dossier]:
    """Of all the contest's games, or of some of its pairings. The number of queries is fixed."""
    chosen = (contest.pairings if among is None else among).exclude(game=None)
    # A join would build each player anew for every round, a third of the daily page's time.
    pairings = list(chosen.select_related(None).select_related("game"))
    players = Entry.objects.filter(Q(pk__in=chosen.values("a")) | Q(pk__in=chosen.values("b")))
    entries = players.in_bulk()
    # In the order in which the worker writes them, so that no file is missed between two queries.
    files_wait = waiting_uploads(contest).exists()
    strings = set(unfiled_games(contest).values_list("string", flat=True))
    folders = {one.pairing_id: one for one in Folder.objects.filter(pairing__in=chosen)}
    stored = Reading.objects.filter(folder__pairing__in=chosen).defer("copy")
    readings = {(one.folder_id, one.revision): one for one in stored}

    def of(pairing: Pairing) -> Dossier:
        assert pairing.game
        pairing.a, pairing.b = entries[pairing.a_id], entries[pairing.b_id]
        folder = folders.get(pairing.pk)
        reading = readings.get((folder.pk, folder.revision)) if folder else None
        may_be_unfiled = not strings.isdisjoint(("", pairing.string))
        return Dossier(pairing, pairing.game, folder, reading, files_wait, may_be_unfiled)

    return list(map(of, pairings))


def dossier_of(pairing: Pairing) -> Dossier:
    contest = pairing.round.contest
    if found := dossiers(contest, contest.pairings.filter(pk=pairing.pk)):
        return found[0]
    raise Gone


def waiting_uploads(contest: Contest) -> QuerySet[Upload]:
    return Upload.objects.filter(folder__contest=contest, is_whole=True).order_by("pk")


def unfiled(contest: Contest) -> QuerySet[Piece]:
    return Piece.objects.filter(folder__contest=contest, folder__pairing=None)


def unfiled_on(contest: Contest, strings: Sequence[str]) -> QuerySet[Piece]:
    """Those that may be of a child whose games are on these strings."""
    if contest.is_from_sheets:
        return unfiled_games(contest)
    return unfiled_games(contest).filter(string__in=["", *strings] if strings else [])


def unfiled_games(contest: Contest) -> QuerySet[Piece]:
    """The others only say why nothing of a file was kept."""
    return unfiled(contest).exclude(is_photo=False, copy__isnull=True)
