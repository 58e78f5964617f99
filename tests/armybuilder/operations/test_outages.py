from concurrent.futures import ThreadPoolExecutor

from tests.armybuilder.operations.processes import until
from tests.armybuilder.operations.sites import Player, Visitor
from tests.armybuilder.operations.work import Import


def test_without_redis_players_go_on_and_a_job_waits(new_site, redis):
    site = new_site("postgres", redis_url=redis.url)
    site.start("worker")
    site.start("web")
    site.wait_until_healthy("worker")
    redis.kill()

    player, reader = Player(site), Visitor(site)
    assert player.add_mark("saved").status_code == 200
    assert "Second Company" in reader.get(player.share_path).text
    assert reader.get(f"{player.share_path}.pdf").content.startswith(b"%PDF")
    work = Import(site, size=1)
    assert "The task queue does not answer" in work.page()
    work.assert_nothing_shows()

    redis.start()
    [(job_id,)] = site.sql("SELECT id FROM jobs_job")
    until(lambda: "HX-Refresh" in reader.get(f"/jobs/{job_id}/").headers, pause=0.5)
    work.assert_done_once()


def test_without_the_database_pages_say_so_and_then_recover(new_site, postgres):
    site = new_site("postgres")
    site.start("web")
    player, member = Player(site), Visitor(site).sign_in("admin")
    assert player.add_mark("before").status_code == 200
    seen = player.read()

    postgres.kill()
    try:
        with ThreadPoolExecutor() as pool:  # each waits five seconds for a connection
            asked = pool.submit(member.get, "/lists/"), pool.submit(player.add_mark, "during", seen)
            assert not site.is_healthy("web")
    finally:
        postgres.start()
    page, edit = (each.result() for each in asked)
    assert (page.status_code, edit.status_code) == (503, 503)
    assert "This page tries again by itself" in page.text
    assert page.headers["Refresh"] == "10"
    assert "The database does not answer" in edit.json()["error"]

    until(lambda: member.get("/account/").status_code == 200)
    assert player.add_mark("after").status_code == 200
    assert player.marks() == ["before", "after"]
