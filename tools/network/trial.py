"""A whole match between two bots over bad lines, all decided by a seed, and the checks on its outcome."""

from dataclasses import dataclass
from functools import partial
from random import Random

from parlour.net.protocol import Terms
from parlour.tetraswap.commands import Concession
from parlour.tetraswap.replay.playback import replay
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.replay.recording import Entry, Recording
from parlour.tetraswap.setup import LEVELS
from tools.network.guest import Guest
from tools.network.simulated import Line, SimulatedServer

FRAME = 1 / 60
BOTS = "novice", "easy", "normal"
LONGEST_ROUND_TRIP, MOST_JITTER, MOST_DRIFT = 0.5, 0.08, 0.01
MISHAPS_PER_SECOND = 1 / 40  # for each machine
MISHAP_SECONDS = 0.2, 0.5, 1, 1, 2, 2, 4, 7, 12
MISHAPS = "stall", "stall up", "stall down", "cut", "silent cut", "freeze"
HANG_SECONDS = 20 * 60


@dataclass
class Machine:
    """A guest, with its line and its own clock."""

    guest: Guest
    line: Line
    pace: float = 1
    frozen_until: float = 0


class Trial:
    """Two bots play one round, and a third visitor comes in late to watch."""

    def __init__(self, seed: int, level: int | None = None) -> None:
        self.mishaps = 0
        self._random = Random(seed)
        self._server = SimulatedServer()
        self._terms = Terms(level or self._random.choice(LEVELS), seed)
        self._machines = [self._arrive(), self._arrive()]

    def play(self) -> Recording:
        """Play to the end. Raises `AssertionError` for a hang, or for any difference between the sides."""
        watch_from = self._random.uniform(5, 30)
        while not all(machine.guest.session.finished for machine in self._machines):
            now = self._server.now
            assert now < HANG_SECONDS, "the match hangs"
            self._server.advance(FRAME)
            if now > watch_from and len(self._machines) == 2:
                self._machines.append(self._arrive())
            for machine in self._machines:
                self._run(machine, now)
        recording, *others = (machine.guest.session.round.recorder.recording() for machine in self._machines)
        assert all(other == recording for other in others), "the recordings differ"
        assert replay(recording).result == recording.result, "the recording does not verify"
        assert self._play_locally(recording) == recording, "the local match differs"
        return recording

    def _arrive(self) -> Machine:
        random = self._random
        line = Line(random.uniform(0, LONGEST_ROUND_TRIP), random.uniform(0, MOST_JITTER), random=random)
        guest = Guest(partial(self._server.dial, line), player=random.choice(BOTS), terms=self._terms)
        return Machine(guest, line, pace=1 + random.uniform(-MOST_DRIFT, MOST_DRIFT))

    def _run(self, machine: Machine, now: float) -> None:
        session, line = machine.guest.session, machine.line
        assert not session.ended, f"a session ended: {session.ended}"
        if session.round and session.connected and self._random.random() < MISHAPS_PER_SECOND * FRAME:
            self.mishaps += 1
            mishap, until = self._random.choice(MISHAPS), now + self._random.choice(MISHAP_SECONDS)
            if mishap in ("stall", "stall up"):
                line.up_stalled_until = until
            if mishap in ("stall", "stall down"):
                line.down_stalled_until = until
            if mishap in ("cut", "silent cut"):
                line.cut_until, line.cut_silently = until, mishap == "silent cut"
            if mishap == "freeze":
                machine.frozen_until = until
        if now >= machine.frozen_until:
            machine.guest.frame(FRAME * machine.pace)

    def _play_locally(self, recording: Recording) -> Recording:
        """The match on one machine, from the keys as the bots pressed them, and any forfeit."""
        given: dict[tuple[int, int], list[Entry]] = {}
        for entry in (entry for machine in self._machines for entry in machine.guest.given):
            given.setdefault(entry[:2], []).append(entry)
        given |= {entry[:2]: [entry] for entry in recording.entries if entry.command is Concession.FORFEIT}
        recorder = Recorder(recording.setup)
        while not recorder.match.over:
            for seat in 0, 1:
                for entry in given.get((recorder.match.ticks, seat), ()):
                    recorder.apply(seat, entry.command)
            recorder.match.tick()
        return recorder.recording()
