"""Following the page's language, whose catalogue `static/locale.js` fetches."""

import io
from gettext import GNUTranslations, NullTranslations

from rollwork.sentences import tr, use_catalogue
from rollwork.web import dom
from rollwork.web.page import Page


def follow(page: Page) -> None:
    def changed(event: dom.Event) -> None:
        if event.detail:
            failed = tr("That language could not be loaded. Check your connection.")
            page.session.notices.say(failed)
        else:
            _take_catalogue()

    _take_catalogue()
    page.on(dom.window, "rollwork:locale", changed)


def _take_catalogue() -> None:
    content = dom.window.rollworkLocale.catalogue.to_bytes()
    use_catalogue(GNUTranslations(io.BytesIO(content)) if content else NullTranslations())
    dom.forget()
