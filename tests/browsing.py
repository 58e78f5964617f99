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
    "--disable-gpu",
    "--in-process-gpu",
    "--process-per-site",
    f"--disable-features={','.join(FEATURES_OFF)}",
    # No page lives to repay the optimisers, and axe makes much garbage.
    "--js-flags=--no-turbofan --no-maglev --single-threaded-gc --min-semi-space-size=32",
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


class Profile:
    """One visitor's browser. Wiped, it serves the next test: its first tab keeps a process alive
    that has our scripts and fonts ready, which a new one would have to load."""

    def __init__(self, browser, site, options):
        self.site, self.options = site, options
        self.context = browser.new_context(base_url=site, reduced_motion="reduce", **options)
        self.context.set_default_timeout(15_000)
        self.context.set_default_navigation_timeout(60_000)  # the first request imports every view
        self.keeper = self.context.new_page()
        self.keeper.goto("/static/favicon.svg")
        self.tools = self.context.new_cdp_session(self.keeper)

    def wipe(self):
        for page in self.context.pages:
            if page is not self.keeper:
                page.close()
        self.context.unroute_all()
        self.context.set_offline(False)
        self.tools.send("Storage.clearDataForOrigin", {"origin": self.site, "storageTypes": "all"})
        self.context.clear_cookies()


@pytest.fixture(scope="session")
def spare_profiles(browser):
    return []


@pytest.fixture
def new_page(browser, spare_profiles, live_server, transactional_db):
    """Opens a page for a new visitor, with cookies of their own. `goto("/")` is the live server."""
    profiles, violations = [], []

    def note_violation(message):
        if re.search("Content.Security.Policy", message.text):
            violations.append(f"{message.location['url']}: {message.text}")

    def new_page(**options):
        options = {"viewport": {"width": 1440, "height": 900}} | options
        if profile := next((each for each in spare_profiles if each.options == options), None):
            spare_profiles.remove(profile)
        profiles.append(profile or Profile(browser, live_server.url, options))
        profiles[-1].context.on("console", note_violation)
        return profiles[-1].context.new_page()

    new_page.violations = violations
    yield new_page
    for profile in profiles:
        profile.context.remove_listener("console", note_violation)
        if not profile.keeper.is_closed():
            profile.wipe()
            spare_profiles.append(profile)
    assert not violations, "A page broke the content security policy."


@pytest.fixture
def page(new_page):
    return new_page()
