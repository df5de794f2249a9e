import json
import socket

import pytest

from parlour import __version__
from tests.support.games import SHIPPED
from tests.support.server import Server, parlour

HERE = ("--host", "127.0.0.1", "--no-browser")


def one_line_about(result, words):
    assert result.returncode in (1, 2)
    assert (result.stdout, result.stderr.count("\n")) == ("", 1)
    assert words in result.stderr


@pytest.mark.parametrize("command", [(), ("simulate",)])
def test_help_and_version(command):
    assert parlour(*command, "--version").stdout == f"parlour {__version__}\n"
    assert "Usage: parlour" in parlour(*command, "--help").stdout


@pytest.mark.parametrize("game", SHIPPED)
def test_a_seed_fixes_a_simulated_game(game):
    first, again, other = (
        parlour("simulate", game, "--players", 5, "--seed", seed, "--json", PYTHONHASHSEED=hashing)
        for seed, hashing in ((7, "1"), (7, "2"), (8, "1"))
    )
    assert first.stdout == again.stdout != other.stdout
    outcome = json.loads(first.stdout)
    best = max(outcome["scores"].values())
    assert outcome["winners"] == [name for name, got in outcome["scores"].items() if got == best]
    assert outcome["actions"] > 50


def test_without_json_the_result_is_a_table():
    assert " won, after " in parlour("simulate", "friends").stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("simulate", "chess"), "friends or topfive"),
        (("simulate", "topfive", "--players", 17), "2 to 16"),
        (("simulate", "friends", "--url", "example"), "--url must look like"),
        (("simulate", "friends", "--pace", "nan"), "--pace"),
        (("serve", *HERE, "--port", "eighty"), "--port"),
        (("serve", *HERE, "--clock-speed", 0), "--clock-speed"),
        (("serve", *HERE, "--public-url", "party.example"), "--public-url"),
        (("serve", *HERE, "--trusted-proxy", "nginx"), "--trusted-proxy"),
        (("serve", *HERE, "--port", 0, "--data-dir", __file__), "Cannot use"),
        (("--colour",), "--colour"),
        (("dance",), "dance"),
    ],
)
def test_a_mistake_gets_one_line(arguments, words):
    one_line_about(parlour(*arguments), words)


def test_a_port_that_was_asked_for_and_is_taken_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        port = other_program.getsockname()[1]
        result = parlour(*HERE, PARLOUR_PORT=str(port), PARLOUR_DATA_DIR=str(tmp_path / "data"))
    one_line_about(result, f"Port {port} is in use")
    assert not (tmp_path / "data").exists()


def test_a_second_server_on_one_folder_is_refused_and_ctrl_c_stops_the_first(tmp_path):
    with Server(tmp_path) as server:
        one_line_about(parlour(*HERE, "--port", 0, "--data-dir", tmp_path), "already running")
        assert server.status("/healthz") == 200
        assert server.stop() == 0
        assert server.url in server.output


@pytest.mark.parametrize("game", SHIPPED)
def test_bots_play_on_a_running_server(game, tmp_path):
    with Server(tmp_path, "--clock-speed", 20, "--password", "sesame") as server:
        one_line_about(parlour("simulate", game, "--url", server.url), "wrong password")
        result = parlour("simulate", game, "--url", server.url, "--json", "--password", "sesame")
    outcome = json.loads(result.stdout)
    assert (outcome["reconnects"], outcome["lost_actions"]) == (0, 0)
    assert set(outcome["winners"]) <= set(outcome["scores"])
