"""Commands for whoever runs the web app."""

from typing import Annotated

import typer

from sirag.language import Unusable, _

commands = typer.Typer()


@commands.command(
    help=_("Run the web app, with everything it needs."),
    epilog="\b\nsirag serve\nsirag serve --host 0.0.0.0 --port 8080",
)
def serve(
    host: Annotated[
        str, typer.Option(metavar="H", help=_("0.0.0.0 lets phones on your network in."))
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="P", min=1, max=65535)] = 8000,
) -> None:
    from sirag.web.hosting import supervisor

    supervisor.serve(host, port)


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
