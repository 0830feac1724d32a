"""A child's photo, kept between reading it and their confirming its scores."""

from sirag.language import _
from sirag.web import helper
from sirag.web.desk.actions import sheets
from sirag.web.desk.actions.folders import folder_of
from sirag.web.desk.actions.locking import locked
from sirag.web.desk.models import Pairing
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.games.summary import Scores
from sirag.web.inbox.files import tasks
from sirag.web.inbox.models import Snapshot
from sirag.web.wordlists.store import word_list


def take(pairing: Pairing, sender: str, picture: bytes, state: State) -> tuple[Scores | None, str]:
    """Gives the final scores if they can be read, and a sentence if the child should know more."""
    words = word_list(state.stored.word_list)
    jpeg, scores, advice = helper.read(tasks.first_look, picture, state.record, words)
    with locked(pairing.round.contest) as contest:
        sheets.require_nobody_erased(pairing)
        folder = folder_of(contest, pairing)
        folder.snapshots.update_or_create(sender=sender, defaults={"jpeg": jpeg})
    return scores, advice


def hand_in(pairing: Pairing, sender: str, scores: Scores) -> None:
    """A second tap finds the photo handed in already, and changes nothing."""
    with locked(pairing.round.contest):
        if snapshot := Snapshot.objects.filter(folder__pairing=pairing, sender=sender).first():
            sheets.hand_in_jpeg(pairing, sender, bytes(snapshot.jpeg), scores)
            snapshot.delete()
            return
    last = pairing.photos.filter(sender=sender).defer("jpeg").order_by("pk").last()
    if not last or tuple(last.scores) != scores:
        raise Refused(_("The photo is no longer here. Hand in the sheet again."))
