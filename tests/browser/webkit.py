"""Drives WebKitGTK, which shares Safari's engine. Playwright cannot, so this uses WebDriver.

A driven window is a private one, and WebKit does not give out its console.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 120
NOT_INSTALLED = "Install WebKitGTK: sudo apt install webkit2gtk-driver xvfb"


class Window:
    """Each method first waits for the element that its CSS selector names."""

    def __init__(self, driver, downloads):
        self.driver, self.downloads = driver, downloads

    def until(self, look, description):
        redrawn = [StaleElementReferenceException]
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, redrawn)
        return wait.until(lambda _: look(), f"Never saw {description}")

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def scroll_to(self, selector):
        """To the middle of the screen, where the header cannot cover it."""
        element = self.find(selector)
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
        return element

    def press(self, selector):
        self.scroll_to(f"{selector}:enabled:not([hidden])").click()

    def number(self, selector):
        read = "return document.querySelector(arguments[0])?.dataset.value"
        return float(self.until(lambda: self.driver.execute_script(read, selector), selector))

    def downloaded(self, pattern):
        """The browser makes an empty file first, and puts the whole one in its place."""

        def contents():
            return b"".join(file.read_bytes() for file in self.downloads.glob(pattern))

        return self.until(contents, f"a download named {pattern}")


@contextmanager
def virtual_screen():
    """WebKitGTK has no headless mode. Xvfb prints the number of a free display once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            number = screen.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            screen.terminate()


@contextmanager
def webkit(home):
    """A window with empty storage, as narrow as the browser allows. Downloads go to `home`."""
    program = shutil.which("WebKitWebDriver")
    assert program, NOT_INSTALLED
    assert shutil.which("Xvfb"), NOT_INSTALLED
    with virtual_screen() as display:
        # Nothing else is passed on, so that the desktop's own screen and folders stay out of it.
        environment = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display}
        # No sandbox, as under Playwright. That of the GTK 4 build cannot start on Ubuntu 24.04.
        environment["WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS"] = "1"
        # Given a path, Selenium never runs its manager, which fetches drivers and sends statistics.
        service = webdriver.WebKitGTKService(program, env=environment, log_output=subprocess.STDOUT)
        with webdriver.WebKitGTK(service=service) as driver:
            driver.set_window_size(360, 900)
            yield Window(driver, home)
