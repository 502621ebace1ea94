#!/usr/bin/env python3
"""Build, serve, test or benchmark Tilt Clock. Needs Python 3.11+ and Node 20+, and installs the rest here."""

import argparse
import contextlib
import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("build.py: Python 3.11 or later is needed.")

import tomllib

ROOT = Path(__file__).resolve().parent
WEB, DIST, VENV, CACHE = ROOT / "web", ROOT / "dist", ROOT / ".venv", ROOT / ".cache"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
BROWSER_PLATFORM = ["--python-version=3.14", "--implementation=cp", "--platform=pyemscripten_2026_0_wasm32"]
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
IN_PARALLEL = ["--numprocesses=2", "--dist=worksteal"]
BENCHMARKS = sorted(path.stem for path in (ROOT / "tests" / "bench").glob("[a-z]*.py"))


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    program = shutil.which(command[0]) or sys.exit(f"build.py: {command[0]} is needed, and is not on PATH.")
    if status := subprocess.run([program, *command[1:]], cwd=cwd, check=False).returncode:
        sys.exit(f"build.py: `{' '.join(map(str, command))}` failed with status {status}.")


def together(*steps: Callable[[], None]) -> None:
    with ThreadPoolExecutor() as pool:
        for future in [pool.submit(step) for step in steps]:
            future.result()


@contextlib.contextmanager
def stale(stamp: Path, recipe: str) -> Iterator[bool]:
    """Whether an install is due. It counts as done only if the block ends without an error."""
    digest = hashlib.sha256(recipe.encode()).hexdigest()
    is_stale = not stamp.exists() or stamp.read_text() != digest
    yield is_stale
    if is_stale:
        stamp.write_text(digest)


def install_python(group: str) -> None:
    pins = tomllib.loads((ROOT / "pyproject.toml").read_text())["dependency-groups"][group]
    if not PYTHON.exists():
        run(sys.executable, "-m", "venv", VENV)
    with stale(VENV / f"{group}.stamp", " ".join(pins)) as due:
        if due:
            run(PYTHON, "-m", "pip", "install", "--quiet", *pins)


def install_web() -> None:
    node = shutil.which("node")
    version = subprocess.check_output([node, "--version"], text=True) if node else ""
    if not re.match(r"v([2-9]\d|\d{3})\.", version):
        sys.exit(f"build.py: Node 20 or later is needed (found {version.strip() or 'none'}).")
    with stale(WEB / "node_modules" / ".stamp", (WEB / "package-lock.json").read_text()) as due:
        if due:
            run("npm", "ci", "--loglevel=error", cwd=WEB)
    pins, wheels = WEB / "build" / "wheels.txt", CACHE / "wheels"
    with stale(CACHE / "wheels.stamp", pins.read_text()) as due:
        if due:
            shutil.rmtree(wheels, ignore_errors=True)
            options = ["--quiet", "--no-deps", "--only-binary=:all:", *BROWSER_PLATFORM]
            run(PYTHON, "-m", "pip", "download", *options, "--requirement", pins, "--dest", wheels)


def install_browser() -> None:
    """Name a Chromium in TILTCLOCK_CHROMIUM, or leave that unset once Playwright has fetched its own."""
    found = os.environ.get("TILTCLOCK_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if found:
        os.environ["TILTCLOCK_CHROMIUM"] = found
    elif subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"], check=False).returncode:
        sys.exit(
            "build.py: no Chromium is on PATH and none could be fetched. Install one (`apt install chromium`, or "
            "Google Chrome), or set TILTCLOCK_CHROMIUM to its path."
        )


def build() -> None:
    install_python("build")
    install_web()
    run("node", "build/site.js", cwd=WEB)


class _Site(SimpleHTTPRequestHandler):
    # Some systems have no type, or a wrong one, for these.
    extensions_map = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def log_message(self, format: str, *args: object) -> None:
        pass


def serve(port: int) -> None:
    build()
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(_Site, directory=str(DIST)))
    except OSError as problem:
        sys.exit(f"build.py: cannot use port {port} ({problem.strerror}). Choose another with --port.")
    print(f"Tilt Clock is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


def prepare_tests() -> None:
    install_python("build")
    together(build, partial(install_python, "test"))
    install_browser()


def check_python() -> None:
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(PYTHON.with_name("lint-imports"), "--no-logo", "--no-cache", ROOT / "pyproject.toml", cwd=ROOT / "pylib")


def check_shell() -> None:
    run("npm", "run", "--silent", "check", cwd=WEB)
    run("npm", "test", "--silent", cwd=WEB)


def with_library(*arguments: str | Path) -> None:
    os.environ["PYTHONPATH"] = os.pathsep.join([str(ROOT / "pylib"), str(ROOT / "tests")])
    run(PYTHON, *arguments)


def prepare_unit_tests() -> None:
    install_python("build")
    together(install_web, partial(install_python, "test"))


def unit() -> None:
    prepare_unit_tests()
    run("npm", "test", "--silent", cwd=WEB)
    run(PYTHON, "-m", "pytest", "tests/unit", "--quiet", "-m", "not slow", *IN_PARALLEL)


def test(pytest_arguments: list[str]) -> None:
    prepare_tests()
    if not pytest_arguments:
        together(check_python, check_shell)
    run(PYTHON, "-m", "pytest", *(pytest_arguments or IN_PARALLEL))


def bench(names: list[str]) -> None:
    prepare_tests()
    name, *arguments = names or [""]
    for module in [name] if name else BENCHMARKS:
        with_library("-c", f"import bench.{module} as benchmark; benchmark.main()", *arguments)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("build", help="write the site to dist/")
    commands.add_parser("serve", help="build, then serve it").add_argument("--port", type=int, default=8000)
    commands.add_parser("test", help="run every check; with arguments, only pytest, which gets them")
    commands.add_parser("unit", help="run the quick tests, with no browser")
    commands.add_parser("contract", help="write the shell's types from the library's")
    commands.add_parser("bench", help=f"run every benchmark, or one of: {', '.join(BENCHMARKS)}")
    options, rest = parser.parse_known_args()
    if options.command == "test":
        test(rest)
    elif options.command == "bench" and (not rest or rest[0] in BENCHMARKS):
        bench(rest)
    elif rest:
        parser.error(f"unknown argument {rest[0]}")
    elif options.command == "unit":
        unit()
    elif options.command == "contract":
        prepare_unit_tests()
        with_library(WEB / "build" / "contract.py")
    elif options.command == "serve":
        serve(options.port)
    else:
        build()


if __name__ == "__main__":
    main()
