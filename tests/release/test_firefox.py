"""The main path in the Firefox that is installed. Playwright drives only its own build of it."""

import shutil

import pytest

from tests.support import programs
from tests.support.site import serving

SWAPPED = """#include <bits/stdc++.h>
int main() {
  int from, to, snakes = 0, ladders = 0;
  while (scanf("%d:%d,", &from, &to) == 2) (to < from ? snakes : ladders)++;
  std::cout << ladders << " " << snakes;
}
"""


@pytest.fixture
def firefox(tmp_path):
    from marionette_driver.marionette import Marionette

    path = shutil.which("firefox") or shutil.which("firefox-esr")
    assert path, "Firefox is not on PATH"
    browser = Marionette(app="fxdesktop", bin=path, headless=True, gecko_log=str(tmp_path / "log"))
    browser.start_session()
    browser.timeout.implicit = 120
    yield browser
    browser.quit()
    browser.cleanup()


@pytest.mark.filterwarnings("ignore")  # The driver's own deprecations.
def test_paste_step_and_check_in_python_and_cpp(firefox, site_with_compiler):
    def find(selector):
        return firefox.find_element("css selector", selector)

    def paste(selector, text):
        script = """arguments[0].focus(); arguments[0].select();
            document.execCommand('insertText', false, arguments[1])"""
        firefox.execute_script(script, [find(selector), text], sandbox=None)

    def check(source):
        paste("#code", source)
        find("#check:enabled").click()
        verdict = find("#verdict[data-verdict]:not([data-verdict=running])")
        return verdict.get_attribute("data-verdict")

    with serving({"rollwork": site_with_compiler}) as origin:
        firefox.navigate(f"{origin}/rollwork/")
        find("body[data-state=ready]")
        paste("#input", "6:14, 22:7, 38:59")
        assert find("#output").text == "1 2"
        find("#step-forward").click()
        assert "From 6 to 14" in find("#caption").text
        find("#tab-check").click()
        assert check(programs.correct("nptel-snakes-1")) == "passed"
        assert check(SWAPPED) == "wrong-answer"
        assert find("#code-language").get_property("value") == "cpp"
        assert find("#mistake").text
