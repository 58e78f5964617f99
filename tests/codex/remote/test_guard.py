"""Addresses other than our own server's are only judged here, and never connected to."""

import socket

import pytest

from codex.remote import guard, http
from codex.schema import DataError
from tests.web import redirect, serving

PRIVATE = [
    *("127.0.0.1", "127.8.9.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "172.31.255.255"),
    *("192.168.1.1", "169.254.10.10", "100.64.0.1", "192.0.2.1", "198.18.0.1", "224.0.0.1"),
    *("240.0.0.1", "255.255.255.255", "::", "::1", "fe80::1%eth0", "fd00::1", "fec0::1", "ff02::1"),
    *("::ffff:10.0.0.1", "::10.0.0.1", "2002:a00:1::", "64:ff9b::a00:1", "2001::1", "2001:db8::1"),
]
PUBLIC = ["140.82.112.3", "172.32.0.1", "2606:50c0::1", "::ffff:140.82.112.3", "64:ff9b::8c52:7003"]


def test_only_public_addresses_pass():
    assert [each for each in PRIVATE + PUBLIC if guard.may_reach(each, ())] == PUBLIC


def test_a_site_may_allow_a_network_of_its_own():
    assert guard.may_reach("192.168.1.7", ["192.168.1.0/24"])
    assert not guard.may_reach("192.168.2.7", ["192.168.1.0/24"])


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433", "[::ffff:127.0.0.1]"])
def test_loopback_is_refused_however_it_is_written(web, settings, host):
    settings.FETCH_ALLOWED_NETWORKS = []
    with pytest.raises(DataError, match="is a private address"):
        http.Fetcher().get(f"http://{host}:{web.server_port}/data.bsr")
    assert web.asked == []


def test_every_hop_is_judged(web):
    with serving("127.0.0.2") as inner:
        web.routes["/data.bsr"] = redirect(inner.file("/secret", b"secret"))
        with pytest.raises(DataError, match=r"127\.0\.0\.2 is a private address"):
            http.Fetcher().get(f"{web.url}/data.bsr")
        assert inner.asked == []


def test_a_name_cannot_change_its_address_once_it_is_judged(web, monkeypatch):
    look_up, answers = socket.getaddrinfo, iter(["127.0.0.1", "127.0.0.2"])

    def fickle(host, *args, **kwargs):
        return look_up(next(answers) if host == "data.test" else host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", fickle)
    web.file("/data.bsr", b"data")
    assert http.Fetcher().get(f"http://data.test:{web.server_port}/data.bsr") == b"data"


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("http://data.test/a.bsr", "not encrypted"),
        ("file:///a.bsr", "no http or https address"),
        ("https://[broken/a.bsr", "no http or https address"),
        ("https://data.test:99999/a.bsr", "no http or https address"),
        ("https://me:secret@data.test/a.bsr", "name or password"),
        ("https://data.test/" + "a" * 3000, "at most 2,000"),
    ],
)
def test_a_redirect_may_not_lead_just_anywhere(target, cause):
    with pytest.raises(DataError, match=cause):
        http.following("https://data.test/", target)
