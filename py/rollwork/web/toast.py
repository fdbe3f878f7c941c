"""The session's notices. They never cover a control: on a wide screen they lie over the tagline,
and on a narrow one they take a place in the page, under whatever was last touched. In Present they
lie over the top of the stage."""

from rollwork.sentences import translated
from rollwork.web import dom
from rollwork.web.page import Page, Timer

NARROW = "(max-width: 56rem)"


class Toast:
    def __init__(self, page: Page) -> None:
        self._notices, self._player = page.session.notices, page.session.player
        self._element = dom.by_id("toast")
        self._touched: dom.Element | None = None
        self._fading = Timer(page, self._notices.dismiss)
        page.on(self._element, "click", self._act)
        for event in "pointerdown", "focusin":
            dom.listen(dom.document, event, self._touch)

    def render(self) -> None:
        shown = self._notices.shown
        if not dom.is_new("toast", shown, tuple(map(id, shown)), self._player.is_presenting):
            return
        self._element.replaceChildren()
        for index, (text, button, _) in enumerate(shown):
            buttons = [dom.make("button", button, value=index)] if button else []
            self._element.append(dom.make("div", text, *buttons))
        self._fading.cancel()
        if shown:
            place = self._touched if dom.matches(NARROW) else None
            if self._player.is_presenting:
                place = dom.by_id("prompt")
            (place or dom.by_id("masthead")).after(self._element)
            letters = sum(len(translated(notice.text)) for notice in shown)
            self._fading.start(15 if any(notice.action for notice in shown) else 4 + letters / 20)

    def _touch(self, event: dom.Event) -> None:
        if not dom.closest(event, "#toast"):
            self._touched = dom.closest(event, "[data-notices]")

    def _act(self, event: dom.Event) -> None:
        button = dom.closest(event, "button")
        if button and int(button.value) < len(self._notices.shown):
            action = self._notices.shown[int(button.value)].action
            self._notices.dismiss()
            if action:
                action()
