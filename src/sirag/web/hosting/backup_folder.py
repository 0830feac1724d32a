"""The backups that Sirag keeps in the data folder: their names, their order, and which go.

Each has a number, one higher than the last, because the clock may be wrong. The newest stands
twice, so that one damaged file loses nothing.
"""

import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from enum import StrEnum
from pathlib import Path

from django.conf import settings
from django.utils import timezone
from filelock import Timeout

from sirag.saving import replacing
from sirag.web.disk import sync_folder
from sirag.web.hosting.backups import only_backup

DAYS_KEPT, ALWAYS_KEPT = 14, 3
_NUMBER = re.compile(r"-n([0-9]+)-")


class Occasion(StrEnum):
    ROUTINE = "routine"
    BEFORE_UPDATE = "before-update"
    BEFORE_RESTORE = "before-restore"


def kept_backups() -> list[Path]:
    """In the order in which they were made."""
    return sorted(_folder().glob("sirag-*.zip"), key=_order)


def newest_first() -> list[Path]:
    """With the spare."""
    return sorted([*kept_backups(), *_spares()], key=_order, reverse=True)


def offered_backups() -> list[Path]:
    """Files that she has chosen to restore on her own computer, and not yet agreed to."""
    return list(Path(settings.DATA).glob("desk/offered-*.zip"))


def newest_number() -> int:
    return max(map(_number, newest_first()), default=0)


def has_one_of_today() -> bool:
    return any(_day(path) == str(timezone.localdate()) for path in kept_backups())


def new_backup_path(number: int, occasion: Occasion) -> Path:
    return _new_path(f"n{number}-{occasion}.zip")


def new_damaged_path() -> Path:
    return _new_path("damaged.sqlite3")


def keep_spare(backup: Path) -> None:
    """The earlier spare goes first, to make room."""
    sync_folder(_folder())
    _delete(_spares())
    _spare_folder().mkdir(mode=0o700, exist_ok=True)
    with replacing(_spare_folder() / backup.name) as scratch:
        shutil.copy(backup, scratch)
    sync_folder(_spare_folder())


def rotate() -> None:
    """The newest few stay, whatever their dates. So does the last of each recent day."""
    today, backups = timezone.localdate(), kept_backups()
    recent_days = {str(today - timedelta(days=ago)) for ago in range(DAYS_KEPT)}
    last_of_day = {_day(path): path for path in backups}
    for path in (*backups[:-ALWAYS_KEPT], *_damaged()):
        is_passed = path.stem.endswith(Occasion.ROUTINE) and path != last_of_day[_day(path)]
        if is_passed or _day(path) not in recent_days:
            path.unlink()


def delete_all_but_the_newest() -> None:
    _delete([*kept_backups()[:-1], *_damaged(), *offered_backups()])
    clear_unfinished()
    sync_folder(_folder())


def clear_unfinished() -> None:
    """What a backup that was killed left behind."""
    with suppress(Timeout), only_backup().acquire(blocking=False):
        _delete([*_folder().glob(".*.part"), *_spare_folder().glob(".*.part")])


def _folder() -> Path:
    return Path(settings.DATA, "backups")


def _spare_folder() -> Path:
    return Path(settings.DATA, "spare-backup")


def _spares() -> list[Path]:
    return list(_spare_folder().glob("sirag-*.zip"))


def _damaged() -> list[Path]:
    """With their logs."""
    return list(_folder().glob("sirag-*-damaged.sqlite3*"))


def _new_path(ending: str) -> Path:
    _folder().mkdir(mode=0o700, exist_ok=True)
    return _folder() / f"sirag-{timezone.localtime():%Y-%m-%d-%H%M%S}-{ending}"


def _number(path: Path) -> int:
    """Earlier versions gave none."""
    found = _NUMBER.search(path.name)
    return int(found[1]) if found else 0


def _order(path: Path) -> tuple[int, str]:
    return _number(path), path.name


def _day(path: Path) -> str:
    return path.name.removeprefix("sirag-")[: len("YYYY-MM-DD")]


def _delete(paths: Iterable[Path]) -> None:
    for path in paths:
        path.unlink(missing_ok=True)
