"""Exporting and erasing one child."""

import io
import json
import zipfile
from dataclasses import asdict

from django.db import transaction
from django.dispatch import Signal

from sirag.language import _
from sirag.notation import write_game_file
from sirag.web.channels.models import Channel
from sirag.web.desk.actions import players
from sirag.web.desk.actions.erasure_marks import Erased, mark_erasure
from sirag.web.desk.actions.locking import forget_prints, locked_child
from sirag.web.desk.actions.striking import strike
from sirag.web.desk.dossiers import (
    Dossier,
    dossiers,
    still_reading,
    unfiled_games,
    unfiled_on,
    waiting_uploads,
)
from sirag.web.desk.models import Contest, Entry, Folder, Way
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.games.story import tell
from sirag.web.links import new_token
from sirag.web.storage import delete, delete_in_batches

exporting = Signal()
"""Sent with a `pairing`, the open `archive` and its files' `name`, for higher layers."""
erasing = Signal()
"""Sent with a `reading`, whose moves are all that the inbox may keep of its folder."""


def export(entry: Entry) -> bytes:
    """A zip of all that is stored about the child."""
    facts = asdict(entry.entrant) | {
        "contest": entry.contest.name,
        "consent_day": entry.consent_day,
        "is_named_in_full": entry.is_named_in_full,
        "on_paper": entry.plays is Way.PAPER,
        "plays": entry.plays,
        "has_withdrawn": entry.has_withdrawn,
        "contacts_left_in_games": [
            *entry.seats.exclude(phone="").values("phone").distinct(),
            *Channel.objects.filter(owner=entry.recipient_id).values(
                "transport", "address", "consent"
            ),
        ],
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(
            "player.json", json.dumps(facts, ensure_ascii=False, indent=1, default=str)
        )
        for pairing in entry.pairings:
            if not pairing.game:
                continue
            state, name = State.of(pairing.game), f"round-{pairing.round.number}"
            story = (f"{one.event.at:%Y-%m-%d} {tell(one, state.record)}" for one in state.history)
            archive.writestr(f"{name}.txt", write_game_file(state.record))
            archive.writestr(f"{name}-history.txt", "\n".join(story))
            for photo in pairing.photos.all():
                archive.writestr(f"{name}-photo-{photo.pk}.jpg", bytes(photo.jpeg))
            exporting.send(Entry, pairing=pairing, archive=archive, name=name)
    return packed.getvalue()


def erase(entry: Entry, is_repeated: bool = False) -> None:
    """From all her contests, or from none. The partners keep their results, without the name.

    One that `is_repeated`, after a crash or a restore, waits for no file and awards nothing unsure.
    """
    with locked_child(entry) as entries:
        games = {one: dossiers(one.contest, one.pairings) for one in entries}
        if not is_repeated:
            require_no_open_file(entry.contest, games[entry])
            for other in games.keys() - {entry}:
                require_no_open_file_elsewhere(other, games[other])
        for one in entries:
            mark_erasure(Erased.CHILD, one.contest, one)
        for one in entries:
            _erase_from_contest(one, games[one], is_repeated)


def _erase_from_contest(entry: Entry, games: list[Dossier], is_repeated: bool) -> None:
    """Archived standings stay as they are."""
    contest = entry.contest
    if is_repeated:
        delete_in_batches(unfiled_on(contest, [one.pairing.string for one in games]), 1)
    strike(entry)
    if not contest.is_archived:
        _keep_the_place(entry, games)
        players.write_withdrawal(entry, games)
    for dossier in dossiers(contest, entry.pairings):
        _empty_the_folder(dossier)
    # Last, so that an erasure that was cut short can be asked for again.
    _erase_the_entry(entry, leaves_a_row=bool(games) or contest.is_archived or entry.is_paired)
    players.tell_namesakes_apart(contest)
    forget_prints(contest)


def require_no_open_file_elsewhere(entry: Entry, games: list[Dossier]) -> None:
    """Its refusal names no game, as the contest may be another arbiter's."""
    try:
        require_no_open_file(entry.contest, games)
    except Refused:
        raise Refused(
            _(
                "The child is in another contest too, where files wait in the inbox. "
                "Its arbiter, %(name)s, must deal with them first.",
                name=entry.contest.arbiter_name,
            )
        ) from None


def require_no_open_file(contest: Contest, games: list[Dossier]) -> None:
    # With no pairs made beforehand, any file may be of this child, and show the name.
    if contest.is_from_sheets and waiting_uploads(contest).exists():
        raise still_reading()
    if contest.is_from_sheets and unfiled_games(contest).exists():
        raise Refused(
            _(
                "Some sheets have no players yet, and may be this child's. "
                "Name or delete them first."
            )
        )
    players.require_all_known(games)
    # The file may be this child's, which must go, or another's, which must stay.
    for dossier in games:
        dossier.require_filed()


def _keep_the_place(entry: Entry, games: list[Dossier]) -> None:
    """Or else all those below would move up, against the diplomas."""
    if games and not entry.has_withdrawn and all(one.is_over for one in games):
        last = entry.contest.rounds.filter(has_started=True).latest("number")
        Entry.objects.filter(pk=entry.pk).update(placed_until=last.number)


def _empty_the_folder(dossier: Dossier) -> None:
    """Of a game that waits for a look, the moves as they were read stay for the partner's sake."""
    delete_in_batches(dossier.pairing.photos.all(), 1)
    if dossier.news and not dossier.is_sure:
        erasing.send(Entry, reading=dossier.news)
    elif dossier.folder:
        delete(Folder.objects.filter(pk=dossier.folder.pk))


@transaction.atomic
def _erase_the_entry(entry: Entry, leaves_a_row: bool) -> None:
    players.write_new_links(entry)
    if entry.recipient:
        entry.recipient.delete()
        entry.recipient = None
    if not leaves_a_row:
        entry.delete()
        return
    texts = dict.fromkeys(("given", "family", "tag", "club", "email", "phone"), "")
    others = {"born": None, "consent_day": None, "chosen_group": entry.group, "is_erased": True}
    # With a key of its own, the row no longer tells which other contests were hers.
    players.write_changes(
        entry, {**texts, **others, "is_named_in_full": False, "child": new_token()}
    )
