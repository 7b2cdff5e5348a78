import pytest

from tests.support.postgres import free_port
from tests.support.process import ServerProcess
from tests.support.sockets import Player, Site


async def test_options_come_from_the_environment_and_metrics_stay_private(
    tmp_path, monkeypatch, capfd
):
    monkeypatch.setenv("LOEGN_METRICS_PORT", str(port := free_port()))
    monkeypatch.setenv("LOEGN_LIMIT", "spectators=1 tables=5")
    with ServerProcess(tmp_path) as server:
        async with Site(server.url) as site:
            host = await site.lay()
            watchers = [await site.watch(host.code) for _ in range(2)]
            assert [watcher.seq for watcher in watchers] == [1, 0]
            metrics = await (await site.http.get(f"http://127.0.0.1:{port}/metrics")).text()
            assert (await site.http.get(f"{site.url}/metrics")).status == 404
    assert 'loegn_refusals_total{code="too_many_spectators"} 1.0' in metrics
    assert "loegn_open_tables 1.0" in metrics
    log = capfd.readouterr().err
    assert "is laid for dice" in log
    assert not [secret for secret in (host.code, host.token, "Anna") if secret in log]


@pytest.mark.parametrize("settings", [{"public_url": "https://bodega.test"}])
async def test_the_public_url_is_in_links_and_is_an_allowed_origin(site):
    code = (await site.lay()).code
    assert (await site.request("GET", f"/api/tables/{code}"))[1][
        "link"
    ] == f"https://bodega.test/t/{code}"
    assert (await Player(site, code).connect(origin="https://bodega.test")).seq
