"""The page as a user drives it. The browser tests and the benchmark share this."""

import os

from playwright.sync_api import expect

PATIENCE = 90_000
LAUNCH = {
    "executable_path": os.environ.get("ROLLWORK_BROWSER") or None,
    "args": ["--disable-background-networking"],
}

RECORD_STATUSES = """() => {
  const status = document.querySelector('#check-status');
  window.statuses = [];
  new MutationObserver(() => statuses.push(status.textContent)).observe(status, {childList: true});
}"""

expect.set_options(timeout=15_000)


class App:
    def __init__(self, page):
        self.page = page

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def open(self, address):
        self.page.goto(address)
        return self.ready()

    def ready(self):
        self["body:not([data-state=loading])"].wait_for(timeout=PATIENCE)
        assert self["body"].get_attribute("data-state") == "ready", self.text("#loading")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def text(self, selector):
        return self[selector].text_content()

    @property
    def input(self):
        return self["#input"].input_value()

    @property
    def step(self):
        return int(self["#timeline"].input_value())

    def paste(self, text):
        self["#input"].fill(text)

    def example(self, problem_id, index=0):
        """From its problem's menu. The picker is left as it was."""
        choice = self["#problem"].input_value()
        self["#problem"].select_option(problem_id)
        self["#examples"].select_option(f"{problem_id} {index}")
        if choice == "auto":
            self["#problem"].select_option(choice)

    def choose_file(self, selector, content, name):
        data = content if isinstance(content, bytes) else content.encode()
        self[selector].set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")

    def download(self, button):
        with self.page.expect_download() as started:
            self[button].click()
        return started.value.path().read_bytes().decode()

    def open_checker(self):
        self["#tab-check"].click()
        self["#check:enabled"].wait_for(timeout=PATIENCE)

    def begin_check(self, source, button="#check", name="solution.py"):
        self["#code-file:enabled"].wait_for(timeout=PATIENCE)
        self.choose_file("#code-file", source, name)
        self[button].click()

    def verdict(self):
        self["#verdict[data-verdict]:not([data-verdict=running])"].wait_for(timeout=PATIENCE)
        return self["#verdict"].get_attribute("data-verdict")

    def check(self, source, button="#check", name="solution.py"):
        """It waits for the explanation too."""
        self.begin_check(source, button, name)
        verdict = self.verdict()
        self["#stop:disabled"].wait_for(timeout=PATIENCE)
        return verdict

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def paste_at_caret(self, selector, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self[selector].click()
        self.page.keyboard.press("Control+v")

    def choose_recent(self, part):
        option = self["#recent option"].filter(has_text=part).first
        self["#recent"].select_option(option.get_attribute("value"))


CACHED_PAGES = """async () => {
  const names = await caches.keys(), page = location.href.split('#')[0];
  const pages = await Promise.all(names.map((cacheName) => caches.match(page, {cacheName})));
  return navigator.serviceWorker.controller ? names.filter((name, n) => pages[n]) : [];
}"""


def wait_for_releases(app, number):
    for _ in range(600):
        if len(names := app.page.evaluate(CACHED_PAGES)) >= number:
            return names
        app.page.wait_for_timeout(100)
    raise AssertionError("the site was not cached")
