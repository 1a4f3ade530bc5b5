"""A host and a friend in two network namespaces, joined by a virtual cable and to nothing else.

`test_sockets.py` starts this in the first namespace, and it starts itself again in the second.
"""

import os
import socket
import subprocess
import sys
from contextlib import suppress
from functools import partial

from parlour.net.real_network import RealNetwork
from tools.desktop import wait_for
from tools.network.guest import CODE, Guest


def configure(*commands):
    for command in "link set lo up", *commands:
        subprocess.run(["ip", *command.split()], check=True)


def host():
    command = ["unshare", "-n", sys.executable, "-m", __spec__.name, "friend"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as other:
        other.stdout.readline()
        cable = f"link add here type veth peer name there netns {other.pid}"
        configure(cable, "addr add 10.9.0.1/24 dev here", "link set here up")
        print(file=other.stdin, flush=True)
        other.stdout.readline()
        hosting = RealNetwork().host("Ann", CODE)
        for line in other.stdout:
            print(line, end="")
            if line.startswith("code"):
                hosting.stop()


def friend():
    print("in the namespace", flush=True)
    input()
    configure("addr add 10.9.0.2/24 dev there", "link set there up")
    wire = socket.socket(socket.AF_PACKET, socket.SOCK_RAW | socket.SOCK_NONBLOCK, socket.htons(0x0800))
    reports = [[]]
    stop = RealNetwork().search(reports.append)
    print("searching", flush=True)
    (game,) = wait_for(lambda: reports[-1], lambda: "no game was found")
    print(f"found {game.name} at {game.url}")
    heard = b""
    with suppress(BlockingIOError):
        while True:
            heard += wire.recv(9000)
    guest = Guest(partial(RealNetwork().dial, game.url))
    wait_for(lambda: guest.frame(0) or guest.session.welcome, lambda: f"no seat: {guest.session.ended}")
    print("seated")
    assert b"name=Ann" in heard
    print("code heard" if CODE.encode() in heard.upper() else "code not heard", flush=True)
    wait_for(lambda: not reports[-1], lambda: "the game is still listed")
    print("gone")
    stop()


if __name__ == "__main__":
    if [name for _, name in socket.if_nameindex() if name not in ("lo", "sit0", "tunl0", "ip6tnl0")]:
        sys.exit("this is to be run in a new network namespace")
    os.environ.pop("PARLOUR_LOOPBACK", None)
    friend() if sys.argv[1:] else host()
