"""A tour of the page, for what must hold in every view."""

from playwright.sync_api import expect

from tests.support import programs


def every_view(app):
    yield "the die and its steps"
    app.paste("Sample\n1 2" + " N" * 40)
    yield "notes"
    app.paste("1 1\n1 5\n6 3")
    yield "an error"
    for problem_id in "boj-15662", "boj-23288", "aoj-itp1-11-c", "uva-11459", "nptel-snakes-2":
        app.example(problem_id)
        yield problem_id
    app["#tab-rules"].click()
    yield "rules"
    app["#tab-odds"].click()
    expect(app["#odds"]).to_have_attribute("aria-busy", "false")
    yield "odds"
    app.open_checker()
    app.check(
        "import sys; print('#', file=sys.stderr)\n"
        + programs.with_mistake("nptel-snakes-2", "no-snakes")
    )
    yield "a counterexample"
    app["#code-language"].select_option("java")
    yield "Java"
    app["#other-language"].check()
    expect(app["#my-output"]).to_be_enabled()
    yield "any other language"
    app.example("boj-16928")
    app["#view"].select_option("search")
    app["#timeline"].fill("9")
    yield "the search"
    app["#tab-class"].click()
    app["#class-intake"].wait_for()
    yield "a class, before its files"
