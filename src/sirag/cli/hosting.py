"""Commands for whoever runs the web app."""

from typing import Annotated

import typer

from sirag.language import _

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
