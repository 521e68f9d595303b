"""The page in a real Chromium: focus, the live region, the board, and axe-core on every kind of screen."""

import itertools
import json

import pytest

from tests.web.browsing import DESKTOP, PHONE, Screen, chromium
from tests.web.serving import on_server
from tests.web.test_playing import stored_game

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
SPY_ON_SPEECH = """
    window.spoken = [];
    speechSynthesis.speak = (line) => { spoken.push(line); line.onstart?.(); };
"""
SPY_ON_SOUND = """
    window.started = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...at) { started.push(this); start.apply(this, at); };
"""
SPY_ON_TRIPS = """
    window.stops = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        if (frames[0]?.left) stops.push(frames.length);
        return animate.call(this, frames, timing);
    };
"""
SPY_ON_REGION = """
    window.added = [];
    new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes)
            if (target.id === "said") added.push(...[...addedNodes].map((p) => [performance.now(), p.textContent]));
    }).observe(document, { childList: true, subtree: true });
"""

browser = pytest.fixture(scope="module")(chromium)


@pytest.fixture
def screens(browser, club):
    opened = []

    def open_screen(url, *arguments, **options):
        opened.append(Screen(browser, url, *arguments, **options))
        return opened[-1]

    yield open_screen
    for screen in opened:
        screen.context.close()
        assert [error for error in screen.errors if "WebSocket connection" not in error] == []


def to_a_choice(screen, dice):
    dice[:] = [6, 3, 2, 6]
    screen.tap("Play")
    for heard in ("You roll 6", "Green rolls 2", "Which token"):
        screen.roll(heard)


def violations(screen):
    page = screen.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(pytest.importorskip("axe_playwright_python.base").AXE_SCRIPT)
    options = json.dumps({"runOnly": WCAG, "resultTypes": ["violations"], "preload": False})
    found = page.evaluate(f"axe.run({options})")["violations"]
    too_wide = page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")
    return [(fault["id"], fault["nodes"][0]["html"]) for fault in found] + ["scrolls sideways"] * too_wide


def test_two_taps_to_the_first_roll_and_nothing_from_elsewhere(screens, club, dice):
    dice[:] = [4]
    screen = screens(club.url, script=SPY_ON_SOUND)
    page = screen.page
    assert page.get_by_role("button").first.inner_text() == "Play"
    assert page.evaluate("document.activeElement.tagName") == "BODY"
    screen.button("Play").tap()
    page.wait_for_selector("#roll.ready")
    board, roll = (page.locator(name).bounding_box() for name in ("#board", "#roll"))
    assert 0 < roll["y"] - board["y"] - board["height"] < 20
    assert roll["y"] + roll["height"] < PHONE["viewport"]["height"]
    page.get_by_role("button", name="Roll", exact=True).tap()
    screen.hear("You roll 4")
    assert page.locator("[aria-live]").count() == 1
    screen.until("started.some((s) => s.loop && s.buffer) && started.some((s) => !s.loop)")
    assert all(url.startswith(club.url) for url in screen.requests)


def test_roll_keeps_its_place_and_the_focus_and_each_line_comes_once(screens, club, dice):
    screen = screens(club.url, DESKTOP, SPY_ON_REGION)
    page = screen.page
    to_a_choice(screen, dice)
    place = page.locator("#roll").bounding_box()
    assert screen.focus == "roll"
    page.keyboard.press("Tab")
    assert screen.focus.startswith("2Token 2, coming out")
    dice[:] = [1, 4]
    page.keyboard.press("Enter")
    screen.hear("Token 2 enters")
    assert (screen.focus, page.locator("#roll").bounding_box()) == ("roll", place)
    added = page.evaluate("added")
    assert min(later[0] - earlier[0] for earlier, later in itertools.pairwise(added)) > 200
    assert all(one[1].endswith("\xa0") != other[1].endswith("\xa0") for one, other in itertools.pairwise(added))
    said = [line.strip() for _, text in added for line in text.split("\n")]
    history = page.locator("#history li").all_inner_texts()
    assert len(history) == 5
    assert [line for line in said if line in history] == history


def test_tokens_on_one_square_are_each_a_fingers_width_and_travel(screens, club, dice):
    small = PHONE | {"viewport": {"width": 320, "height": 568}}
    screen = screens(club.url, small, SPY_ON_TRIPS, reduced_motion="no-preference")
    page, dice[:] = screen.page, [6, 3, 2, 6, 6, 4]
    on_server(lambda: club.visit.app.parts.settings.set("max_sixes", 0))
    screen.tap("Play")
    for heard in ("You roll 6", "Green rolls 2", "Which token"):
        screen.roll(heard)
    for token in "23":
        page.keyboard.press(token)
        screen.hear(f"Token {token} enters")
        screen.roll("Which token")
        page.wait_for_selector(".token[data-press]")
    page.evaluate("for (const trip of document.getAnimations()) if (!trip.animationName) trip.finish()")
    boxes = [token.bounding_box() for token in page.locator(".token[data-press]").all()]
    assert [(round(box["width"]), round(box["height"])) for box in boxes] == [(44, 44)] * 3
    assert all(max(abs(a["x"] - b["x"]), abs(a["y"] - b["y"])) >= 44 for a, b in itertools.combinations(boxes, 2))
    assert page.evaluate("document.getAnimations().some((a) => a.animationName === 'pulse')")
    assert violations(screen) == []

    page.evaluate("stops.length = 0")
    screen.pause()
    page.locator("[data-press=token-3]").tap()
    screen.hear("Token 3 to 5")
    assert page.evaluate("stops")[0] == 5


def test_with_reduced_motion_nothing_moves_and_a_double_tap_rolls_once(screens, club, dice):
    screen, dice[:] = screens(club.url), [6, 6]
    screen.tap("Play")
    screen.pause()
    # The second comes once the first has been answered, and at once, however busy the machine is.
    screen.page.evaluate("""() => new Promise((done) => {
        performance.now = () => 1e9;
        const roll = document.getElementById("roll");
        new MutationObserver(() => done(roll.click())).observe(roll.nextElementSibling, { childList: true });
        roll.click();
    })""")
    screen.page.keyboard.press("d")
    screen.hear("No danger")
    assert len(stored_game(club).plays) == 1
    assert screen.page.evaluate("document.getAnimations().length") == 0


def test_keys_can_be_switched_off_and_mute_is_remembered(screens, club, dice):
    screen, dice[:] = screens(club.url, DESKTOP), [5]
    page = screen.page
    screen.tap("Play")
    page.keyboard.press("m")
    screen.hear("Sound off")
    page.get_by_label("Letter keys").uncheck()
    page.reload()
    page.wait_for_selector("#mute[aria-pressed=true]")
    page.keyboard.press("r")
    screen.button("Mute").click()
    screen.hear("Sound on")
    assert stored_game(club).plays == ()
    page.get_by_label("Letter keys").check()
    page.keyboard.press("r")
    screen.hear("You roll 5")


def test_help_lists_the_keys_only_for_somebody_who_can_press_them(screens, club):
    page = screens(club.url).page
    page.evaluate("{ let now = 0; performance.now = () => (now += 1000); } 0")  # so that no tap is a double one
    page.get_by_role("button", name="How to play").tap()
    page.get_by_role("button", name="Tactics").wait_for()
    assert not page.get_by_role("button", name="Keys").is_visible()
    for name in ("Back", "Play", "More", "Help"):
        page.get_by_role("button", name=name, exact=True).tap()
    page.get_by_text("More lists all that you can do.").wait_for()
    key_line = page.get_by_text("V: Where every token is.")
    assert not key_line.is_visible()
    page.keyboard.press("Shift")
    assert key_line.is_visible()
    page.get_by_label("Letter keys").uncheck()
    assert not key_line.is_visible()


def test_a_letter_takes_the_focus_to_its_row(screens, club):
    screen = screens(club.url, DESKTOP)
    screen.button("Options").wait_for()
    screen.page.keyboard.press("o")
    screen.until("document.activeElement.textContent.trim() === 'Options'")
    screen.page.keyboard.press("Enter")
    screen.page.get_by_role("heading", name="Options").wait_for()


def test_the_browsers_voice_takes_the_live_regions_place_and_paces_the_game(screens, club, dice):
    screen, dice[:] = screens(club.url, script=SPY_ON_SPEECH), [1, 2]
    page = screen.page
    page.get_by_label("Read the game aloud").check()
    assert page.locator("#said").get_attribute("aria-live") == "off"
    screen.tap("Play")
    screen.pause()
    page.locator("#roll").click()
    screen.until("spoken.at(-1).text.startsWith('You roll 1')")
    screen.pause()
    assert page.evaluate("spoken.at(-1).lang + spoken.at(-1).text").startswith("enYou roll 1")
    page.evaluate("spoken.at(-1).onend()")
    screen.until("spoken.at(-1).text.startsWith('Green rolls 2')")


def test_the_page_says_that_it_has_no_connection_and_comes_back_by_itself(screens, club, dice):
    screen = screens(club.url)
    page = screen.page
    to_a_choice(screen, dice)
    club.stop()
    screen.hear("No connection")
    assert page.locator("#trouble").is_visible()
    club.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    screen.hear("Game resumed")
    assert (screen.focus, page.locator("#trouble").is_visible()) == ("roll", False)

    second = screen.context.new_page()
    second.goto(club.url)
    screen.hear("another tab")
    assert violations(screen) == []
    screen.button("Go on here").press("Enter")
    second.get_by_role("button", name="Go on here").wait_for()
    page.wait_for_selector("#trouble", state="hidden")
    assert screen.focus == "roll"
    screen.tap("Token 2")


def test_back_leaves_a_menu_first_and_a_name_stays_text(screens, club):
    screen = screens(club.url)
    page = screen.page
    screen.tap("New game")
    assert screen.focus == "title"
    screen.tap("People", "1 person")
    assert screen.focus == "text"
    page.keyboard.type("<img src=x>\n")
    screen.button("Start <img src=x>").wait_for()
    page.go_back()
    screen.button("Load game").wait_for()
    assert screen.focus == "New game"
    assert page.locator("img").count() == 1


@pytest.mark.parametrize(
    ("device", "options"),
    [(PHONE, {"color_scheme": "dark"}), (DESKTOP, {"color_scheme": "light"})],
    ids=["dark phone", "light desktop"],
)
def test_axe_finds_nothing_on_any_kind_of_screen(screens, club, dice, device, options):
    def look(name):
        found[name] = violations(screen)

    on_server(lambda: club.club.members.set_word("acorn"))
    screen, found = screens(club.url, device, **options), {}
    page = screen.page
    look("door")
    page.get_by_role("textbox").fill("acorn")
    page.keyboard.press("Enter")
    screen.button("Play").wait_for()
    look("front")
    screen.tap("Options")
    screen.button("Safe start").click()
    screen.hear("off")
    look("settings")
    screen.tap("Back", "How to play", "Tactics")
    look("text")
    screen.tap("Back", "Back", "Play with people", "Meet people", "Become a member")
    page.keyboard.type("Ann\n")
    screen.tap("Open a table")
    screen.button("Who may come").click()
    screen.hear("riends")
    screen.tap("Open it")
    page.get_by_label("Link to send").wait_for()
    assert page.get_by_label("Link to send").input_value().startswith(f"{club.url}/#")
    look("lobby")
    screen.tap("Chat")
    look("typing")
    screen.tap("Back", "Leave", "Yes", "Back")
    to_a_choice(screen, dice)
    look("choice")
    screen.tap("More")
    look("actions")
    screen.tap("All commands", "Explore")
    look("explorer")
    screen.tap("Back", "More", "Leave", "Keep", "Load game", "You and", "Review")
    look("review")
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_arabic_at_400_percent_in_forced_colours(screens, club):
    zoomed = {"viewport": {"width": 320, "height": 256}, "device_scale_factor": 4}
    screen = screens(club.url, zoomed, locale="ar-EG", forced_colors="active")
    page = screen.page
    assert violations(screen) == []
    page.locator("#rows button").first.click()
    page.wait_for_selector("#roll.ready")
    assert violations(screen) == []
    direction = "(name) => getComputedStyle(document.querySelector(name)).direction"
    assert [page.evaluate(direction, name) for name in ("#said", "#board")] == ["rtl", "ltr"]
    assert len(set(page.locator("#board .body").evaluate_all("(all) => all.map((p) => p.getAttribute('d'))"))) == 2
