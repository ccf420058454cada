"""The pages that hold no widget, on a screen of 360 px."""

from playwright.sync_api import expect

from tests.browser.chromium import watched_page

_PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True}
_IS_LEGIBLE = """(part) => part.scrollWidth <= part.clientWidth + 1
    && parseFloat(getComputedStyle(part).fontSize) * visualViewport.scale >= 16"""


def expect_to_fit_a_phone(browser, *addresses):
    """Everything is whole, large enough, and in sight with no scrolling."""
    with watched_page(browser, **_PHONE) as (page, _):
        for address in addresses:
            page.goto(address)
            expect(page.locator("h1")).to_be_visible()
            for part in page.locator("h1, p, label, input, button").all():
                expect(part, address).to_be_in_viewport(ratio=0.99)
                assert part.evaluate(_IS_LEGIBLE), (address, part.text_content())
