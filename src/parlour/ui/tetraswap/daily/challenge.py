"""A game that is passed between friends: sending one, and the dialog in which one arrives."""

from collections.abc import Callable, Hashable
from functools import partial

from msgspec.structs import replace
from typing_extensions import override

from parlour.language import listed, tr, tr_count, translatable
from parlour.store.games.library import GameLibrary
from parlour.tetraswap.modes import ruleset_of
from parlour.tetraswap.players import HUMAN
from parlour.tetraswap.replay.playback import COMMANDS_PER_FRAME, Playback
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.review.survey import GameSurvey
from parlour.tetraswap.search.incremental import finished
from parlour.ui.destinations import Contest, race
from parlour.ui.tetraswap.daily.medals import medal_name, medal_shelf, streak_words
from parlour.ui.tetraswap.names import YOU, is_vague, match_name, rival_name, seat_names
from parlour.ui.tetraswap.results import race_outcome
from parlour.ui.toolkit.dates import daily_date
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import Navigator, Screen, Sheet
from parlour.ui.toolkit.sending import hand_over_file, send_link
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Grid, Text, Widget
from parlour.words import clean_name

TICKS_PER_FRAME = 400  # A blitz is played through in a third of a second.
GAMES_SEARCHED = 30  # The player's own attempt at a challenge is looked for among so many of their latest.
MEDAL_EMOJI = {"bronze": "🥉", "silver": "🥈", "gold": "🥇"}
CHAIN_EMOJI = "⬛🟦🟩🟨🟥"  # by the number of links
EMOJI_PARTS = 12
SAME_GAME = translatable("Same board, same pairs. Can you do better?")


def can_be_raced(recording: Recording) -> bool:
    """Whether a recording is of a whole game against the clock."""
    return recording.result.finished and ruleset_of(recording.setup).time_limit is not None


def send_game(screen: Screen, recording: Recording) -> None:
    """Give the player a line with a game's day, names, score and medal, and the link that holds the game."""
    services, setup = screen.services, recording.setup
    export = partial(services.data.export, recording)
    is_own = setup.players == (HUMAN,) and not recording.names
    if is_own:
        recording = replace(recording, names=(clean_name(services.settings.name),))
    words = (
        tr("Tetraswap's daily game of {date}", date=daily_date(setup.daily))
        if setup.daily
        else f"{tr('Tetraswap')}, {match_name(setup)}"
    )
    if not all(map(is_vague, recording.names)):  # The link holds no name that the line does not show.
        # Translators: the names cannot be declined, so they may go in brackets.
        words = tr("{game}, played by {names}", game=words, names=listed(seat_names(recording)))
    if len(setup.players) == 1:
        score, medals = recording.result.tallies[0].score, services.data.medals.of(setup.daily or "")
        medal = medals and medals.earned(score)
        words = _with_score(words, score)
        words += f", {medal_name(medal)} {MEDAL_EMOJI[medal.metal]}" if medal else ""
    words += "."
    if is_own and setup.daily == services.today().daily:
        days = streak_words(services)
        words += f" 🔥 {days}" if days else ""
    if can_be_raced(recording):
        words += f"\n{game_in_emoji(recording)}\n" + tr("Race me:")
    else:
        words += " " + tr("Watch it:")
    send_link(screen, recording, words, export)


def game_in_emoji(recording: Recording) -> str:
    """A square for each part of a game, whose colour tells the longest chain that began in it."""
    survey = GameSurvey(recording, seat=0)
    finished(survey.watch())
    longest = [0] * EMOJI_PARTS
    for chain in survey.chains:
        part = min(chain.tick * EMOJI_PARTS // recording.result.ticks, EMOJI_PARTS - 1)
        longest[part] = max(longest[part], chain.links)
    return "".join(CHAIN_EMOJI[min(links, len(CHAIN_EMOJI) - 1)] for links in longest)


def ways_to_send(screen: Screen, game: Callable[[], Recording]) -> list[Button]:
    """The buttons that pass a game on. They ask for the `game` only when they are pressed."""
    services = screen.services
    return [
        Button(tr("Send its link"), lambda: send_game(screen, game())),
        Button(tr("Save as a file"), lambda: hand_over_file(services, partial(services.data.export, game()))),
    ]


class ChallengeDialog(Screen):
    """The offer to race a recording or to watch it. `start` begins the race.

    Anybody can write any score into a recording. So the dialog first plays the commands through, and shows
    the score that they reach.
    """

    overlay = True

    def __init__(
        self,
        navigator: Navigator,
        services: Services,
        recording: Recording,
        start: Callable[[Contest], object],
    ) -> None:
        super().__init__(navigator, services)
        self._playback = Playback(recording)
        self._setup = recording.setup
        self._start = start
        self._own_best: int | None = None  # the player's, if they have played this very game
        self._is_own = False  # True if the recording is one of the player's own attempts
        services.data.fetch(partial(_own_attempts, services.data.games, recording), self._show_own_attempts)
        services.data.medals.ask_for(filter(None, [recording.setup.daily]))

    @property
    @override
    def state(self) -> Hashable:
        return self._playback.ended

    @override
    def compose(self) -> Widget:
        recording, checked = self._game, self._playback.ended
        score = recording.result.tallies[0].score if checked else 0
        medals = self.services.data.medals.of(self._setup.daily or "")
        raceable = can_be_raced(recording)
        buttons = (
            Button(tr("Race it"), self._race, "play", strong=True, enabled=raceable, autofocus=raceable),
            Button(tr("Watch it"), self._watch, enabled=checked),
            Button(tr("Not now"), self.back),
        )
        return Sheet(
            match_name(self._setup),
            Text(self._standing if checked else tr("Counting…"), theme.HEADING, theme.ACCENT, "centre"),
            Text(self._comparison(recording) if checked else tr(SAME_GAME), colour=theme.DIM, align="centre"),
            medal_shelf(medals, score) if medals else None,
            Grid(*buttons, across=len(buttons) if self.navigator.area.low else 1),
        )

    @override
    def update(self, seconds: float) -> bool:
        if self._playback.ended:
            return False
        self._playback.seek(self._playback.match.ticks + TICKS_PER_FRAME, COMMANDS_PER_FRAME)
        if self._playback.ended:
            self.services.platform.announce(self._standing)
        return True

    @property
    def _game(self) -> Recording:
        """The recording as it really goes. The player's own loses the name that it was sent with."""
        return replace(self._playback.as_played, names=()) if self._is_own else self._playback.as_played

    @property
    def _standing(self) -> str:
        game = self._game
        return _with_score(tr(YOU) if self._is_own else rival_name(game), game.result.tallies[0].score)

    def _comparison(self, recording: Recording) -> str:
        if not recording.result.finished:
            return tr("This game stops before its time is up, so there is no race.")
        if self._is_own:
            return tr("This is your own game. A friend who opens its link can race it.")
        if self._own_best is None:
            return tr(SAME_GAME)
        return f"{_with_score(tr(YOU), self._own_best)}. {race_outcome(self._own_best, recording)}"

    def _show_own_attempts(self, attempts: tuple[int | None, bool]) -> None:
        self._own_best, self._is_own = attempts

    def _race(self) -> None:
        self.navigator.go_home()
        self._start(race(self._game, self.services.today()))

    def _watch(self) -> None:
        self.navigator.go_home()
        self.navigator.open(self._game)


def _with_score(name: str, score: int) -> str:
    return tr_count("{name}: {count} point", "{name}: {count} points", score, name=name)


def _own_attempts(games: GameLibrary, sent: Recording) -> tuple[int | None, bool]:
    """The player's best score with the same board and pairs, and whether they played the very game `sent`.

    This waits for the disk.
    """
    setup = sent.setup
    of_the_day = [
        line.key
        for table, lines in games.overview.scores.items()
        if table.day == setup.daily
        for line in lines
    ]
    latest = [game for _, _, game in games.played(GAMES_SEARCHED)]
    candidates = *latest, *map(games.recording, of_the_day)
    attempts = [
        game
        for game in filter(None, candidates)
        if (game.setup.mode, game.setup.seed, game.setup.board) == (setup.mode, setup.seed, setup.board)
    ]
    best = max((game.result.tallies[0].score for game in attempts), default=None)
    return best, any(game.entries == sent.entries for game in attempts)
