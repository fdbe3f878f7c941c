import os
import re
import shutil
import subprocess
import sys
import urllib.error
import urllib.request
import venv
from contextlib import contextmanager

import pytest

from rollwork.site.sources import ROOT, cache_folder

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@contextmanager
def served(process):
    with process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline().decode())
            assert address, process.stderr.read()

            def get(path=""):
                with DIRECT.open(address[0] + path) as response:
                    return response.read().decode()

            yield get
        finally:
            process.terminate()


def test_the_built_site_names_no_other_origin_and_ships_its_licences(built_site):
    page = (built_site / "index.html").read_text(encoding="utf-8")
    assert "://" not in page
    assert "connect-src 'self';" in page
    assert (built_site / ".nojekyll").exists()
    assert "Apache License" in (built_site / "licenses/pyscript-core.txt").read_text()
    assert "Mozilla Public License" in (built_site / "licenses/README.txt").read_text()


def test_the_manual_is_built_and_its_links_lead_somewhere(built_site):
    assert 'href="manual/page.html"' in (built_site / "index.html").read_text(encoding="utf-8")
    pages = {path: path.read_text(encoding="utf-8") for path in built_site.glob("manual/*.html")}
    assert len(pages) == len(list(ROOT.glob("docs/*.md")))
    for page, text in pages.items():
        for target, anchor in re.findall(r'href="(?!https:)([^"#]*)#?([^"]*)"', text):
            path = page.parent / (target or page.name)
            assert path.exists(), (page.name, target)
            assert not anchor or f'id="{anchor}"' in pages[path], (page.name, anchor)


def test_build_leaves_another_site_alone(rollwork, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert rollwork("build", ".")[0] == 2
    assert (tmp_path / "index.html").read_text() == "mine"


def test_without_npm_serve_says_so_and_serves_only_the_sites_files(start, tmp_path):
    bare = {"PATH": str(tmp_path), "ROLLWORK_CACHE": str(tmp_path)}
    process = start("serve", "--port", 0, "--no-open", env=bare)
    with served(process) as get:
        assert "cdn.jsdelivr.net" in get()
        assert "def start" in get("py/rollwork/web/app.py")
        with pytest.raises(urllib.error.HTTPError, match="404") as refusal:
            get("pyproject.toml")
        refusal.value.close()
        assert b"needs npm" in process.stderr.readline()


def test_an_installed_copy_works_away_from_the_checkout_and_rebuilds(tmp_path, built_site):
    venv.create(tmp_path / "env")
    programs = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    install = [sys.executable, "-m", "pip", "--python", programs / "python", "install", "-q", ROOT]
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    subprocess.run(install, check=True, env=env)
    env["ROLLWORK_CACHE"] = str(tmp_path / "cache")
    (tmp_path / "cache").mkdir()
    for packages in cache_folder().glob("npm-*"):
        shutil.copytree(packages, tmp_path / "cache" / packages.name)
    options = {"cwd": tmp_path, "env": env, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}

    assert (
        subprocess.run([programs / "rollwork", "solve"], input=b"6:14", **options).stdout == b"0 1"
    )
    command = [programs / "rollwork", "serve", "--port", "0", "--no-open"]
    with served(subprocess.Popen(command, **options)) as get:
        assert get() == (built_site / "index.html").read_text(encoding="utf-8")
        (page,) = (tmp_path / "env").glob("[Ll]ib/**/rollwork/_site/index.html")
        page.write_bytes(page.read_bytes().replace(b"shows why", b"shows how"))
        assert "shows how" in get()
