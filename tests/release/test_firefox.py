"""The main path in the Firefox that is installed, driven over WebDriver BiDi."""

import shutil

from playwright.sync_api import expect

from tests.support import programs
from tests.support.page import App
from tests.support.site import serving

SWAPPED = """#include <bits/stdc++.h>
int main() {
  int from, to, snakes = 0, ladders = 0;
  while (scanf("%d:%d,", &from, &to) == 2) (to < from ? snakes : ladders)++;
  std::cout << ladders << " " << snakes;
}
"""


def test_paste_step_and_check_in_python_and_cpp(playwright, site_with_compiler):
    path = shutil.which("firefox") or shutil.which("firefox-esr")
    assert path, "Firefox is not on PATH"
    with (
        serving({"rollwork": site_with_compiler}) as origin,
        playwright.firefox.launch(channel="moz-firefox", executable_path=path) as browser,
    ):
        app = App(browser.new_page()).open(f"{origin}/rollwork/")
        app.paste("6:14, 22:7, 38:59")
        expect(app["#output"]).to_have_text("1 2")
        app["#step-forward"].click()
        expect(app["#caption"]).to_contain_text("From 6 to 14")
        app.open_checker()
        app["#code"].fill(programs.correct("nptel-snakes-1"))
        app["#check"].click()
        assert app.verdict() == "passed"
        app["#code"].fill(SWAPPED)
        expect(app["#code-language"]).to_have_value("cpp")
        app["#check"].click()
        assert app.verdict() == "wrong-answer"
        expect(app["#mistake"]).not_to_be_empty()
