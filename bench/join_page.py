"""How soon a phone on a slow network can type its name. Run `python -m bench.join_page`.

Each run is a new device with an empty cache, throttled as Lighthouse throttles a phone.
"""

import json
import statistics
import tempfile

from tests.browser.support.chromium import chromium
from tests.browser.support.inspection import bytes_loaded
from tests.browser.support.party import Party
from tests.support.server import Server

RUNS = 9
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
CPU_SLOWDOWN = 4

_TIME_THE_FORM = """new MutationObserver(() => {
  if (document.querySelector("input")) window.formAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""


def first_visit(party: Party) -> tuple[float, int]:
    """The seconds until the name field is there, and the bytes that the page loads in all."""
    page = party.device()
    page.add_init_script(_TIME_THE_FORM)
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", NETWORK)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    party.knock(page).get_by_label("Your name").wait_for()
    measured = page.evaluate("formAt") / 1000, sum(bytes_loaded(page).values())
    page.close()
    return measured


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        party = Party(browser, server, thorough=False)
        party.open_room("Ana")
        seconds, sizes = zip(*(first_visit(party) for _ in range(RUNS)), strict=True)
    figures = {
        "median_seconds": round(statistics.median(seconds), 2),
        "slowest_seconds": round(max(seconds), 2),
        "kilobytes": round(max(sizes) / 1000),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
