"""What an operator sees of real servers."""

import subprocess
import sys

import aiohttp
import pytest

from parlour.room.protocol import commands as c
from tests.support.client import Phone, Venue, eventually, open_venue
from tests.support.evening import Evening
from tests.support.postgres import PASSWORD
from tests.support.server import Server, environment, free_port, parlour

SERVE = ("serve", "--host", "127.0.0.1", "--port", "0", "--no-browser")


async def test_a_killed_servers_players_go_offline(tmp_path, database):
    async with open_venue(tmp_path, database=database) as here:
        [ana] = await here.gather("Ana")
        with Server(tmp_path, "--database", database) as server:
            ben = await Venue(here.session, server.port, None).join(ana.code, "Ben")
            while [player["online"] for player in ana.common["room"]["players"]] != [True, True]:
                await ana.receive()
            assert not ben.socket.closed
        while ana.common["room"]["players"][1]["online"]:
            await ana.receive()


async def test_the_only_server_stops_clocks_however_quickly_it_restarts(tmp_path, database):
    async with open_venue(tmp_path, database=database) as venue:
        await venue.take_over(Evening.playing("topfive").until(lambda evening: evening.ticking))
        left = (await venue.phone_of("Ana")).view["clock"]["left"]
    async with open_venue(tmp_path, venue.now + 2, database) as venue:
        clock = (await venue.phone_of("Ana")).view["clock"]
    assert (clock["left"], clock["interrupted"]) == (left, True)


async def test_health_and_metrics_follow_postgresql(tmp_path, postgres, database):
    env = {"PARLOUR_DATABASE": database, "PARLOUR_METRICS": "1"}
    with Server(tmp_path, env=env) as server:
        async with aiohttp.ClientSession() as session:
            for change, status, up in ((postgres.stop, 503, 0), (postgres.start, 200, 1)):
                change()
                await eventually(lambda wanted=status: server.status("/healthz") == wanted)
                metrics = await (await session.get(f"{server.url}metrics")).text()
                assert f"parlour_store_up {up}.0" in metrics
        assert server.output.count("The store is failing") == 1


async def test_metrics_count_actions_and_name_no_room_or_player(tmp_path):
    async with open_venue(tmp_path, metrics=True) as venue:
        ana, ben = await venue.gather("Anastasia", "Benedict")
        assert await ben.try_to(c.Rename(ben.seat, "Anastasia")) == "name_taken"
        metrics = await (await ana.http("GET", "metrics")).text()
    assert {
        "parlour_rooms 1.0",
        "parlour_sockets 2.0",
        'parlour_actions_total{outcome="saved"} 2.0',
        'parlour_actions_total{outcome="name_taken"} 1.0',
        "parlour_action_seconds_count 2.0",
    } <= set(metrics.splitlines())
    assert not any(private in metrics for private in (ana.code, "Anastasia", "Benedict"))


async def test_there_are_no_metrics_unless_they_are_asked_for(venue):
    assert (await Phone(venue).http("GET", "metrics")).status == 404


def test_a_database_that_is_down_is_one_line():
    done = parlour(*SERVE, "--database", f"postgresql://ana:{PASSWORD}@127.0.0.1:{free_port()}/x")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "not running" in done.stderr
    assert PASSWORD not in done.stderr


@pytest.mark.parametrize(
    ("module", "extra", "command"),
    [
        ("asyncpg", "postgres", SERVE),
        ("asyncpg", "postgres", ["copy"]),
        ("prometheus_client", "metrics", [*SERVE, "--metrics"]),
    ],
)
def test_a_missing_extra_is_named_in_one_line(database, module, extra, command):
    without = f"import sys; sys.modules[{module!r}] = None; from parlour.cli import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", without, *command],
        env=environment(PARLOUR_DATABASE=database),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert f"`{extra}` extra" in done.stderr
