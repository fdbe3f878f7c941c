"""`rollwork check FILE` beside the same program after `--`, which starts it for every test."""

import compileall
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from rollwork.site.sources import PACKAGE
from tests.support import programs
from tools.bench.figure import Figure

PROBLEM = "nptel-snakes-1"
JAVA = """\
public class Main {
  public static void main(String[] arguments) {
    int snakes = 0, ladders = 0;
    for (String pair : new java.util.Scanner(System.in).nextLine().split(", ")) {
      String[] ends = pair.split(":");
      if (Integer.parseInt(ends[0]) > Integer.parseInt(ends[1])) snakes++;
      else ladders++;
    }
    System.out.print(snakes + " " + ladders);
  }
}
"""


def seconds(folder: Path, *solution: str) -> float:
    command = [sys.executable, "-m", "rollwork", "check", "--problem", PROBLEM, *solution]
    started = perf_counter()
    subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=True)
    return perf_counter() - started


def measure(folder: Path) -> Iterator[Figure]:
    compileall.compile_dir(PACKAGE, quiet=1)  # as pip does
    folder = folder / "solutions"
    folder.mkdir()
    (folder / "main.py").write_text(programs.correct(PROBLEM))
    (folder / "Main.java").write_text(JAVA)
    subprocess.run(["javac", "Main.java"], cwd=folder, check=True)
    for file, command in ("main.py", [sys.executable, "main.py"]), ("Main.java", ["java", "Main"]):
        ours, theirs = seconds(folder, file), seconds(folder, "--", *command)
        yield Figure(f"check {file}", ours, "s")
        yield Figure(f"check, with {file} as a command after --", theirs, "s")
        yield Figure(f"check {file} / as a command", ours / theirs, "", at_most=0.2)
