"""Real Firefox and real WebKit, through Selenium. Neither can reach beyond loopback."""

import os
import socket
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tools.other_browsers import program

_PATIENCE = 60  # seconds
_NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)
_IS_READY = """
    const [target] = arguments;
    target.scrollIntoView({ block: "center", behavior: "instant" });
    return !target.closest("[data-busy], [data-thinking], [aria-disabled=true], :disabled");
"""


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox")
    options.add_argument("--headless")
    with _dead_end() as port:
        options.set_preference("network.proxy.type", 1)  # loopback never goes through it
        options.set_preference("network.proxy.failover_direct", False)
        options.set_preference("network.proxy.allow_bypass", False)
        options.set_preference("network.dns.forceResolve", "127.0.0.1")
        for scheme in ("http", "ssl"):
            options.set_preference(f"network.proxy.{scheme}", "127.0.0.1")
            options.set_preference(f"network.proxy.{scheme}_port", port)
        service = webdriver.FirefoxService(program("geckodriver"), env=_at_home(home))
        with webdriver.Firefox(options, service) as driver:
            yield driver


@contextmanager
def webkit(home):
    with _dead_end() as port, _virtual_screen() as display:
        proxy = f"http://127.0.0.1:{port}"
        variables = {
            "DISPLAY": display,
            "GIO_USE_PROXY_RESOLVER": "libproxy",
            "http_proxy": proxy,
            "https_proxy": proxy,
            "no_proxy": "127.0.0.1,localhost",
        }
        service = webdriver.WebKitGTKService(program("webkit"), env=_at_home(home) | variables)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


def _at_home(home):
    home.mkdir()
    return os.environ | {"HOME": str(home)}


@contextmanager
def _dead_end():
    """A port of ours at which nothing listens, to be a browser's proxy."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield closed.getsockname()[1]


@contextmanager
def _virtual_screen():
    """WebKitGTK has no headless mode. The server picks a free display, and prints its number."""
    command = [program("screen"), "-displayfd", "1", "-screen", "0", "1280x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


class Part:
    """A page, or an element of it, in which a patient child finds and taps things."""

    def __init__(self, driver, root=None):
        self.driver, self.root = driver, root or driver

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, _PATIENCE, 0.1, _NOT_YET)
        return wait.until(lambda _: condition(), f"still waiting for {what}")

    def shown(self, selector):
        found = self.root.find_elements(By.CSS_SELECTOR, selector)
        return [element for element in found if element.is_displayed()]

    def find(self, selector, nth=0):
        return Part(self.driver, self.until(lambda: self.shown(selector)[nth:], selector)[0])

    def tap(self, selector):
        def tapped():
            ready = (e for e in self.shown(selector) if self.driver.execute_script(_IS_READY, e))
            target = next(ready, None)
            if target:
                target.click()
            return target

        self.until(tapped, f"a tap on {selector}")

    def act(self, selector):
        """Tap, and wait for Python's answer."""
        before = self.root.get_attribute("data-rev")
        self.tap(selector)
        self.until(lambda: self.root.get_attribute("data-rev") != before, f"{selector} to answer")

    def expect(self, text):
        self.until(lambda: text in " ".join(self.root.text.split()), text)
