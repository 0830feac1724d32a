"""Commands for whoever runs the web app."""

import errno
import os
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from sirag.cli.problems import ALL_IS_WELL, FINDINGS, sentence
from sirag.language import Unusable, _

commands = typer.Typer()

Host = Annotated[str, typer.Option(metavar="H", help=_("0.0.0.0 lets phones on your network in."))]
Port = Annotated[int, typer.Option(metavar="P", min=1, max=65535)]


@commands.command(
    help=_("Run the web app, with everything it needs."),
    epilog="\b\nsirag serve\nsirag serve --host 0.0.0.0 --port 8080",
)
def serve(host: Host = "127.0.0.1", port: Port = 8000) -> None:
    from sirag.web.hosting import supervisor

    supervisor.serve(host, port)


@commands.command(
    help=_("Open the arbiter's desk in the browser, for this computer only."),
    epilog="\b\nsirag desk\nsirag desk --close",
)
def desk(
    port: Annotated[
        int, typer.Option(metavar="P", min=1, max=65535, help=_("If it is taken, any free one."))
    ] = 8473,
    close: Annotated[bool, typer.Option("--close", help=_("Close the one that runs."))] = False,
) -> None:
    from sirag.web.hosting.computer import opening, screen

    if close:
        return opening.close_desk()
    try:
        opening.open_desk(port)
    except Exception as problem:
        screen.show_failure(sentence(problem))
        raise


@commands.command(help=_("Look around a made-up contest. Nothing of it is kept."))
def demo(host: Host = "127.0.0.1", port: Port = 8000) -> None:
    for name in ("DATABASE_URL", "SIRAG_URL", "SIRAG_SMTP_HOST"):
        os.environ.pop(name, None)

    def fill() -> str:
        from sirag.web.desk.demo import fill

        return fill()

    with tempfile.TemporaryDirectory(prefix="sirag-demo-", ignore_cleanup_errors=True) as folder:
        os.environ["SIRAG_DATA"] = folder
        from sirag.web.hosting import supervisor

        supervisor.serve(host, port, before_opening=fill)


@commands.command(
    help=_("Save all the data in one file. Sirag may be running."),
    epilog="\b\nsirag backup sirag.zip",
)
def backup(name: Annotated[str, typer.Argument(metavar="OUT")]) -> None:
    from sirag.web.hosting.startup import database

    out = Path(name)
    if name.endswith(("/", os.sep)):
        raise IsADirectoryError(errno.EISDIR, "", name)
    with database():
        from django.conf import settings

        from sirag.web.hosting import backups, schema

        if not schema.applied_migrations():
            raise Unusable(
                _("There is no data in %(folder)s; is SIRAG_DATA right?", folder=settings.DATA)
            )
        if out.exists() and not backups.looks_like_a_backup(out):
            raise Unusable(_("%(file)s already exists; choose another name.", file=out))
        backups.save_backup(out)
    print(out)


@commands.command(
    help=_("Bring all the data back from a backup."),
    epilog="\b\nsirag restore sirag.zip\nsirag restore sirag.zip --replace",
)
def restore(
    source: Annotated[Path, typer.Argument(metavar="IN")],
    replace: Annotated[
        bool,
        typer.Option("--replace", help=_("Replace the data that is here, after backing it up.")),
    ] = False,
) -> None:
    from sirag.web.hosting.startup import database, load_django

    load_django()
    from sirag.web.hosting import recovery

    damaged = recovery.make_way_for(source) if replace else None
    with database():
        if replaced := recovery.restore(source, replace) or damaged:
            print(_("The data that was here is in %(file)s.", file=replaced))
    print(_("The backup is restored. If Sirag is running, start it again."))


@commands.command(help=_("Derive every stored column again from the games' events."))
def rebuild() -> None:
    from sirag.web.hosting.startup import database, prepare

    prepare()
    from sirag.web.games import ledger

    with database():
        games, mended = ledger.rebuild()
    print(_("Games: %(games)d. Mended: %(mended)d.", games=games, mended=mended))


@commands.command(help=_("Say what is wrong with this set-up."))
def doctor() -> int:
    from sirag.web.hosting.startup import database

    with database():
        from sirag.web.hosting.doctor import examine

        remarks = examine()
    for text, is_fault in remarks:
        print("✗" if is_fault else "·", text)
    if any(remark.is_fault for remark in remarks):
        return FINDINGS
    print("✓", _("Nothing is wrong."))
    return ALL_IS_WELL


@commands.command(
    help=_("Print a link at which an arbiter or the owner chooses a new password."),
    epilog="\b\nsirag password arbitru@example.org",
)
def password(email: Annotated[str, typer.Argument(metavar="ADDRESS")]) -> None:
    from sirag.web.hosting.startup import prepare

    prepare()
    from sirag.web.accounts.access import new_password_path
    from sirag.web.accounts.models import Account
    from sirag.web.links import absolute

    accounts = {account.email: account for account in Account.objects.all()}
    if email.lower() not in accounts:
        raise Unusable(
            _("No account has that address; there are: %(all)s.", all=", ".join(accounts))
        )
    print(absolute(new_password_path(accounts[email.lower()])))
