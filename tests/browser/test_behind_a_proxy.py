from playwright.sync_api import expect

from tests.browser.support.chromium import HOST_NAME
from tests.browser.support.party import TV
from tests.support.proxies import behind


def test_the_page_its_links_and_its_qr_code_keep_the_proxy_s_path(party, tmp_path):
    with behind("nginx", tmp_path, HOST_NAME) as party.url:
        pages = [party.device(ignore_https_errors=True) for _ in range(2)]
        tv = party.device(TV, ignore_https_errors=True)
        answers = []
        for page in (*pages, tv):
            page.on("response", lambda response: answers.append((response.url, response.ok)))
        party.open_room("Ana", pages[0])
        party.join("Ben", pages[1])
        party.switch_on_tv(tv)
        expect(tv.get_by_text(party.url.removeprefix("https://").rstrip("/"))).to_be_visible()
        expect(tv.get_by_role("img", name="QR code")).to_be_visible()
        party.start("topfive")
        party.end_game()
    assert all(url.removeprefix("blob:").startswith("https") and ok for url, ok in answers)
    assert all(url.startswith((party.url, "blob:")) for url, _ in answers)
