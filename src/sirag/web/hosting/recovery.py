"""Putting a backup in the place of the data: one that was chosen, or the newest after damage."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from sirag.language import Unusable, _
from sirag.web.games.ledger import rebuild
from sirag.web.hosting import backup_folder, damage
from sirag.web.hosting.backup_folder import Occasion
from sirag.web.hosting.backup_schedule import keep_backup
from sirag.web.hosting.backups import check_backup, contents_of, restore_backup
from sirag.web.hosting.erasures import repeat_erasures
from sirag.web.hosting.schema import applied_migrations, missing_migrations, models_at
from sirag.web.wordlists import store
from sirag.words import shelf

_PEOPLES_DATA = ("games.storedgame", "accounts.account", "desk.contest")


def recover() -> datetime | None:
    """From the newest sound backup. Gives when that was made; with none, the data starts empty."""
    damage.set_aside()
    for backup in backup_folder.newest_first():
        with suppress(Unusable):
            made = contents_of(backup).made
            restore(backup, replace=True)
            return made
    damage.stamp_database()
    return None


def make_way_for(backup: Path) -> Path | None:
    """A damaged database can't be backed up, so its file is kept as it is. Gives that file."""
    if not damage.is_damaged():
        return None
    check_backup(backup)
    return damage.set_aside()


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
    replaced = keep_backup(Occasion.BEFORE_RESTORE) if has_data else None
    restore_backup(path)
    for name in shelf.added_names() if is_shelf_saved else ():
        shelf.remove(name)
    store.word_list.cache_clear()
    store.put_on_shelf()
    rebuild(only_underived=True)
    repeat_erasures()
    damage.stamp_database()
    return replaced
