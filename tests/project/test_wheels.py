"""Every system that hosts have gets wheels alone, so no host needs a compiler."""

import re
import ssl
import subprocess
import sys
from pathlib import Path

import pytest

from parlour.cli.left_out import left_out
from tests.support.server import environment

ROOT = Path(__file__).parents[2]
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
SYSTEMS = {
    "x86_64-pc-windows-msvc": ("win32", "AMD64"),
    "aarch64-pc-windows-msvc": ("win32", "ARM64"),
    "aarch64-apple-darwin": ("darwin", "arm64"),
    "x86_64-apple-darwin": ("darwin", "x86_64"),
    "x86_64-unknown-linux-gnu": ("linux", "x86_64"),
    "aarch64-unknown-linux-gnu": ("linux", "aarch64"),
}
MACOS_13, MACOS_15 = "Darwin Kernel Version 22.6.0", "Darwin Kernel Version 24.1.0"


def missing(platform, machine, python, kernel=MACOS_13):
    markers = {"sys_platform": platform, "platform_machine": machine, "python_version": python}
    return left_out(markers | {"platform_version": kernel if platform == "darwin" else ""})


@pytest.mark.full
@pytest.mark.parametrize("pins", [[], ["-c", "constraints.txt"]], ids=["newest", "pinned"])
@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_everything_resolves_to_wheels(system, python, pins):
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--extra", "all"]
    command += ["--only-binary", ":all:", "--python-platform", system, "--python-version", python]
    command += ["--python", sys.executable, "--no-python-downloads"]
    trust = {"SSL_CERT_FILE": file} if (file := ssl.get_default_verify_paths().cafile) else {}
    done = subprocess.run(
        [*command, *pins], cwd=ROOT, env=environment(**trust), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    resolved = set(re.findall(r"^([\w-]+)==", done.stdout, re.MULTILINE))
    assert {"aiohttp", "asyncpg", "fpdf2", "zeroconf"} <= resolved
    wanted = {"onnxruntime", "tokenizers", "uharfbuzz"}
    assert wanted - resolved == set(missing(*SYSTEMS[system], python))


@pytest.mark.parametrize(
    ("system", "without"),
    [
        (("linux", "x86_64", "3.14"), []),
        (("win32", "AMD64", "3.14"), []),
        (("darwin", "x86_64", "3.13"), []),
        (("darwin", "arm64", "3.13"), []),
        (("darwin", "arm64", "3.14", MACOS_15), []),
        (("darwin", "arm64", "3.14", MACOS_13), ["onnxruntime"]),
        (("darwin", "x86_64", "3.14", MACOS_15), ["onnxruntime"]),
        (("win32", "ARM64", "3.12"), ["uharfbuzz"]),
        (("win32", "ARM64", "3.11"), ["tokenizers", "uharfbuzz"]),
        (("linux", "x86_64", "3.15"), ["onnxruntime"]),
        (("linux", "armv7l", "3.11"), ["onnxruntime", "uharfbuzz"]),
    ],
)
def test_only_what_has_no_wheel_is_left_out(system, without):
    assert missing(*system) == without
