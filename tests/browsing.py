"""One Chromium for each process, and a new visitor in it for each test."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

# The first is Chromium without its windows, which takes a third less time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
FEATURES_OFF = (
    # Each window would load two pages for its address bar, at twice the cost of all the rest.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
    # A process kept ready for nothing, and a new frame for each page.
    *("SpareRendererForSitePerProcess", "RenderDocument", "ProactivelySwapBrowsingInstance"),
    # Playwright's own choice, which ours replaces.
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "DestroyProfileOnBrowserClose"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades"),
    *("LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PaintHolding", "PreconnectToSearch", "SuppressFullscreenFromUnfocusedView"),
    "ThirdPartyStoragePartitioning",
)
SWITCHES = [
    *("--disable-gpu", "--in-process-gpu", f"--disable-features={','.join(FEATURES_OFF)}"),
    "--js-flags=--no-turbofan --no-maglev --single-threaded-gc",  # no page lives to repay them
]


def needless_switches():
    """Playwright has Chromium share memory through the disk, in case `/dev/shm` is Docker's."""
    is_roomy = Path("/dev/shm").is_dir() and shutil.disk_usage("/dev/shm").free > 2**30
    return ["--disable-dev-shm-usage"] if is_roomy else []


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        pytest.skip("Chromium is not on PATH. On Debian or Ubuntu: apt-get install chromium")
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright keeps an event loop on this thread, which Django takes for async code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        browser = playwright.chromium.launch(
            executable_path=path, args=SWITCHES, ignore_default_args=needless_switches()
        )
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser, live_server, transactional_db):
    """Opens a page for a new visitor, with cookies of their own. `goto("/")` is the live server."""
    contexts, violations = [], []

    def note_violation(message):
        if re.search("Content.Security.Policy", message.text):
            violations.append(f"{message.location['url']}: {message.text}")

    def new_page(**options):
        defaults = {"base_url": live_server.url, "viewport": {"width": 1440, "height": 900}}
        contexts.append(browser.new_context(**(defaults | options), reduced_motion="reduce"))
        contexts[-1].set_default_timeout(15_000)
        contexts[-1].set_default_navigation_timeout(60_000)  # the first request imports every view
        contexts[-1].on("console", note_violation)
        return contexts[-1].new_page()

    new_page.violations = violations
    yield new_page
    for context in contexts:
        context.close()
    assert not violations, "A page broke the content security policy."


@pytest.fixture
def page(new_page):
    return new_page()
