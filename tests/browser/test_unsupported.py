"""Code in a language that the page cannot run is said to be that, with what to do."""

from playwright.sync_api import expect

from tests.support.unsupported_programs import UNSUPPORTED


def test_pasted_or_opened_code_is_named_and_not_run(app):
    app.open_checker()
    app.paste_at_caret("#code", UNSUPPORTED["C#"][0])
    expect(app["#code"]).to_have_value(UNSUPPORTED["C#"][0])
    expect(app["#unsupported"]).to_contain_text("This code is C#")
    expect(app["#unsupported"]).to_contain_text("“Other language”")
    app["#check"].click()
    assert app.verdict() == "stopped"
    expect(app["#result"]).to_contain_text("Nothing was checked, because this code is C#.")
    app.choose_file("#code-file", "puts gets", "a.rb")
    expect(app["#unsupported"]).to_contain_text("This code is Ruby")
    app["#starter"].click()
    expect(app["#unsupported"]).to_be_hidden()
