"""The spoken menu: the language, a saved game, the players, then one game after another."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from voicegame.decks import in_region, later_deck, whole_deck
from voicegame.dialogue.asking.leaving import Leaving
from voicegame.dialogue.asking.picking import BACK, first_this
from voicegame.dialogue.asking.repair import MENU
from voicegame.dialogue.games.coach import TOP_LEVEL
from voicegame.dialogue.games.match import new_game, resumed_game
from voicegame.dialogue.games.registry import HOSTS, LATER_UNIVERSES, REAL_CARDS, REFEREES, host_of
from voicegame.dialogue.games.turns import friends_arrive, friends_in_turn
from voicegame.dialogue.menu import questions, real_cards
from voicegame.dialogue.menu.outings import OUTINGS, Letters, Outings
from voicegame.dialogue.menu.questions import LETTERS, PRACTICES, Decks
from voicegame.dialogue.players.choosing import (
    change_players,
    children_of,
    choose_children,
    remember_players,
    seat_players,
)
from voicegame.dialogue.replies.friends import friend_line
from voicegame.dialogue.talk import Audience, Script, Talk
from voicegame.dialogue.world.greeting import greet
from voicegame.dialogue.world.letting_go import between_activities
from voicegame.games.base import Level
from voicegame.language.deck import Deck
from voicegame.language.grammar import Intent
from voicegame.language.intents import CHANGES_OF_PLAYERS, WAYS_OUT
from voicegame.problem import ProblemError
from voicegame.storage.profiles import Profile
from voicegame.storage.saves import SavedGame, Setup


@dataclass(frozen=True)
class Plan:
    """What the command line has settled. The rest is asked for."""

    built_in_deck: Callable[[str], Deck]
    children: Sequence[Profile] = ()
    friends: int | None = None
    level: Level | None = None
    seed: int = 0
    options: Mapping[str, bool | int] = field(default_factory=dict)
    """Of any game, by name."""
    deck: Deck | None = None
    hints: bool = False
    secret: bool = False
    favourite: str = ""
    """The computer friend that a child has asked for."""
    in_turn: Sequence[str] = ()
    """The computer friends in the order in which they are seated otherwise."""

    def setup(self, talk: Talk, game: str) -> Setup:
        friends = self.friends
        if friends is None and self.options.get(REAL_CARDS) and game in REFEREES:
            friends = 0
        if friends is None:
            host, children = HOSTS[game], len(self.children)
            has_a_seat = bool(self.favourite) and children < host.most_children()
            friends = max(host.usual_friends(children), has_a_seat)
        level = self.level or Level.GENTLE
        players = seat_players(
            talk.locale, self.children, friends, level, self.favourite, *self.in_turn
        )
        deck_use = HOSTS[game].deck_use
        deck = None if deck_use == "never" else self.deck
        if deck is None and deck_use == "always":
            built_in = whole_deck if self.options.get("grows") else self.built_in_deck
            built_in = later_deck if self.options.get(LATER_UNIVERSES) else built_in
            deck = in_region(built_in(talk.locale.code), talk.locale)
        language, options = talk.locale.code, dict(self.options)
        return Setup(game, language, players, self.seed, options, deck, self.hints, self.secret)


@dataclass(frozen=True)
class MenuExtras:
    """What the menu can offer besides new games."""

    saved: SavedGame | None
    decks: Callable[[], Decks]
    """Those that there are just now."""
    practise: Callable[[Talk, Sequence[Profile], Deck | None, str], Script[None]]
    """Its last argument is one of PRACTICES."""
    letters: Letters = lambda child, language: ()


@dataclass(frozen=True)
class _Choice:
    """What is played, and played again on request."""

    game: str
    plan: Plan
    script: Script[None] | None = None
    """The first game, if it is dealt or saved already."""
    follows_the_child: bool = False


def one_game(talk: Talk, plan: Plan, game: str, extras: MenuExtras | None = None) -> Script[None]:
    """`voicegame play`. With extras, the menu lies behind it; without, it ends with the game.

    With the players known, a game that cannot be dealt fails at once.
    """
    ready = new_game(talk, plan.setup(talk, game)) if plan.children else None

    def script() -> Script[None]:
        seated, wanted = yield from _seated(talk, plan)
        if extras and wanted:
            return (yield from _Menu(talk, seated, extras).run(None, wanted))
        first = ready or new_game(talk, seated.setup(talk, game))
        if extras is None:
            yield from first
        else:
            yield from _Menu(talk, seated, extras).run(_Choice(game, seated, first), direct=True)

    return script()


def resume(talk: Talk, plan: Plan, saved: SavedGame, extras: MenuExtras) -> Script[None]:
    """`voicegame resume`."""
    room = _Menu(talk, plan, extras)
    return room.run(room.continuing(saved), direct=True)


def practice_first(
    talk: Talk, plan: Plan, script: Script[None], extras: MenuExtras
) -> Script[None]:
    """`voicegame letters`. It ends with the practice, unless a child asks for something else."""
    room = _Menu(talk, plan, extras)
    yield from greet(talk, plan.children, aloud=False)
    try:
        yield from script
    except Leaving as leaving:
        if leaving.wish.name in MENU.exits:
            raise
        if not plan.children:
            room.plan = replace(plan, children=talk.roster.those(talk.roster.last_players))
        yield from room.run(_Choice(LETTERS, room.plan), leaving.wish)


def menu(talk: Talk, plan: Plan, extras: MenuExtras, *, ask_language: bool) -> Script[None]:
    room, choice, wanted = _Menu(talk, plan, extras), None, None
    yield questions.lobby(talk)
    if ask_language:
        _, wanted = yield from first_this(talk, partial(questions.language, talk))
    else:
        yield talk.remember(language=talk.locale.code)
    yield talk.line("menu-hello")
    try:
        if extras.saved and (yield from questions.wants_to_finish(talk, extras.saved.setup.game)):
            choice = room.continuing(extras.saved)
    except Leaving as leaving:
        wanted = leaving.wish if leaving.only(*BACK, "other-game") == "other-game" else wanted
    if choice:
        return (yield from room.run(choice))
    room.plan, wish = yield from _seated(talk, plan)
    yield from room.run(None, wish or wanted)


def _seated(talk: Talk, plan: Plan) -> Script[tuple[Plan, Intent | None]]:
    """The plan with its children, and the game that they asked for meanwhile."""
    if plan.children:
        yield from remember_players(talk, plan.children)
        return plan, None
    yield questions.lobby(talk)
    children, wanted = yield from choose_children(talk)
    return replace(plan, children=children), wanted


class _Menu:
    """Goes from game to game. Only a goodbye gets out of it."""

    def __init__(self, talk: Talk, plan: Plan, extras: MenuExtras) -> None:
        self.talk = talk
        self.plan = plan
        self.extras = extras
        self._last_game: str | None = None
        self._outings = Outings(talk, extras.letters)
        talk.exits = WAYS_OUT
        if extras.saved:
            talk.unfinished.setdefault(extras.saved.setup.game, extras.saved)

    def run(
        self, choice: _Choice | None, wish: Intent | None = None, *, direct: bool = False
    ) -> Script[None]:
        """Play a choice or, given a wish, go on from it.

        Direct: the game did not begin in the menu, so to stop it is to say goodbye.
        """
        yield from greet(self.talk, self.plan.children, aloud=not direct)
        while True:
            if choice and wish is None:
                wish = yield from self._play(choice, direct=direct)
            if choice and wish and wish.name in ("yes", "restart"):
                choice = replace(choice, script=None)
            else:
                choice, direct = (yield from self._choose(wish)), False
            wish = None

    def continuing(self, saved: SavedGame) -> _Choice:
        """Its children become the menu's. Its hints may only have been a beginner's."""
        setup = saved.setup
        self.plan = replace(self.plan, children=children_of(self.talk.roster, setup))
        levels = [player.level for player in setup.players if player.level]
        plan = replace(
            self.plan,
            friends=len(levels),
            level=next(iter(levels), None),
            options=setup.options,
            deck=setup.deck,
            secret=setup.secret,
        )
        return _Choice(setup.game, plan, resumed_game(self.talk, saved))

    def _play(self, choice: _Choice, *, direct: bool) -> Script[Intent | None]:
        """One game, and what is wanted next."""
        talk, self._last_game = self.talk, choice.game
        try:
            yield from choice.script or self._start(choice)
        except ProblemError as problem:
            yield talk.line(problem.message, **problem.values)
            return None
        except Leaving as leaving:
            if leaving.wish.name == "goodbye" or (direct and leaving.wish.name in MENU.exits):
                raise
            return leaving.wish
        yield from between_activities(talk)
        suggested = None if direct else self._outings.mention(self.plan.children)
        return (yield from questions.what_next(talk, suggested, direct=direct))

    def _start(self, choice: _Choice) -> Script[None]:
        talk, game = self.talk, choice.game
        if game in OUTINGS:
            return (yield from self._outings.go(game, choice.plan.children))
        if game in PRACTICES:
            children, deck = choice.plan.children, choice.plan.deck
            return (yield from self.extras.practise(talk, children, deck, game))
        plan = replace(choice.plan, seed=talk.chance.randrange(2**32))
        if choice.follows_the_child:
            host = host_of(game, plan.options)(talk, plan.setup(talk, game))
            suited = {} if self.plan.options.get("quick") else host.suited_options()
            level = plan.level or (Level.CLEVER if host.coach.level >= TOP_LEVEL else None)
            plan = replace(plan, level=level, options={**suited, **plan.options})
            plan = replace(plan, in_turn=friends_in_turn(talk, [c.id for c in plan.children]))
        setup = plan.setup(talk, game)
        script = new_game(talk, setup)
        yield from friends_arrive(talk, setup) if choice.follows_the_child else ()
        yield from script

    def _choose(self, wish: Intent | None) -> Script[_Choice]:
        talk = self.talk
        talk.sit_down(None, Audience())
        yield from between_activities(talk)
        yield questions.lobby(talk)
        while True:
            try:
                if wish and (game := wish.get("game")):
                    if choice := (yield from self._settle(game, wish.get("player"))):
                        return choice
                elif wish:
                    yield from self._change(wish)
            except Leaving as leaving:
                if leaving.only(*BACK, "other-game") == "other-game" and leaving.wish.slots:
                    wish = leaving.wish
                    continue
            try:
                children = self.plan.children
                suggested = self._outings.suggestion(children)
                wish = yield from questions.game(talk, self._last_game, len(children), suggested)
            except Leaving as leaving:
                leaving.only(*BACK)
                self.plan, wish = yield from _seated(talk, replace(self.plan, children=()))

    def _change(self, wish: Intent) -> Script[None]:
        """Grant a wish for other players, another friend or another language."""
        talk = self.talk
        if wish.name in ("other-players", *CHANGES_OF_PLAYERS):
            children = yield from change_players(talk, self.plan.children, wish)
            self.plan = replace(self.plan, children=children)
        elif wish.name == "friend" and (friend := wish.get("player")):
            self.plan = replace(self.plan, favourite=friend)
            yield friend_line(talk, friend, "friend-chosen")
        elif wish.name == "other-language":
            yield from questions.language(talk)

    def _settle(self, game: str, friend: str | None) -> Script[_Choice | None]:
        """The questions that a game needs. None if its deck cannot be read."""
        talk, plan = self.talk, replace(self.plan, favourite=friend or self.plan.favourite)
        if game in OUTINGS:
            return _Choice(game, plan)
        if game == real_cards.GAME:
            if (refereed := (yield from real_cards.which_game(talk, len(plan.children)))) is None:
                return None
            game, plan = refereed, replace(plan, options={**plan.options, REAL_CARDS: True})
        kept = talk.unfinished.get(game)
        is_ours = kept and self._is_ours(kept.setup, plan)
        if kept and is_ours and (yield from questions.wants_to_finish(talk, game)):
            return self.continuing(kept)
        takes_a_deck = HOSTS[game].deck_use != "never" if game in HOSTS else game == LETTERS
        if plan.deck is None and takes_a_deck and (decks := self.extras.decks()):
            try:
                plan = replace(plan, deck=(yield from questions.deck(talk, decks)))
            except ProblemError as problem:
                yield talk.line(problem.message, **problem.values)
                return None
        if game in HOSTS and HOSTS[game].full_game_is_long and not plan.options.get("quick"):
            quick = yield from questions.wants_quick(talk)
            plan = replace(plan, options={**plan.options, "quick": quick})
        return _Choice(game, plan, follows_the_child=True)

    def _is_ours(self, setup: Setup, plan: Plan) -> bool:
        if host_of(setup.game, setup.options) is not host_of(setup.game, plan.options):
            return False
        seated = [player.child for player in setup.players if player.level is None]
        is_same = setup.language == self.talk.locale.code
        return is_same and seated == [child.id for child in self.plan.children]
