"""The benchmark still runs, and every screen still shows what it expects. No speed is asserted."""

import json
import subprocess
import sys

import pytest

from scripts import front_end

pytestmark = [pytest.mark.full, pytest.mark.timeout(900)]


def bench(*flags):
    tiny = ["--runs", "1", "--rooms", "2", "--rate", "50", "--seconds", "1"]
    command = [sys.executable, "-m", "bench", *tiny, *flags]
    front_end.install_peers()
    return subprocess.check_output(command, cwd=front_end.WEB.parent, encoding="utf-8")


def test_the_benchmark_gives_each_servers_figures_and_parlours_growth():
    figures = json.loads(bench("--json"))
    assert list(figures) == [
        "parlour",
        "boardgame.io",
        "colyseus",
        "colyseus-durable",
        "parlour-friends",
    ]
    for each in figures.values():
        assert list(each) == ["cpu_us", "p99_ms", "bytes", "room_kb"]
        assert each["bytes"] > 0

    tables = bench("--delta-state")
    for line in ("boardgame.io, deltaState", "A bare commit", "Matching by words"):
        assert line in tables

    growth = bench("--growth", "--games", "2", "--stored-rooms", "30")
    for line in ("20 rooms", "game 2, round 8", "30 stored rooms"):
        assert line in growth


def test_it_plays_with_a_crowd_and_beside_loud_neighbours():
    assert "Seconds for 150 to join" in bench("--crowd", "--audience", "150")
    assert bench("--neighbours").count("slowest tap") == 11
