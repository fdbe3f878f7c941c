import asyncio
import shutil

import pytest
from hypothesis import HealthCheck, settings

from rollwork.site import compiler, java
from rollwork.site.build import build

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_loop_outside_the_browser(request):
    """Playwright leaves its event loop running, and `asyncio.run` would fail in all later tests."""
    if "playwright" in request.fixturenames:
        yield
        return
    loop = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    yield
    asyncio._set_running_loop(loop)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build(folder, with_compiler=False)
    return folder


@pytest.fixture(scope="session")
def site_with_compiler(built_site):
    """The same folder, made complete. Only the tests of C and C++ wait for that."""
    shutil.copytree(compiler.folder(), built_site / compiler.folder_name())
    return built_site


@pytest.fixture(scope="session")
def site_with_java(built_site):
    """Likewise for the tests of Java in the page."""
    for address, content in java.site_files().items():
        (built_site / address).parent.mkdir(exist_ok=True)
        (built_site / address).write_bytes(content)
    return built_site
