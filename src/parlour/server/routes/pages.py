"""The page and its assets."""

from functools import cache
from pathlib import Path

from aiohttp import web

from parlour.server.limits.shares import PAGE, costs
from parlour.server.limits.wrong_codes import CODE

STATIC = Path(__file__).parents[1] / "static"

routes = web.RouteTableDef()


@cache
def build_id() -> str:
    """Changes with the front end, so that an old page knows to reload."""
    return _noted("build.txt")


@cache
def boot_script_hash() -> str:
    """That of the one script which is written into the page."""
    return _noted("boot.txt")


def _noted(name: str) -> str:
    file = STATIC / name
    return file.read_text(encoding="ascii") if file.exists() else ""


@routes.get("/")
@routes.get(f"/{{code:{CODE}}}")
@costs(PAGE)
async def page(request: web.Request) -> web.StreamResponse:
    return _file(STATIC / "index.html", "no-cache")


@routes.get("/licences.txt")
@costs(PAGE)
async def licences(request: web.Request) -> web.StreamResponse:
    return _file(STATIC / "licences.txt", "no-cache")


@routes.get(r"/assets/{name:[A-Za-z0-9-]+\.(js|css|svg|woff2?)}")
@costs(PAGE)
async def asset(request: web.Request) -> web.StreamResponse:
    return _file(STATIC / "assets" / request.match_info["name"], "max-age=31536000, immutable")


# Windows takes these from its registry, where other programs often leave them wrong.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


def _file(path: Path, caching: str) -> web.FileResponse:
    if not path.is_file():
        raise web.HTTPNotFound
    headers = {"Content-Type": _TYPES[path.suffix], "Cache-Control": caching}
    return web.FileResponse(path, headers=headers)
