"""The backups that Sirag makes by itself, in the data folder, and restoring over data."""

from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.utils import timezone
from filelock import Timeout

from sirag.language import Unusable, _
from sirag.web.games.ledger import rebuild
from sirag.web.hosting import damage
from sirag.web.hosting.backups import check_backup, only_backup, restore_backup, save_backup
from sirag.web.hosting.schema import applied_migrations, missing_migrations, models_at
from sirag.web.wordlists import store
from sirag.words import shelf

DAYS_KEPT, ALWAYS_KEPT = 14, 7
# The night's backup is made after this hour, or later that day if Sirag was not running.
_QUIET_HOUR = 3
_PEOPLES_DATA = ("games.storedgame", "accounts.account", "desk.contest")


def kept_backups() -> list[Path]:
    """The oldest first."""
    return sorted((settings.DATA / "backups").glob("sirag-*.zip"))


def keep_backup(occasion: str) -> Path:
    path = _new_path(f"{occasion}.zip")
    save_backup(path)
    return path


def _new_path(ending: str) -> Path:
    path: Path = settings.DATA / f"backups/sirag-{timezone.localtime():%Y-%m-%d-%H%M%S}-{ending}"
    path.parent.mkdir(mode=0o700, exist_ok=True)
    return path


def back_up_nightly() -> None:
    clear_unfinished()
    now = timezone.localtime()
    if now.hour < _QUIET_HOUR or any(f"{now:%Y-%m-%d}" in one.name for one in kept_backups()):
        return
    keep_backup("nightly")
    # Only after a new one has been made, so that the last good backup never goes.
    oldest_kept = f"sirag-{now - timedelta(days=DAYS_KEPT - 1):%Y-%m-%d}"
    # The newest stay whatever their dates, because the clock may be wrong.
    for path in kept_backups()[:-ALWAYS_KEPT]:
        if path.name < oldest_kept:
            path.unlink()


def clear_unfinished() -> None:
    """What a backup that was killed left behind."""
    with suppress(Timeout), only_backup().acquire(blocking=False):
        for abandoned in (settings.DATA / "backups").glob(".*.part"):
            abandoned.unlink()


def make_way_for(backup: Path) -> Path | None:
    """A damaged database can't be backed up, so its file is kept as it is. Gives that file."""
    if not damage.is_damaged():
        return None
    check_backup(backup)
    return set_damaged_aside()


def set_damaged_aside() -> Path:
    kept = _new_path("damaged.sqlite3")
    damage.move_database(kept)
    return kept


def restore(path: Path, replace: bool) -> Path | None:
    """Gives the backup of the data that was replaced, if there was any."""
    check_backup(path)
    has_data = any(
        model._meta.label_lower in _PEOPLES_DATA and model._base_manager.exists()
        for model in models_at(applied_migrations())
    )
    if has_data and not replace:
        raise Unusable(
            _("There is data here already; add --replace to put the backup in its place.")
        )
    is_shelf_saved = has_data and not missing_migrations()
    replaced = keep_backup("before-restore") if has_data else None
    restore_backup(path)
    for name in shelf.added_names() if is_shelf_saved else ():
        shelf.remove(name)
    store.word_list.cache_clear()
    store.put_on_shelf()
    rebuild(only_underived=True)
    return replaced
