"""`loegn serve`: open the bodega."""

from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Annotated

from typer import Option

from loegn.cli.options import Data, data_folder, pairs
from loegn.errors import Malformed, quote


def serve(
    host: Annotated[str, Option(help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[int, Option(min=0, max=65535, help="0 picks a free one.")] = 8800,
    data: Data = None,
    trust_proxy: Annotated[
        list[str] | None,
        Option(metavar="NETWORK", help="Believe X-Forwarded-For from this address or network."),
    ] = None,
    limit: Annotated[
        list[str] | None, Option(metavar="KEY=VALUE", help="Change a limit, as in spectators=200.")
    ] = None,
) -> None:
    """Serve the games, and print the address and a QR code for the phones."""
    from loegn.server.limits import Limits
    from loegn.server.run import run
    from loegn.server.settings import Settings

    settings = Settings(
        host=host,
        port=port,
        data=data_folder(data),
        proxies=tuple(map(_network, trust_proxy or ())),
        limits=Limits.read(pairs("--limit", limit)),
    )
    run(settings, lambda port: _invite(host, port))


def _network(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text.strip(), strict=False)
    except ValueError:
        raise Malformed(
            f"--trust-proxy takes an address or a network such as 10.0.0.0/8, not {quote(text)}."
        ) from None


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
