import re

from tests.armybuilder.operations.sites import COMPOSE, DEFAULTS, ROOT, SERVICES, Player, Visitor
from tests.armybuilder.operations.work import Import

LASTING = ("web", "worker", "beat")


def test_services_wait_for_the_migrations_and_keep_their_data_in_named_volumes():
    for name in LASTING:
        waits_for = SERVICES[name]["depends_on"]["migrate"]
        assert waits_for == {"condition": "service_completed_successfully"}
    for name, service in SERVICES.items():
        assert "healthcheck" in service or name == "migrate"
        assert {volume.split(":")[0] for volume in service["volumes"]} <= set(COMPOSE["volumes"])
    assert re.findall("(?m)^USER (.+)", (ROOT / "Dockerfile").read_text()) == ["armybuilder"]


def test_no_secret_has_a_default():
    settings = [pair for each in SERVICES.values() for pair in each.get("environment", {}).items()]
    secrets = [value for name, value in settings if re.search("PASSWORD|SECRET", name)]
    assert secrets
    assert all(re.fullmatch(r"\$\{\w+:\?.+}", value) for value in secrets)


def test_its_commands_make_a_healthy_site_whose_beat_tends_jobs(new_site, redis):
    site = new_site("postgres", redis_url=redis.url, WEB_CONCURRENCY=DEFAULTS["WEB_CONCURRENCY"])
    assert not site.is_healthy("beat")
    site.start("beat", from_nothing=True)
    site.start("web", from_nothing=True)
    work = Import(site, size=1)
    redis.kill()  # and with it the job's message
    redis.start()
    site.let_jobs_fall_silent()
    site.start("worker", from_nothing=True)
    for service in LASTING:
        site.wait_until_healthy(service)

    work.wait_until_over()
    work.assert_done_once()
    loggers = {record["logger"] for record in site.log_records()}
    assert {"celery.beat", "celery.app.trace", "armybuilder.requests"} <= loggers


def test_two_web_servers_share_nothing_but_the_database_and_the_key(new_site):
    first = new_site("postgres", SECRET_KEY="k" * 50)
    second = new_site("sqlite", empty=True, SECRET_KEY="k" * 50, DATABASE_URL=first.database_url)
    first.start("web")
    second.start("web")
    here = Player(first)
    there = Player(second, here.created)
    for number, player in enumerate((here, there, here)):
        assert player.add_mark(str(number)).status_code == 200
    assert there.marks() == ["0", "1", "2"]

    visitor = Visitor(first).sign_in("admin")
    etag = visitor.get(here.share_path).headers["ETag"]
    visitor.base_url = second.url
    assert visitor.get("/account/").status_code == 200
    assert visitor.get(here.share_path, headers={"If-None-Match": etag}).status_code == 304


def test_behind_a_tls_proxy(new_site):
    site = new_site("sqlite", ARMYBUILDER_HTTPS="true", ALLOWED_HOSTS="lists.example.org")
    site.start("web")
    visitor, host = Visitor(site), {"Host": "lists.example.org"}
    assert visitor.get("/", headers=host).headers["Location"] == "https://lists.example.org/"
    page = visitor.get("/account/sign-in/", headers=host | {"X-Forwarded-Proto": "https"})
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert "Secure" in page.headers["Set-Cookie"]
