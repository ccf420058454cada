"""Chromium passed off as the oldest browser that a class may use, or as one older still."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.chromium import watched_page

TOO_OLD = {"fr": "Ce navigateur est trop ancien", "en": "This browser is too old"}

# Safari 16.0 refuses a whole script for a static block, or for a lookbehind outside a string.
_UNREADABLE = re.compile(r"""[{};]static\s*\{|/[^/"'`]{0,80}\(\?<[=!]""")
_NO_CONTAINER_QUERIES = """{
    const supports = CSS.supports;
    CSS.supports = (...query) => !query.join().includes("container") && supports(...query);
}"""


def age(page):
    """Take the recent APIs away from every page that this one loads."""
    page.add_init_script(path=Path(__file__).with_suffix(".js"))


def unreadable_syntax(page):
    """What Safari 16.0 could not parse in the scripts that the page has loaded."""
    addresses = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    scripts = {address for address in addresses if re.search(r"\.js(\?|$)", address)}
    assert scripts
    return [
        (address, found)
        for address in scripts
        for found in _UNREADABLE.findall(page.request.get(address).text())
    ]


def expect_too_old(page, address, language):
    """With this page's cookies, an older browser gets one sentence, and nothing that reloads."""
    state = page.context.storage_state()
    with watched_page(page.context.browser, storage_state=state) as (older, _):
        older.add_init_script(_NO_CONTAINER_QUERIES)
        older.goto(address, wait_until="commit")
        expect(older.get_by_role("alert")).to_contain_text(TOO_OLD[language])
        expect(older.get_by_role("alert")).to_be_in_viewport(ratio=1)
        expect(older.locator("body > :visible")).to_have_count(1)
        expect(older.locator("script[src], [http-equiv=refresh]")).to_have_count(0)
