"""A host and a friend in two network namespaces, joined by a virtual cable and to nothing else.

`test_sockets.py` starts this in the first namespace, and it starts itself again in the second.
"""

import os
import socket
import subprocess
import sys
from functools import partial

from parlour.net.real_network import RealNetwork
from tools.desktop import wait_for
from tools.network.guest import CODE, Guest


def configure(*commands):
    for command in "link set lo up", *commands:
        subprocess.run(["ip", *command.split()], check=True)


def add_private_bridges():
    """Docker and libvirt give the same addresses to every machine that they are installed on."""
    configure("link add docker0 type veth peer name virbr0")
    for name, address in ("docker0", "172.17.0.1/16"), ("virbr0", "192.168.122.1/24"):
        configure(f"addr add {address} dev {name}", f"link set {name} up")


def host():
    command = ["unshare", "-n", sys.executable, "-m", __spec__.name, "friend"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as other:
        other.stdout.readline()
        cable = f"link add here type veth peer name there netns {other.pid}"
        configure(
            cable, "addr add 10.9.0.1/24 dev here", "link set here up", "route add default via 10.9.0.2"
        )
        add_private_bridges()
        hosting = RealNetwork().host(CODE)
        print(f"hosted at {hosting.public_urls[0]}")
        print(other.communicate(hosting.public_urls[0])[0], end="")
    sys.exit(other.returncode)


def friend():
    print("in the namespace", flush=True)
    url = input()
    configure("addr add 10.9.0.2/24 dev there", "link set there up")
    add_private_bridges()
    guest = Guest(partial(RealNetwork().dial, url))
    wait_for(lambda: guest.frame(0) or guest.session.welcome, lambda: f"no seat: {guest.session.ended}")
    print("seated")


if __name__ == "__main__":
    if [name for _, name in socket.if_nameindex() if name not in ("lo", "sit0", "tunl0", "ip6tnl0")]:
        sys.exit("this is to be run in a new network namespace")
    os.environ.pop("PARLOUR_LOOPBACK", None)
    friend() if sys.argv[1:] else host()
