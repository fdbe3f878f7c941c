"""The library that decodes files, in both forms of the site."""

import io
import json
import tomllib
import zipfile

from playwright.sync_api import expect

from rollwork.site import npm
from rollwork.site.libraries import LIBRARIES
from rollwork.site.sources import ROOT
from tests.support.site import route_cdn

KOREAN = "예제 입력 1 복사\n6:14, 22:7, 31:50, 64:2\n"
WHEEL = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))["rollwork"]["decoder"]


def open_korean_file(app):
    app.choose_file("#input-file", KOREAN.encode("cp949"), "sample.txt")


def test_the_decoder_is_fetched_with_the_first_file_and_again_if_that_failed(visitor, address):
    app, fetched = visitor(errors_expected=True), []
    app.page.on("request", lambda request: fetched.append(request.url))
    app.open(address).paste("6:14")
    assert not [url for url in fetched if "decoder.zip" in url]

    app.page.route("**/decoder.zip", lambda route: route.fulfill(status=404), times=1)
    open_korean_file(app)
    expect(app["body"]).to_contain_text("could not be loaded")
    assert app.input == "6:14"

    open_korean_file(app)
    expect(app["#input"]).to_have_value(KOREAN)
    expect(app["#output"]).to_have_text("2 2")


def test_the_checkout_as_it_is_opens_files(visitor, origin):
    wheel = io.BytesIO()
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, text in LIBRARIES["decoder"].sources().items():
            archive.writestr(name, text)
    app = visitor(also_from=[npm.CDN, WHEEL])
    route_cdn(app.page.context)
    anyone = {"Access-Control-Allow-Origin": "*"}
    app.page.route(WHEEL, lambda route: route.fulfill(body=wheel.getvalue(), headers=anyone))
    open_korean_file(app.open(f"{origin}/course/checkout/"))
    expect(app["#input"]).to_have_value(KOREAN)


def test_the_checkout_names_the_wheel_that_the_pinned_pyodide_publishes():
    lock = json.loads((npm.packages() / "pyodide/pyodide-lock.json").read_bytes())
    name = lock["packages"]["charset-normalizer"]["file_name"]
    assert WHEEL.endswith(f"/pyodide/v{npm.pinned()['pyodide']}/full/{name}")


def test_the_decoders_licence_is_shipped(built_site):
    assert "MIT License" in (built_site / "licenses/charset-normalizer.txt").read_text()
