"""Installs the committed project outside the checkout, and plays a move on its server.

python scripts/try_install.py clone          in a fresh clone, as the README says; it must open a browser and compile
python scripts/try_install.py wheel          from a wheel built here; it must be compiled
python scripts/try_install.py git            from a git URL; it must be compiled
python scripts/try_install.py no-compiler    from a git URL with no C compiler; it must run interpreted
"""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path
from urllib.request import Request, urlopen

ROOT = Path(__file__).resolve().parent.parent


def fetch(url: str, body: object = None, token: str = "") -> str:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    with urlopen(Request(url, None if body is None else json.dumps(body).encode(), headers), timeout=120) as reply:
        return reply.read().decode(errors="replace")  # some of the files are pictures


def reuse_compiled_files() -> None:
    """A wheel is built in a folder of its own. What is there and newer than its source is not compiled again."""
    tag = sys.implementation.cache_tag
    if (in_place := ROOT / "build" / f"lib-{tag}").exists():
        shutil.copytree(in_place, ROOT / "build" / f"lib.{sysconfig.get_platform()}-{tag}", dirs_exist_ok=True)


def install(how: str, folder: Path) -> Path:
    environment = os.environ | ({"CC": "no-such-compiler"} if how == "no-compiler" else {})
    if how == "clone":
        subprocess.run(["git", "clone", "--quiet", ROOT, folder / "clone"], check=True)
        return folder / "clone" / "houserule"
    source = f"git+{ROOT.as_uri()}"
    if how == "wheel":
        reuse_compiled_files()
        subprocess.run(["uv", "build", "--quiet", "--wheel", "--out-dir", folder, ROOT], check=True)
        source = str(next(folder.glob("*.whl")))
    subprocess.run(["uv", "venv", "--quiet", "--python", sys.executable, folder / "venv"], check=True)
    # Without uv's cache of built wheels, which does not know whether there was a compiler.
    command = ["uv", "pip", "install", "--quiet", "--python", folder / "venv", source]
    subprocess.run([*command, *([] if how == "wheel" else ["--no-cache"])], check=True, env=environment)
    program = folder / "venv" / "bin" / "houserule"
    if how != "no-compiler":
        subprocess.run([program, "build"], check=True)  # fails if any group is not compiled
    return program


def play(address: str, game: str) -> None:
    for path in re.findall(r'"(/static/[^"]+)"', fetch(f"{address}/new/{game}")):
        fetch(address + path)
    made = json.loads(fetch(f"{address}/api/tables", {"game": game, "players": 2, "seats": ["human", "human"]}))
    table = f"{address}/api/tables/{made['id']}"
    token = made["seats"][json.loads(fetch(table))["to_act"][0]]["token"]
    before = json.loads(fetch(table, token=token))
    after = json.loads(fetch(f"{table}/moves", {"move": before["legal"][0], "prompt": before["prompt"]}, token))
    assert len(after["log"]) > len(before["log"])


def main(how: str) -> None:
    for variable in [name for name in os.environ if name.startswith(("HOUSERULE_", "PYTHONPATH"))]:
        del os.environ[variable]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        command = [install(how, Path(name)), "serve", "--port", "0", "--db", f"sqlite:///{name}/games.db"]
        opened, began = Path(name, "opened"), time.monotonic()
        environment = os.environ | {"BROWSER": f"sh -c 'echo %s > {opened}'"}
        with subprocess.Popen(command, cwd=name, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                line = server.stdout.readline()
                seconds = time.monotonic() - began
                assert ("compiled" if how in ("wheel", "git") else "interpreted") in line, line
                address = re.search(r"http://[\d.:]+\d", line)[0]
                games = set(re.findall(r'href="/new/([a-z-]+)', fetch(address)))
                assert len(games) == 5, games
                assert '<html lang="de"' in fetch(f"{address}/?lang=de")
                for game in games:
                    play(address, game)
                if how == "clone":
                    assert opened.read_text().strip() == address
                    assert "still being compiled" in fetch(address)
            finally:
                server.terminate()
    print(f"Installed ({how}), and started in {seconds:.0f} s: {line.strip()}")


if __name__ == "__main__":
    main(sys.argv[1]) if sys.argv[1:] in (["clone"], ["wheel"], ["git"], ["no-compiler"]) else sys.exit(__doc__)
