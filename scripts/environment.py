"""The set-up that the development scripts share: a virtual environment, the runtime, a browser."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Rollwork needs Python 3.11 or later.")

import tomllib

ROOT = Path(__file__).resolve().parents[1]
BROWSER_SETTING = "ROLLWORK_BROWSER"

_VENV = ROOT / ".venv"
_PYTHON = _VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
_BROWSERS = "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"


def run(*command: str | Path) -> None:
    """Run a command in the checkout, and stop here if it fails."""
    if status := subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(status)


def prepare(*groups: str, browser: bool = True) -> Path:
    """Install our dependencies and these groups of them, and give the Python that has them."""
    os.environ["PYTHONPATH"] = os.pathsep.join([str(ROOT / "py"), str(ROOT)])
    _install(groups)
    if browser:
        _fetch_runtime()
        _find_browser()
    return _PYTHON


def import_dependencies() -> None:
    """Install our dependencies, and let this process import them."""
    _install(())
    ask = "import sysconfig; print(sysconfig.get_path('purelib'))"
    folder = subprocess.check_output([_PYTHON, "-c", ask], text=True).strip()
    sys.path.insert(0, folder)


def install_from_debian(*packages: str) -> bool:
    """Only root can. Gives whether they were installed."""
    if sys.platform != "linux" or os.geteuid() or not shutil.which("apt-get"):
        return False
    print(f"Installing {', '.join(packages)} with apt-get", flush=True)
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    subprocess.run(["apt-get", "update", "-qq"])
    command = ["apt-get", "install", "-y", "-qq", *packages]
    return subprocess.run(command, stdout=subprocess.DEVNULL).returncode == 0


def _install(groups: tuple[str, ...]) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    if not (_PYTHON.exists() and (_VENV / "ready").exists()):
        print("Making a virtual environment in .venv", flush=True)
        if not (_make_venv() or (install_from_debian("python3-venv") and _make_venv())):
            sys.exit("This Python cannot make a virtual environment. On Debian: python3-venv.")
        (_VENV / "ready").touch()
    lists = {"rollwork": project["project"]["dependencies"], **project["dependency-groups"]}
    for group in "rollwork", *groups:
        wanted, stamp = lists[group], _VENV / f"installed-{group}"
        if not stamp.exists() or stamp.read_text().split() != wanted:
            run(_PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *wanted)
            stamp.write_text("\n".join(wanted))


def _make_venv() -> bool:
    try:
        venv.create(_VENV, with_pip=True, clear=True, symlinks=sys.platform != "win32")
    except (subprocess.CalledProcessError, SystemExit):  # Debian's own venv module exits.
        return False
    return True


def _fetch_runtime() -> None:
    sys.path.insert(0, str(ROOT / "py"))
    from rollwork.site import npm

    try:
        npm.packages()
    except npm.NoRuntimeError as error:
        sys.exit(str(error))


def _find_browser() -> None:
    """Leaves the setting empty if Playwright is to use its own download."""
    if chosen := os.environ.get(BROWSER_SETTING):
        path = shutil.which(chosen) or sys.exit(f"{BROWSER_SETTING}: cannot run {chosen}")
    else:
        path = _browser_on_path()
    if not path and install_from_debian("chromium"):
        path = _browser_on_path()
    if not path:
        run(_PYTHON, "-m", "playwright", "install", "chromium")
    os.environ[BROWSER_SETTING] = path


def _browser_on_path() -> str:
    return next(filter(None, map(shutil.which, _BROWSERS)), "")
