import asyncio
import threading

import pytest

from parlour import matching
from parlour.server.routes.editions import MOST_WAITING
from tests.support.client import Phone, eventually

TEA = {"theme": "Drinks", "lists": [["tea", "rum"], ["cuppa", "Rum"]]}
JOIN = {"type": "match", "entry": 5, "other": 0}


async def post(venue, path, body):
    return await (await Phone(venue).http("POST", f"api/{path}", json=body)).json()


async def test_repeats_on_one_list_are_found(venue):
    rows = ["Spider-Man", "", "Iran", "spiderman", "Iraq"]
    assert await post(venue, "repeats", {"theme": "Films", "rows": rows}) == [[0, 3]]


async def test_the_pad_proposes_matches_and_does_the_sums(venue):
    [scored] = (await post(venue, "score", {"rounds": [TEA | {"proposed": None}]}))["rounds"]
    assert [1, 6] in scored["proposed"]
    assert scored["sheets"][0]["victory"][1] == 6


async def test_the_pad_keeps_a_proposal_and_applies_the_tables_corrections(venue):
    round_ = TEA | {"proposed": [[1, 6]], "moves": [JOIN, {"type": "split", "entry": 1}]}
    [scored] = (await post(venue, "score", {"rounds": [round_]}))["rounds"]
    assert scored["sheets"][1]["victory"] == [8, 3, 2, 1, 0]


async def test_the_pad_names_the_winners_after_eight_rounds(venue):
    round_ = {"theme": "", "lists": [["tea"], ["x", "tea"], ["y"]], "proposed": [[0, 6]]}
    assert (await post(venue, "score", {"rounds": [round_] * 7}))["winners"] == []
    scored = await post(venue, "score", {"rounds": [round_] * 8})
    assert scored["winners"] == ["1"]
    assert [total["points"] for total in scored["totals"]] == [8 * 14, 8 * 13, 8 * 10]


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("repeats", {"theme": "", "rows": list("abcdef")}, "bad_message"),
        ("repeats", {"theme": "", "rows": ["x" * 61]}, "too_long"),
        ("repeats", {"theme": "x" * 100_000, "rows": []}, "too_big"),
        ("score", {"rounds": [TEA] * 17}, "bad_message"),
        ("score", {"rounds": [TEA | {"lists": [[]] * 17}]}, "bad_message"),
        ("score", {"rounds": [TEA, TEA | {"lists": [[]]}]}, "rounds_differ"),
        ("score", {"rounds": [TEA | {"moves": [JOIN | {"entry": 4}]}]}, "row_is_empty"),
        ("score", {"rounds": [TEA | {"moves": [JOIN | {"other": -99}]}]}, "row_is_empty"),
    ],
)
async def test_bad_input_is_refused(venue, path, body, code):
    assert (await post(venue, path, body))["code"] == code


async def test_a_slow_matcher_holds_up_nothing_else_and_a_long_line_is_turned_away(
    venue, monkeypatch
):
    go_on = threading.Event()
    monkeypatch.setattr(
        matching, "match", lambda job: go_on.wait(60) and matching.match_plainly(job)
    )
    body = {"theme": "", "rows": ["a", "a"]}
    asked = [asyncio.create_task(post(venue, "repeats", body)) for _ in range(MOST_WAITING + 1)]
    await eventually(lambda: any(task.done() for task in asked))
    assert (await Phone(venue).http("GET", "healthz")).status == 200
    go_on.set()
    assert (await asyncio.gather(*asked)).count([[0, 1]]) == MOST_WAITING


async def test_a_pad_has_each_round_s_totals_a_newcomer_and_an_early_finish(venue):
    rounds = [
        {"theme": "", "lists": [["tea"], ["tea"], []], "absent": [2]},
        {"theme": "", "lists": [["rum"], [], ["rum"]]},
    ]
    response = await Phone(venue).http(
        "POST", "api/score", json={"rounds": rounds, "finished": True}
    )
    scored = await response.json()
    totals = [
        [(t["seat"], t["points"], t["gained"]) for t in r["totals"]] for r in scored["rounds"]
    ]
    assert totals == [
        [("0", 14, 14), ("1", 14, 14), ("2", 10, 10)],
        [("0", 28, 14), ("1", 24, 10), ("2", 24, 14)],
    ]
    assert scored["winners"] == ["0"]
