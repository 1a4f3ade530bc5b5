"""Sound effects and music, at the player's volumes."""

from parlour.store.settings.values import VOLUMES, Settings
from parlour.ui.platform import Speaker
from parlour.ui.toolkit.music import Mood, Music

SHORTEST_GAP = 0.045  # seconds between two plays of one sound: any closer and they buzz
FAINTEST = 1 / 128  # The desktop's mixer rounds a smaller gain down to silence.

# The music is quieter while one of these plays.
BIG_EFFECTS = {
    *("war", "war-won", "victory", "game-over", "solved", "new-best", "rung-beaten", "speed-up"),
    *("clear-4", "clear-5", "clear-6", "clear-7", "clear-8"),
}


class Sound:
    """The program's voice: effects by name, and music by mood."""

    def __init__(self, settings: Settings, speaker: Speaker) -> None:
        self.window_hidden = False  # While it is, only a `call` is heard.
        self._settings = settings
        self._speaker = speaker
        self._music = Music(speaker)
        self._now = 0.0
        self._last_played: dict[tuple[str, float], float] = {}

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._now += seconds
        self._music.update(seconds, 0 if self.window_hidden else self._gain(self._settings.music_volume))

    def follow(self, mood: Mood) -> None:
        """Let the music fade to a mood."""
        self._music.mood = mood

    def play(self, name: str, pan: float = 0.0) -> None:
        """Start an effect. `pan` runs from -1 on the left to 1 on the right."""
        if not self.window_hidden:
            self.call(name, pan)

    def call(self, name: str, pan: float = 0.0) -> None:
        """Start an effect even if the window is hidden, to bring the player back."""
        gain = self._gain(self._settings.volume)
        too_soon = self._now - self._last_played.get((name, pan), -SHORTEST_GAP) < SHORTEST_GAP
        if not gain or too_soon:
            return
        if seconds := self._speaker.play(name, gain, pan):
            self._last_played[name, pan] = self._now
        if name in BIG_EFFECTS:
            self._music.duck(seconds)

    def hush(self) -> None:
        """Cut short whatever is playing."""
        self._music.stop()
        self._speaker.stop_effects()

    def _gain(self, volume: int) -> float:
        """The factor for a volume setting. It is squared, so that the setting's steps sound even."""
        if self._settings.muted or not volume:
            return 0
        return max(FAINTEST, (volume / VOLUMES[-1]) ** 2)
