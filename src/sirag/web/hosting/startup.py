"""From nothing to a database that is ready."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.conf import settings
from django.core.management import call_command
from django.db import Error, connection

from sirag.language import Unusable, _
from sirag.web import disk, scratch
from sirag.web.hosting import schema
from sirag.web.storage import alone, shows_damage


def load_django() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "sirag.web.settings"
    django.setup()


@contextmanager
def database() -> Iterator[None]:
    """For a command: Django is loaded, and trouble with the database becomes one sentence."""
    load_django()
    from sirag.web.hosting import damage

    if settings.DATA.is_file():
        raise Unusable(
            _("SIRAG_DATA must name a folder, and %(file)s is a file.", file=settings.DATA)
        )
    settings.DATA.mkdir(mode=0o700, parents=True, exist_ok=True)
    if damage.differs_from_seal():
        raise damage.Damaged
    try:
        if schema.unknown_among(schema.applied_migrations()):
            raise Unusable(_("This data belongs to a newer Sirag; update this one first."))
        yield
    except Error as error:
        if shows_damage(error):
            raise damage.Damaged from None
        if disk.is_full(error):
            raise Unusable(disk.advice()) from None
        if not os.access(settings.DATA, os.W_OK) and connection.vendor == "sqlite":
            raise Unusable(
                _("Nothing can be written in %(folder)s.", folder=settings.DATA)
            ) from None
        cause = str(error).partition("\n")[0]
        raise Unusable(_("The database can't be used (%(cause)s).", cause=cause)) from None


def prepare() -> None:
    """Make the tables and the secret where they are missing. Old tables are backed up first."""
    # Several servers may start on one database at the same moment.
    with database(), alone("starting"):
        from sirag.web.channels.push_keys import push_keys
        from sirag.web.games.ledger import rebuild
        from sirag.web.hosting import damage
        from sirag.web.hosting.backup_folder import Occasion, clear_unfinished
        from sirag.web.hosting.backup_schedule import keep_backup
        from sirag.web.hosting.models import Secret

        if damage.is_behind_its_backups():
            raise damage.Damaged
        clear_unfinished()
        scratch.sweep()
        if schema.missing_migrations():
            if schema.applied_migrations():
                keep_backup(Occasion.BEFORE_UPDATE)
            call_command("migrate", verbosity=0)
        rebuild(only_underived=True)
        push_keys()
        os.environ["SIRAG_SECRET_KEY"] = settings.SECRET_KEY = Secret.named("signing")
