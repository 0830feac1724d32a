"""The backups that Sirag makes by itself, in the data folder, and restoring over data."""

from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from sirag.language import Unusable, _
from sirag.web.hosting.backups import check_backup, restore_backup, save_backup
from sirag.web.hosting.schema import applied_migrations, models_at
from sirag.web.wordlists import store

DAYS_KEPT = 14
# The night's backup is made after this hour, or later that day if Sirag was not running.
_QUIET_HOUR = 3
_PEOPLES_DATA = ("games.storedgame", "accounts.account", "desk.contest")


def kept_backups() -> list[Path]:
    """The oldest first."""
    return sorted((settings.DATA / "backups").glob("sirag-*.zip"))


def keep_backup(occasion: str) -> Path:
    path: Path = (
        settings.DATA / f"backups/sirag-{timezone.localtime():%Y-%m-%d-%H%M%S}-{occasion}.zip"
    )
    path.parent.mkdir(mode=0o700, exist_ok=True)
    save_backup(path)
    return path


def back_up_nightly() -> None:
    now = timezone.localtime()
    if now.hour < _QUIET_HOUR or any(f"{now:%Y-%m-%d}" in one.name for one in kept_backups()):
        return
    store.take_from_shelf()
    keep_backup("nightly")
    # Only after a new one has been made, so that the last good backup never goes.
    oldest_kept = f"sirag-{now - timedelta(days=DAYS_KEPT - 1):%Y-%m-%d}"
    for path in kept_backups():
        if path.name < oldest_kept:
            path.unlink()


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
    replaced = keep_backup("before-restore") if has_data else None
    restore_backup(path)
    store.put_on_shelf()
    return replaced
