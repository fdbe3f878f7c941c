"""Rewrite the list of modules in `pyscript.toml`, after one is added, renamed or removed."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "py"))

from rollwork.site.sources import ROOT, page_modules

path = ROOT / "pyscript.toml"
settings, heading, _ = path.read_text(encoding="utf-8").partition("[files]\n")
files = "".join(f'"py/{name}" = "{name}"\n' for name in page_modules())
path.write_text(settings + heading + files, encoding="utf-8", newline="\n")
