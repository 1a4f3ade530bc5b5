"""Loads a built site over 1 Mbit/s, in a network namespace: `unshare -rn python -m tests.net.slow_line DIR`.

It takes two minutes, so it is run by hand. The line's queue is deep, as in a poor router.
"""

import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from statistics import median
from threading import Event, Thread

from tools.browser import PLAIN_HOST, BrowserTab, chromium, new_context
from tools.desktop import COMMAND

SHAPING = "ip link set lo up mtu 1500", "tc qdisc add dev lo root tbf rate 1mbit burst 4kb limit 4mb"
PATIENCE_MS = 300_000
QUIET_MS = 3000
QUIET_BYTES = 2000  # The timed packets never come to this much in that time.


def bytes_carried():
    report = subprocess.check_output(["tc", "-s", "qdisc", "show", "dev", "lo"], text=True)
    return int(report.partition("Sent ")[2].split()[0])


def time_packets(delays, stopping):
    """Note how long a small packet, such as a move, waits in the line's queue."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        while not stopping.wait(0.5):
            sent = time.monotonic()
            probe.sendto(b"move", probe.getsockname())
            probe.recv(4)
            delays.append(time.monotonic() - sent)


def report_waits(when, delays):
    print(f"A small packet's wait {when}: median {median(delays):.2f} s, longest {max(delays):.2f} s")
    delays.clear()


def main(site):
    for command in SHAPING:
        subprocess.run(command.split(), check=True)
    with ExitStack() as stack:
        command = [*COMMAND, "serve", "--site", site]
        server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        stack.callback(server.kill)
        server.stdout.readline()
        context = new_context(stack.enter_context(chromium()), phone=True)
        context.set_default_timeout(PATIENCE_MS)
        delays, stopping = [], Event()
        Thread(target=time_packets, args=[delays, stopping], daemon=True).start()
        began = time.monotonic()
        tab = BrowserTab(context, f"http://{PLAIN_HOST}:7437/")
        print(f"First picture: {time.monotonic() - began:.0f} s, {bytes_carried() / 1e6:.1f} MB")
        report_waits("until then", delays)
        before = 0
        while bytes_carried() - before > QUIET_BYTES:  # The sounds are fetched after the first picture.
            before = bytes_carried()
            tab.page.wait_for_timeout(QUIET_MS)
        report_waits("while the sounds come", delays)
        stopping.set()
        before = bytes_carried()
        tab.reload()
        tab.page.wait_for_timeout(QUIET_MS)
        print(f"A reload: {(bytes_carried() - before) / 1e3:.1f} kB")


if __name__ == "__main__":
    if [name for _, name in socket.if_nameindex() if name not in ("lo", "sit0", "tunl0", "ip6tnl0")]:
        sys.exit("this is to be run in a new network namespace")
    main(sys.argv[1])
