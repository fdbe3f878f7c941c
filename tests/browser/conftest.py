"""Every browser test fails on a console error, or on a request to another origin."""

from contextlib import ExitStack, contextmanager

import pytest

from rollwork.site.sources import ROOT
from tests.support.page import LAUNCH, App
from tests.support.site import serving


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, **LAUNCH}


@pytest.fixture(scope="session")
def folders(built_site):
    return {"course/rollwork": built_site, "course/checkout": ROOT}


@pytest.fixture(scope="session")
def origin(folders):
    with serving(folders) as origin:
        yield origin


@pytest.fixture(scope="session")
def address(origin):
    return f"{origin}/course/rollwork/"


@contextmanager
def watched(browser, origin, *, also_from=(), errors_expected=False, **options):
    """A new visitor's tab, not yet opened."""
    options = {"viewport": {"width": 1280, "height": 720}, "service_workers": "block", **options}
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)
    allowed = (f"{origin}/", f"blob:{origin}/", "file:", *also_from)
    errors, strangers = [], []
    context.on("console", lambda m: m.type == "error" and errors.append(m.text))
    context.on("weberror", lambda error: errors.append(str(error.error)))
    context.on("request", lambda r: r.url.startswith(allowed) or strangers.append(r.url))
    try:
        yield App(context.new_page())
    finally:
        context.close()
    assert strangers == []
    assert errors_expected or errors == []


@pytest.fixture
def visitor(browser, origin):
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(watched(browser, origin, **options))


@pytest.fixture
def app(visitor, address):
    return visitor().open(address)


@pytest.fixture(scope="module")
def checker(browser, origin, address):
    """One page with its worker up for a whole module: each check must leave it fit for more."""
    with watched(browser, origin) as app:
        app.open(address).open_checker()
        yield app
