"""Run the tests that need Firefox or the project's git history. Further arguments go to pytest."""

import shutil
import sys

from environment import install_from_debian, prepare, run

if not (
    shutil.which("firefox") or shutil.which("firefox-esr") or install_from_debian("firefox-esr")
):
    print("Firefox is not on PATH, so its test will fail.")

run(prepare("test", "release"), "-m", "pytest", "tests/release", *sys.argv[1:])
