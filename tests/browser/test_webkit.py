"""A student's evening in Safari's engine: first with a connection, and then with none."""

import json
from urllib.parse import urlencode

import pytest
from selenium.webdriver.common.keys import Keys

from tests.browser.watching import missing_files
from tests.browser.webkit import webkit
from tests.harness import HOMES, serving

pytestmark = [
    pytest.mark.sweep,
    # Selenium's driver for WebKitGTK makes this call itself.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]


def live_number(window, lab, key):
    window.scroll_to(f'[data-lab="{lab}"]')
    return window.number(f'[data-lab="{lab}"][data-state="live"] [data-key="{key}"]')


def use_a_lab(window, home):
    window.driver.get(f"{home}examples/by-hand/?by-hand.learning_rate=0.5")
    # y = 2, 5, 9. Row 2 starts at the mean, and its two leaves are -11/6 and 29/24.
    assert live_number(window, "by-hand", "F.2.2") == pytest.approx(16 / 3 - 11 / 12 + 29 / 48)
    window.find('[data-lab="by-hand"] [data-figure] > svg')


def solve_a_table(window, home):
    inputs = {"table": "x,y\n1,10\n2,20\n3,60", "learning_rate": 0.5, "rounds": 1, "max_depth": 1}
    query = urlencode({f"solver.{name}": value for name, value in inputs.items()})
    window.driver.get(f"{home}solve/?{query}")
    # The mean is 30, and the best split leaves the last row alone with its residual of 30.
    assert live_number(window, "solver", "F.1.3") == pytest.approx(30 + 0.5 * 30)
    window.scroll_to('[data-cell-at="3 1"]').send_keys(Keys.HOME, "3")
    # With 360 in place of 60, the mean is 130 and that residual is 230.
    expected = pytest.approx(130 + 0.5 * 230)
    window.until(lambda: live_number(window, "solver", "F.1.3") == expected, expected)


def review_a_card(window, home, reviews_so_far):
    """Returns the card's id."""
    window.driver.get(f"{home}cards/")
    assert window.number('[data-key="reviews"]') == reviews_so_far
    card = window.find(".card-face").get_attribute("data-showing")
    window.press('[data-action="reveal"]')
    # By key, since a second click in the same place could be taken for a double tap.
    window.scroll_to('[data-grade="good"]:not([hidden])').send_keys(Keys.ENTER)
    window.find(f'[data-key="reviews"][data-value="{reviews_so_far + 1}"]')
    window.driver.refresh()
    assert window.number('[data-key="reviews"]') == reviews_so_far + 1
    assert window.find(".card-face").get_attribute("data-showing") != card
    return card


def save_the_course(window):
    """By key, since the lab above can move the button. A stalled save gets its one retry."""
    for _ in range(2):
        window.scroll_to('[data-action="save-offline"]:enabled').send_keys(Keys.ENTER)
        window.find('[data-offline="saving"], [data-offline="ready"]')
        state = window.find('[data-offline]:not([data-offline="saving"])')
        if (outcome := state.get_attribute("data-offline")) != "stalled":
            break
    assert outcome == "ready"


def test_the_course_works_in_webkit_online_and_offline(site_dir, tmp_path):
    with webkit(tmp_path) as window:
        with serving({"/course/": site_dir}) as host:
            english, hinglish = (f"{host.origin}/course/{home}" for home in HOMES.values())
            use_a_lab(window, english)
            first = review_a_card(window, english, reviews_so_far=0)
            window.driver.get(english)
            save_the_course(window)
            assert missing_files(host) == []

        # The server has stopped. These pages, and the solver's Python, were never opened before.
        solve_a_table(window, hinglish)
        second = review_a_card(window, hinglish, reviews_so_far=1)

        window.press('[data-action="backup"]')
        reviews = json.loads(window.downloaded("gbm-course-progress-*.json"))["reviews"]
        grades = {card: [review["grade"] for review in each] for card, each in reviews.items()}
        assert grades == {first: ["good"], second: ["good"]}

        window.scroll_to('a[href$=".apkg"]').click()
        deck = site_dir / "hi-Latn/cards/cards-hi-Latn.apkg"
        assert window.downloaded("*.apkg") == deck.read_bytes()
