"""The real server and the real links, on loopback. Two machines are two network namespaces."""

import asyncio
import re
import shutil
import signal
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from functools import partial
from http import HTTPStatus

import pytest
from click.testing import CliRunner
from websockets.asyncio.server import serve as serve_websockets
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import connect

from parlour.cli.root import parlour
from parlour.net import protocol, websocket
from parlour.net.background import BackgroundJob
from parlour.net.real_network import RealNetwork
from parlour.net.server import listener, lobby
from parlour.net.server.listener import Listener, listen
from parlour.tetraswap.commands import Concession
from tests.net.support import hello, recording
from tools.desktop import COMMAND, wait_for
from tools.network.guest import CODE, Guest

LOOPBACK = "127.0.0.1"


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


def start(stack, run, host=LOOPBACK):
    """Runs a server in the background until the test ends, and returns its port."""
    listening = listen(host, 0)
    job = BackgroundJob(partial(run, listening))
    job.start()
    stack.callback(job.finish)
    return listening.getsockname()[1]


def guest(stack, url, **options):
    guest = Guest(partial(RealNetwork().dial, url), **options)
    stack.callback(guest.session.leave)
    return guest


def play_until(done, *guests):
    def frame():
        for each in guests:
            each.frame(0.02)
        return done()

    wait_for(frame, lambda: str([each.session.ended for each in guests]))


def ending(stack, url):
    """Why a visit to a room that is not there ends. If the server is reached, the reason is "code"."""
    visitor = guest(stack, url, intent="join")
    play_until(lambda: visitor.session.ended, visitor)
    return visitor.session.ended


def answer(url, message, **options):
    with connect(url, proxy=None, **options) as connection:
        connection.send(protocol.encode(message), text=True)
        return protocol.decode(connection.recv(5, decode=False), protocol.SERVER_MESSAGES)


def test_a_hosted_game_survives_a_dropped_socket_and_ends_with_its_host(stack):
    hosting = RealNetwork().host(CODE)
    stack.callback(hosting.stop)
    assert hosting.public_urls == [hosting.url]
    ann, bo = guests = [guest(stack, hosting.url, player="easy") for _ in range(2)]
    play_until(lambda: ann.session.round and ann.session.round.match.ticks > 30, *guests)
    bo.session._link.close()
    play_until(lambda: ann.session.paused, *guests)
    stopped_at = ann.session.round.match.ticks
    play_until(lambda: ann.session.round.match.ticks > stopped_at + 60, *guests)
    ann.session.leave(forfeit=True)
    hosting.stop()
    play_until(lambda: bo.session.finished and bo.session.ended, bo)
    assert (bo.session.ended, recording(bo).result.winner) == ("stopped", bo.session.seat)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")
def test_the_command_serves_on_loopback_without_pygame_logs_its_rooms_and_stops_cleanly(stack, stop):
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "serve", "--port", "0"]
    server = stack.enter_context(
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    )
    stack.callback(server.kill)
    url = re.search(r"listening on (ws://127\.0\.0\.1:(\d+))", server.stdout.readline())
    with socket.create_connection((LOOPBACK, url[2])) as rubbish:
        rubbish.sendall(b"\x16\x03 not HTTP\r\n\r\n")
    ann = guest(stack, url[1])
    play_until(lambda: ann.session.connected, ann)
    server.send_signal(stop)
    play_until(lambda: ann.session.ended, ann)
    out, err = server.communicate(timeout=10)
    assert (server.returncode, ann.session.ended) == (0, "stopped")
    assert [line[20:] for line in out.splitlines()] == [
        "room 1 opened by 'Ann'",
        "room 1 closed after 0 rounds: stopped",
        "stopped",
    ]
    assert all(line.startswith("import time") and "pygame" not in line for line in err.splitlines())


def test_the_command_says_when_its_port_is_taken(stack):
    port = stack.enter_context(closing(listen(LOOPBACK, 0))).getsockname()[1]
    run = subprocess.run([*COMMAND, "serve", "--port", str(port)], capture_output=True, text=True, timeout=20)
    assert run.returncode == 1
    assert run.stderr.startswith(f"parlour: cannot listen on 127.0.0.1, port {port}: ")


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--mode versus --server localhost", "--server and --room go together"),
        ("--mode versus --server localhost --room ABC", "a code is 6 to 32 letters or digits"),
        ("--mode versus --server ftp://localhost --room ABCDEF", "an address looks like"),
        ("--mode versus --server localhost --room ABCDEF --against 3", "--against does not go with --server"),
        ("--server localhost --room ABCDEF", "--server does not go with --mode classic"),
    ],
)
def test_the_options_for_a_room_are_checked(options, complaint):
    result = CliRunner().invoke(parlour, ["tetraswap", *options.split()])
    assert result.exit_code == 2
    assert complaint in result.output


def test_a_closed_port_is_unreachable(stack):
    unused = stack.enter_context(socket.socket())
    unused.bind((LOOPBACK, 0))
    assert ending(stack, f"ws://{LOOPBACK}:{unused.getsockname()[1]}") == "unreachable"


@pytest.mark.parametrize(
    ("status", "reason"),
    [
        (HTTPStatus.FOUND, "not-parlour"),
        (HTTPStatus.NOT_FOUND, "not-parlour"),
        (HTTPStatus.BAD_GATEWAY, "server-down"),
        (HTTPStatus.GATEWAY_TIMEOUT, "server-down"),
    ],
)
def test_a_web_servers_answer_is_explained_and_no_redirect_is_followed(stack, status, reason):
    target = start(stack, Listener(lobby.Lobby()).run)

    def respond(connection, request):
        response = connection.respond(status, "")
        response.headers["Location"] = f"ws://{LOOPBACK}:{target}"
        return response

    async def run(listening, stopping):
        async with serve_websockets(None, sock=listening, process_request=respond):
            await stopping.wait()

    assert ending(stack, f"ws://{LOOPBACK}:{start(stack, run)}") == reason


def test_neither_end_holds_a_short_message_back(stack, monkeypatch):
    options, make_meter = [], websocket._Meter

    def note_option(transport, behind):
        options.append(transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))
        return make_meter(transport, behind)

    monkeypatch.setattr(websocket, "_Meter", note_option)
    ann = guest(stack, f"ws://{LOOPBACK}:{start(stack, Listener(lobby.Lobby()).run)}")
    play_until(lambda: ann.session.welcome, ann)
    assert [bool(option) for option in options] == [True, True]


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_an_ipv6_socket_takes_ipv4_visitors_and_tells_them_apart(stack, monkeypatch):
    monkeypatch.setattr(lobby, "GUESS_BURST", 1)
    port = start(stack, Listener(lobby.Lobby()).run, host=f"::ffff:{LOOPBACK}")  # "::" would not be private.
    reasons = [
        answer(f"ws://{LOOPBACK}:{port}", hello(intent="join"), source_address=(source, 0)).reason
        for source in ("127.0.0.1", "127.0.0.2", "127.0.0.1")
    ]
    assert reasons == ["code", "code", "guessing"]


def test_connections_past_the_event_loops_limit_are_dropped_until_one_ends(stack, monkeypatch):
    monkeypatch.setattr(listener, "MOST_CONNECTIONS", 1)
    url = f"ws://{LOOPBACK}:{start(stack, Listener(lobby.Lobby()).run)}"
    with connect(url, proxy=None), pytest.raises((WebSocketException, ConnectionError)):
        answer(url, hello())

    def welcome():
        with suppress(WebSocketException, ConnectionError):
            return answer(url, hello())

    assert wait_for(welcome, lambda: "a connection still counts as open").seat == 0


def test_web_pages_long_messages_and_floods_of_pings_are_turned_away(stack):
    url = f"ws://{LOOPBACK}:{start(stack, Listener(lobby.Lobby()).run)}"
    with pytest.raises(InvalidStatus):
        answer(url, hello(), origin="https://example.org")
    with pytest.raises(ConnectionClosed, match="1009"):
        answer(url, hello(token="0" * protocol.LARGEST_MESSAGE))
    with connect(url, proxy=None) as connection, pytest.raises(ConnectionClosed):
        flood(connection)
    assert answer(url, hello()).seat == 0


def test_the_longest_message_passes_and_a_server_that_floods_with_pongs_is_dropped(stack):
    async def attend(connection):
        await connection.send(b"x" * protocol.LARGEST_MESSAGE)
        with suppress(ConnectionClosed):
            for _ in range(100_000):
                await connection.pong(b"x" * 125)
            await connection.wait_closed()

    async def run(listening, stopping):
        async with serve_websockets(attend, sock=listening):
            await stopping.wait()

    link = stack.enter_context(closing(RealNetwork().dial(f"ws://{LOOPBACK}:{start(stack, run)}")))
    assert wait_for(link.receive, lambda: "no message came") == [b"x" * protocol.LARGEST_MESSAGE]
    assert wait_for(lambda: link.failure, lambda: "the flood goes on") == "dropped"


def flood(connection):
    for _ in range(100_000):
        connection.pong(b"x" * 125)


@pytest.mark.parametrize("proxied", [False, True])
def test_only_a_proxy_is_believed_about_an_address(stack, proxied, monkeypatch):
    monkeypatch.setattr(lobby, "GUESS_BURST", 1)
    url = f"ws://{LOOPBACK}:{start(stack, Listener(lobby.Lobby(), proxied=proxied).run)}"
    addresses = "2001:db8::1", "192.0.2.9, 2001:db8::2", "192.0.2.9"
    reasons = [
        answer(url, hello(intent="join"), additional_headers={"X-Forwarded-For": address}).reason
        for address in addresses
    ]
    assert reasons == ["code", "guessing", "code" if proxied else "guessing"]


async def pipe(reader, writer):
    while data := await reader.read(4096):
        writer.write(data)
    writer.close()


def make_certificate(path, *options):
    """Write a certificate for loopback, and its key beside it. Without options it is self-signed."""
    if not shutil.which("openssl"):
        pytest.skip("it makes certificates with openssl")
    making = f"req -x509 -newkey ed25519 -nodes -subj /CN={path.stem} -addext subjectAltName=IP:{LOOPBACK}"
    files = "-out", path, "-keyout", path.with_suffix(".key")
    subprocess.run(["openssl", *making.split(), *files, *options], check=True, capture_output=True)
    return path


def start_behind_tls_proxy(stack, certificate):
    """Returns the server's URL."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, certificate.with_suffix(".key"))
    behind = start(stack, Listener(lobby.Lobby()).run)

    async def pass_on(reader, writer):
        inner_reader, inner_writer = await asyncio.open_connection(LOOPBACK, behind)
        await asyncio.gather(pipe(reader, inner_writer), pipe(inner_reader, writer), return_exceptions=True)

    async def proxy(listening, stopping):
        async with await asyncio.start_server(pass_on, sock=listening, ssl=context):
            await stopping.wait()

    return f"wss://{LOOPBACK}:{start(stack, proxy)}/parlour"


def test_wss_works_through_a_tls_proxy_whose_certificate_is_trusted(stack, tmp_path, monkeypatch):
    url = start_behind_tls_proxy(stack, pem := make_certificate(tmp_path / "own.pem"))
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    assert ending(stack, url) == "certificate"
    monkeypatch.setenv("SSL_CERT_FILE", str(pem))
    ann, bo = guests = guest(stack, url), guest(stack, url)
    play_until(lambda: ann.session.round, *guests)
    ann.session.round.apply(Concession.RESIGN)
    play_until(lambda: ann.session.finished and bo.session.finished, *guests)
    assert recording(ann) == recording(bo)


@pytest.mark.parametrize(
    ("trusted", "reason"), [("server", "code"), ("authority", "code"), ("stranger", "certificate")]
)
def test_a_private_certificate_or_its_authority_can_be_trusted(stack, tmp_path, monkeypatch, trusted, reason):
    authority = make_certificate(tmp_path / "authority.pem")
    make_certificate(tmp_path / "stranger.pem")
    signing = "-CA", authority, "-CAkey", authority.with_suffix(".key")
    url = start_behind_tls_proxy(stack, make_certificate(tmp_path / "server.pem", *signing))
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / f"{trusted}.pem"))
    assert ending(stack, url) == reason


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for the certificates of a Linux system")
def test_the_systems_certificates_count_where_openssl_knows_of_none(stack, tmp_path, monkeypatch):
    url = start_behind_tls_proxy(stack, pem := make_certificate(tmp_path / "own.pem"))
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    nowhere = ssl.get_default_verify_paths()._replace(cafile=None, capath=None)
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: nowhere)
    monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", [str(pem)])
    assert ending(stack, url) == "code"


def test_a_hosted_game_is_reached_from_another_machine_at_the_address_that_it_shows():
    if not shutil.which("ip") or subprocess.run("unshare -rn ip link add type veth", shell=True).returncode:
        pytest.skip("network namespaces are not allowed here")
    command = ["unshare", "-rn", sys.executable, "-m", "tests.net.two_machines"]
    run = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.splitlines() == ["hosted at ws://10.9.0.1:7437", "seated"]


def test_opening_the_window_and_listing_the_commands_load_no_web_library():
    code = "import sys, parlour.cli.serve, parlour.platforms.desktop.start; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert loaded & {"aiohttp", "segno", "parlour.net.real_network"} == {"parlour.net.real_network"}
