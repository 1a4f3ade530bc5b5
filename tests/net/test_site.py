"""A server that has a site: which files it gives out, how, and to which pages it opens its rooms."""

import gzip
import json
import logging
import random
import socket
import subprocess
from contextlib import ExitStack, closing
from http.client import HTTPConnection, IncompleteRead

import pytest
from click.testing import CliRunner
from websockets.exceptions import InvalidStatus

from parlour import res
from parlour.cli.root import parlour
from parlour.net.real_network import RealNetwork
from parlour.net.server import downloads
from parlour.net.server import site as site_module
from parlour.net.server.listener import Listener
from parlour.net.server.lobby import Lobby
from parlour.net.server.origins import origin_of
from parlour.net.server.site import Site, SiteError
from tests.net.support import hello
from tests.net.test_sockets import LOOPBACK, answer, guest, play_until, start
from tools.desktop import COMMAND, wait_for
from tools.network.guest import CODE

RUNTIME = "runtime-0123456789ab"
FILES = {
    "index.html": b"<h1>Parlour</h1>" * 100,
    f"{RUNTIME}/python.wasm": b"\0asm" * 50_000,
    "music.ogg": random.Random(1).randbytes(2_000_000),
}


def write_listing(folder, names):
    (folder / "files.json").write_text(json.dumps({"version": "1", "files": list(names)}))


@pytest.fixture
def folder(tmp_path):
    for name, contents in (FILES | {"unlisted.txt": b"private", "../outside.txt": b"private"}).items():
        (path := tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
    write_listing(tmp_path / "site", FILES)
    return tmp_path / "site"


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def port(stack, folder):
    return start(stack, Listener(Lobby(), site=Site(folder)).run)


def begin(stack, port, path, method="GET", source=LOOPBACK, **headers):
    """Ask for a file, and read only the answer's headers."""
    connection = stack.enter_context(closing(HTTPConnection(LOOPBACK, port, 10, (source, 0))))
    connection.request(method, path, headers={name.replace("_", "-"): text for name, text in headers.items()})
    return stack.enter_context(connection.getresponse())


def test_each_listed_file_comes_whole_with_its_type(stack, port):
    for name, kind in zip(FILES, ["text/html; charset=utf-8", "application/wasm", "audio/ogg"], strict=True):
        response = begin(stack, port, f"/{name}")
        assert (response.status, response.headers["Content-Type"], response.read()) == (
            200,
            kind,
            FILES[name],
        )
    assert begin(stack, port, "/?from=chat").read() == FILES["index.html"]
    head = begin(stack, port, "/music.ogg", "HEAD")
    assert (head.length, head.headers["Content-Length"], head.headers["Server"]) == (0, "2000000", "Parlour")
    assert begin(stack, port, "/", "PUT").status == 501


@pytest.mark.parametrize("path", ["/unlisted.txt", "/../outside.txt", "/%2e%2e/outside.txt", f"/{RUNTIME}/"])
def test_nothing_else_can_be_fetched(stack, port, path):
    assert begin(stack, port, path).status == 404


def test_a_file_is_compressed_if_that_helps_and_the_browser_can_read_it(stack, port):
    def encoding(name, accepted):
        return begin(stack, port, f"/{name}", Accept_Encoding=accepted).headers["Content-Encoding"]

    body = begin(stack, port, f"/{RUNTIME}/python.wasm", Accept_Encoding="gzip, deflate").read()
    assert gzip.decompress(body) == FILES[f"{RUNTIME}/python.wasm"]
    assert [encoding("index.html", "br, gzip;q=0.5"), encoding("index.html", "gzip;q=0")] == ["gzip", None]
    assert encoding("music.ogg", "gzip") is None


def test_the_builds_brotli_is_sent_to_a_browser_that_asks_for_it(stack, folder):
    (folder / RUNTIME / "python.wasm.br").write_bytes(b"packed")
    port = start(stack, Listener(Lobby(), site=Site(folder)).run)
    answers = [
        begin(stack, port, f"/{RUNTIME}/python.wasm", Accept_Encoding=accepted)
        for accepted in ("gzip, deflate, br", "gzip, br;q=0")
    ]
    assert [answer.headers["Content-Encoding"] for answer in answers] == ["br", "gzip"]
    assert (answers[0].read(), answers[0].headers["Content-Type"]) == (b"packed", "application/wasm")


def test_a_file_is_sent_again_only_once_it_has_changed(stack, port, folder):
    first = begin(stack, port, "/index.html")
    assert first.headers["Cache-Control"] == "no-cache"
    assert "immutable" in begin(stack, port, f"/{RUNTIME}/python.wasm").headers["Cache-Control"]
    (folder / "index.html").write_text("rebuilt")
    assert begin(stack, port, "/index.html", If_None_Match=first.headers["ETag"]).status == 304
    restarted = start(stack, Listener(Lobby(), site=Site(folder)).run)
    assert begin(stack, restarted, "/index.html", If_None_Match=first.headers["ETag"]).read() == b"rebuilt"


def test_stalled_downloads_use_up_their_limits_and_hold_up_no_match(stack, port, monkeypatch):
    monkeypatch.setattr(downloads, "MOST_DOWNLOADS", 3)
    monkeypatch.setattr(downloads, "MOST_DOWNLOADS_TO_ONE_ADDRESS", 2)
    with ExitStack() as stalled:
        sources = "127.0.0.1", "127.0.0.1", "127.0.0.1", "127.0.0.2", "127.0.0.3"
        statuses = [begin(stalled, port, "/music.ogg", source=source).status for source in sources]
        assert statuses == [200, 200, 503, 200, 503]
        assert begin(stack, port, "/").status == 200
        ann, bo = (guest(stack, f"ws://{LOOPBACK}:{port}") for _ in range(2))
        play_until(lambda: ann.session.round and bo.session.round, ann, bo)
    wait_for(lambda: begin(stack, port, "/music.ogg").status == 200, lambda: "no download was given back")


def test_a_download_that_takes_too_long_is_cut_off(stack, port, monkeypatch):
    monkeypatch.setattr(downloads, "BYTES_PER_SECOND", 100_000)
    monkeypatch.setattr(downloads, "LONGEST_DOWNLOAD_SECONDS", 0.1)
    with pytest.raises(IncompleteRead):
        begin(stack, port, "/music.ogg").read()


def test_a_connection_that_asks_for_nothing_is_closed(stack, monkeypatch):
    monkeypatch.setattr("parlour.net.server.listener.OPEN_SECONDS", 0.1)
    with socket.create_connection((LOOPBACK, start(stack, Listener(Lobby()).run)), 5) as idle:
        assert idle.recv(1) == b""


@pytest.mark.parametrize(
    ("origin", "has_site", "admitted"),
    [
        ("http://127.0.0.1:{port}", True, True),
        ("https://127.0.0.1:{port}", True, True),
        ("http://127.0.0.1:{port}", False, False),
        ("http://127.0.0.1", True, False),
        ("https://ann.example", False, True),
        ("http://ann.example", True, False),
        ("https://ann.example.org", True, False),
        ("null", True, False),
        ("", True, False),
    ],
)
def test_only_the_servers_own_site_and_the_named_origins_are_admitted(
    stack, folder, origin, has_site, admitted
):
    listener = Listener(Lobby(), site=Site(folder) if has_site else None, origins=["https://ann.example"])
    port = start(stack, listener.run)
    with ExitStack() if admitted else pytest.raises(InvalidStatus, match="403"):
        assert answer(f"ws://{LOOPBACK}:{port}", hello(), origin=origin.format(port=port)).seat == 0


def dial_under_name(port, name, **headers):
    """Dial loopback as the server's own page would, had it come from that name."""
    with socket.create_connection((LOOPBACK, port)) as line:
        origin = f"http://{name}:{port}"
        return answer(f"ws://{name}:{port}", hello(), sock=line, origin=origin, additional_headers=headers)


@pytest.mark.parametrize(
    ("name", "proxied", "forwarded", "admitted"),
    [
        ("192.168.1.20", False, False, True),
        ("[::1]", False, False, True),
        ("localhost", False, False, True),
        ("anns-pc.local", False, False, True),
        ("ann.example", False, False, True),
        ("games.example", True, True, True),
        ("rebound.example", False, False, False),
        ("rebound.example", True, False, False),
        ("rebound.example", False, True, False),
        ("192.168.1.20.rebound.example", False, False, False),
        ("local.rebound.example", False, False, False),
    ],
)
def test_a_strangers_name_for_the_server_does_not_pass_for_its_own(
    stack, folder, caplog, name, proxied, forwarded, admitted
):
    caplog.set_level(logging.INFO, "parlour")
    listener = Listener(Lobby(), site=Site(folder), origins=["https://ann.example"], proxied=proxied)
    port, headers = start(stack, listener.run), {"X-Forwarded-For": "192.0.2.1"} if forwarded else {}
    with ExitStack() if admitted else pytest.raises(InvalidStatus, match="403"):
        assert dial_under_name(port, name, **headers).seat == 0
    assert (f"add --origin http://{name}:{port}" in caplog.text) != admitted


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("https://Ann.Example:443/parlour/#daily", "https://ann.example"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_a_sites_address_stands_for_its_origin(url, origin):
    assert origin_of(url) == origin


@pytest.mark.parametrize(
    "origin", ["null", "*", "https://*.example", "example.org", "file:///a", "http://a:b"]
)
def test_the_command_refuses_what_is_no_one_origin(origin):
    result = CliRunner().invoke(parlour, ["serve", "--origin", origin])
    assert (result.exit_code, "the address of one site" in result.output) == (2, True)


def test_the_command_refuses_a_folder_that_is_no_site(tmp_path):
    result = CliRunner().invoke(parlour, ["serve", "--site", str(tmp_path)])
    assert (result.exit_code, "files.json" in result.output) == (2, True)


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["music.ogg"], "has no index.html"),
        ([*FILES, "missing.js"], "cannot read .*missing.js"),
        ([*FILES, "../outside.txt"], "outside the folder"),
        ([*FILES, "linked.txt"], "outside the folder"),
        ([*FILES, 7], "Expected `str`"),
    ],
)
def test_a_faulty_listing_is_refused_with_its_cause(folder, names, cause):
    (folder / "linked.txt").symlink_to(folder.parent / "outside.txt")
    write_listing(folder, names)
    with pytest.raises(SiteError, match=cause):
        Site(folder)


def test_too_large_a_site_is_refused(folder, monkeypatch):
    monkeypatch.setattr(site_module, "LARGEST_SITE", 2**20)
    with pytest.raises(SiteError, match="more than 1 MiB"):
        Site(folder)


def test_the_command_serves_the_site_and_the_rooms_on_one_port(stack, folder):
    command = [*COMMAND, "serve", "--port", "0", "--site", folder, "--origin", "https://ann.example/games/"]
    server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(server.kill)
    url = server.stdout.readline().split()[-1]
    assert server.stdout.readline().endswith(f"the site is at {url.replace('ws', 'http')}/\n")
    assert begin(stack, int(url.rpartition(":")[2]), "/").read() == FILES["index.html"]
    assert answer(url, hello(), origin="https://ann.example").seat == 0


def test_no_request_reaches_the_log(stack, port, caplog):
    caplog.set_level(logging.INFO)
    assert begin(stack, port, f"/{CODE}").status == 404
    with socket.create_connection((LOOPBACK, port)) as broken:
        broken.sendall(f"GET /{CODE} HTTP/9\r\n\r\n".encode())
        assert b" 400 " in broken.recv(100)
    assert answer(f"ws://{LOOPBACK}:{port}/{CODE}", hello(), subprotocols=[CODE]).seat == 0
    assert [record.name for record in caplog.records] == ["parlour.net.server.lobby"]


@pytest.mark.parametrize("built", [True, False])
def test_a_host_serves_the_site_if_its_copy_has_one(stack, folder, monkeypatch, built):
    monkeypatch.setattr(res, "SITE", folder if built else folder / "none")
    hosting = RealNetwork().host(CODE)
    stack.callback(hosting.stop)
    page = begin(stack, int(hosting.url.rpartition(":")[2]), "/").read()
    assert hosting.has_site == built
    assert page == FILES["index.html"] if built else b"has no site" in page
