"""`loegn serve`: open the bodega."""

from pathlib import Path
from typing import Annotated

from typer import Option

Data = Annotated[
    Path | None,
    Option(metavar="DIR", help="Where tables are kept.", show_default="your data folder"),
]


def serve(
    host: Annotated[str, Option(help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[int, Option(min=0, max=65535, help="0 picks a free one.")] = 8800,
    data: Data = None,
) -> None:
    """Serve the games, and print the address and a QR code for the phones."""
    from loegn.server.run import run
    from loegn.server.settings import Settings

    run(Settings(host=host, port=port, data=data_folder(data)), lambda port: _invite(host, port))


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return given.expanduser() if given else user_data_path("loegn", appauthor=False)


def _invite(host: str, port: int) -> None:
    import segno
    from rich.console import Console

    from loegn.server.addresses import is_local, own_url

    url, console = own_url(host, port), Console(highlight=False, soft_wrap=True)
    console.print("\nLøgn is open at ", end="")
    console.print(f"{url}/\n", style="bold", markup=False)
    # Light on dark, whatever the terminal's own colours are; two rows of the code to a line.
    rows = [*map(list, segno.make_qr(f"{url}/").matrix_iter(border=2))]
    for upper, lower in zip(rows[::2], [*rows[1::2], [1] * len(rows)], strict=True):
        line = "".join("█▄▀ "[top + 2 * bottom] for top, bottom in zip(upper, lower, strict=True))
        console.print(line, style="bright_white on black")
    if is_local(url.host or ""):
        console.print("\nOnly this machine can reach that address. Ctrl-C closes.")
    else:
        console.print("\nScan the code with a phone on the same network. Ctrl-C closes.")
