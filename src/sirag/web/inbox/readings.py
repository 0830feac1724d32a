"""Reading a game whose folder has changed, on the worker."""

from django.db.models import F, QuerySet
from django.utils import timezone

from sirag.language import Unusable
from sirag.rules import Player
from sirag.web import helper
from sirag.web.desk.actions.locking import locked
from sirag.web.desk.models import Folder, Piece, Reading
from sirag.web.games import ledger
from sirag.web.games.actions import results
from sirag.web.games.events import move_facts
from sirag.web.games.state import State
from sirag.web.inbox.files import tasks
from sirag.web.inbox.files.copies import Copy
from sirag.web.inbox.files.reconciling import Account
from sirag.web.inbox.sorting import excuse
from sirag.web.wordlists.store import word_list


def unread_folders() -> QuerySet[Folder]:
    read = Reading.objects.filter(revision=F("folder__revision")).values("folder")
    return Folder.objects.filter(revision__gt=0).exclude(pk__in=read)


def read_folder(folder: Folder) -> None:
    assert folder.pairing
    state = ledger.current(str(folder.pairing.game_id))
    version, account = state.version, _account(folder, state)
    with locked(folder.contest), ledger.locked(state.stored.id) as state:
        if not Folder.objects.filter(pk=folder.pk, revision=folder.revision).exists():
            return
        by_link = account and (account.copy.link or account.confirmed)
        news = None if account and _is_known(account, state) else account
        facts = {
            "revision": folder.revision,
            "version": version,
            "copy": account and account.copy.as_json(),
            "problems": account.problems if account else [],
            "unknown_words": account.unknown_words if account else [],
            "confirmed": account.confirmed if account and by_link else None,
            "is_seen": not news,
            "at": timezone.now(),
        }
        Reading.objects.update_or_create(folder=folder, defaults=facts | _progress(news))
        if account and account.game == state.game:
            results.confirm_by_link(state, account.confirmed)


def _is_known(account: Account, state: State) -> bool:
    """The partner's sheet may come after the result is accepted, with the same slips in it."""
    is_the_same = account.game == state.unended_record.game
    return bool(state.acceptance) and is_the_same and not account.copy.cautions


def _account(folder: Folder, state: State) -> Account | None:
    assert folder.pairing
    photos = [
        *folder.pieces.filter(is_photo=True).values_list("at", "jpeg"),
        *folder.pairing.photos.values_list("at", "jpeg"),
    ]
    newest_first = [bytes(jpeg) for _at, jpeg in sorted(photos, key=lambda one: one[0])][::-1]
    copies, read_alone = (_copies(folder.pieces.filter(is_photo=one)) for one in (False, True))
    if not (photos or copies):
        return None
    words = word_list(state.stored.word_list)
    try:
        # These photos have passed the door one by one, and may need more memory together.
        # A helper that shows no progress for long is taken for stuck.
        given = newest_first, copies, state.unended_record, words, read_alone
        return helper.call(tasks.reconcile, *given, progress=lambda _done: None)
    except (Unusable, RuntimeError) as failure:
        problems = [excuse(failure)]
        return Account(Copy(cautions=problems), state.game.rewound(0), problems, [], {})


def _copies(pieces: QuerySet[Piece]) -> list[Copy]:
    stored = pieces.order_by("-pk").values_list("copy", flat=True)
    return [Copy.from_json(copy) for copy in stored if copy]


def _progress(account: Account | None) -> dict[str, object]:
    if not account or not (account.game.turns or account.game.result):
        return {"moves": [], "resigner": "", "scores": None, "is_over": False}
    game = account.game
    scores = game.result.final if game.result else game.totals
    return {
        "moves": [move_facts(turn.move) for turn in game.turns],
        "resigner": game.resigner or "",
        "scores": [scores[player] for player in Player],
        "is_over": bool(game.result),
    }
