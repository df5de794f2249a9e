from ipaddress import ip_network

import pytest

from tests.support.client import Phone, open_venue


@pytest.fixture
async def named(tmp_path):
    async with open_venue(tmp_path, local_url="http://parlour.local/") as venue:
        yield venue


async def spend(venue, ticket):
    return await (await Phone(venue).http("POST", "api/tickets/spend", json=ticket)).json()


async def ticket_of(phone):
    return await (await phone.http("POST", "api/tickets")).json()


async def test_a_ticket_gives_its_device_s_token_once(named):
    ticket = await ticket_of(ana := Phone(named))
    assert await spend(named, ticket) == {"token": ana.token}
    assert (await spend(named, ticket))["code"] == "key_expired"


async def test_a_ticket_lasts_a_minute(named):
    ticket = await ticket_of(Phone(named))
    named.now += 61
    assert (await spend(named, ticket))["code"] == "key_expired"


async def test_one_address_holds_ten_at_most(named):
    tickets = [await ticket_of(Phone(named)) for _ in range(11)]
    assert [ticket.get("code") for ticket in tickets] == [None] * 10 + ["too_fast"]


async def test_a_server_with_no_name_issues_none(venue):
    assert (await ticket_of(Phone(venue)))["code"] == "no_such_page"


async def test_a_ticket_is_no_use_from_another_address(tmp_path):
    proxies = (ip_network("127.0.0.1"),)
    async with open_venue(tmp_path, local_url="http://parlour.local/", proxies=proxies) as venue:
        asked = await Phone(venue).http("POST", "api/tickets", {"X-Forwarded-For": "192.0.2.1"})
        assert (await spend(venue, await asked.json()))["code"] == "key_expired"
