"""The spoken menu: the language, a saved game, the players, then one game after another."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from voicegame.dialogue.asking import Request, agree, ask
from voicegame.dialogue.effects import Line, Option, Question
from voicegame.dialogue.hosts.registry import HOSTS
from voicegame.dialogue.match import new_game, resumed_game
from voicegame.dialogue.players import (
    choose_children,
    remember_players,
    seat_players,
    with_profiles,
)
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.talk import Script, Talk
from voicegame.games.base import Level
from voicegame.language.deck import Deck
from voicegame.language.grammar import Grammar, Intent, Term
from voicegame.language.locale import languages, load_locale
from voicegame.language.spoken_text import Words
from voicegame.problem import ProblemError
from voicegame.storage.profiles import Profile
from voicegame.storage.saves import SavedGame, Setup

_OFFERED_AT_ONCE = 2
_LETTERS = "letters"


@dataclass(frozen=True)
class Plan:
    """What the command line has settled. The rest is asked for."""

    built_in_deck: Callable[[str], Deck]
    children: Sequence[Profile] = ()
    friends: int | None = None
    level: Level = Level.GENTLE
    seed: int = 0
    options: Mapping[str, bool | int] = field(default_factory=dict)
    """Of any game, by name."""
    deck: Deck | None = None
    hints: bool = False
    secret: bool = False

    def setup(self, talk: Talk, game: str) -> Setup:
        """A lone child gets one computer friend unless told otherwise."""
        friends = int(len(self.children) < 2) if self.friends is None else self.friends
        players = seat_players(talk.locale, self.children, friends, self.level)
        deck_use = HOSTS[game].deck_use
        deck = None if deck_use == "never" else self.deck
        if deck is None and deck_use == "always":
            deck = self.built_in_deck(talk.locale.code)
        language, options = talk.locale.code, dict(self.options)
        return Setup(game, language, players, self.seed, options, deck, self.hints, self.secret)


@dataclass(frozen=True)
class MenuExtras:
    """What the menu can offer besides new games."""

    saved: SavedGame | None
    decks: Mapping[str, Callable[[str], Deck]]
    """By name. Each is read, for a language, only once it is chosen."""
    practise: Callable[[Talk, Profile], Script[None]]


def one_game(talk: Talk, plan: Plan, game: str) -> Script[None]:
    """`voicegame play`. With the players known, a game that cannot be dealt fails at once."""
    ready = new_game(talk, plan.setup(talk, game)) if plan.children else None

    def script() -> Script[None]:
        if ready is None:
            yield _lobby(talk)
            children = yield from choose_children(talk)
            yield from new_game(talk, replace(plan, children=children).setup(talk, game))
        else:
            yield from remember_players(talk, plan.children)
            yield from ready

    return script()


def menu(talk: Talk, plan: Plan, extras: MenuExtras, *, ask_language: bool) -> Script[None]:
    yield _lobby(talk)
    if ask_language:
        yield from _choose_language(talk)
    else:
        yield talk.remember(language=talk.locale.code)
    yield talk.line("menu-hello")
    saved = extras.saved
    if saved and (
        yield from agree(talk, talk.line("menu-resume", game=_title(talk, saved.setup.game)))
    ):
        yield from resumed_game(talk, saved)
        setup = with_profiles(talk.roster, saved.setup)
        yield from _rematches(talk, setup)
        plan = replace(plan, children=talk.roster.those(each.child for each in setup.players))
        if not (yield from agree(talk, talk.line("menu-another"))):
            yield talk.line("goodbye")
            return
    if plan.children:
        yield from remember_players(talk, plan.children)
    else:
        plan = replace(plan, children=(yield from choose_children(talk)))
    while True:
        played = yield from _activity(talk, plan, extras)
        if played and not (yield from agree(talk, talk.line("menu-another"))):
            break
        plan = replace(plan, seed=_next_seed(talk))
    yield talk.line("goodbye")


def _activity(talk: Talk, plan: Plan, extras: MenuExtras) -> Script[bool]:
    """Choose something and do it. False if it could not be started."""
    yield _lobby(talk)
    game = yield from _choose_game(talk)
    if game == _LETTERS:
        for child in plan.children:
            yield from extras.practise(talk, child)
        return True
    try:
        if plan.deck is None and extras.decks and HOSTS[game].deck_use != "never":
            plan = replace(plan, deck=(yield from _choose_deck(talk, extras.decks)))
        if HOSTS[game].full_game_is_long and not plan.options.get("quick"):
            quick = yield from _wants_quick(talk)
            plan = replace(plan, options={**plan.options, "quick": quick})
        setup = plan.setup(talk, game)
        script = new_game(talk, setup)
    except ProblemError as problem:
        yield talk.line(problem.message, **problem.values)
        return False
    yield from script
    yield from _rematches(talk, setup)
    return True


def _rematches(talk: Talk, setup: Setup) -> Script[None]:
    while (yield from agree(talk, talk.line("menu-again"))):
        yield from new_game(talk, replace(setup, seed=_next_seed(talk)))


def _next_seed(talk: Talk) -> int:
    return talk.chance.randrange(2**32)


def _lobby(talk: Talk) -> Scene:
    return Scene(talk.locale.text("menu-title"))


def _title(talk: Talk, game: str) -> str:
    return talk.locale.text("menu-letters" if game == _LETTERS else f"{game}-title")


def _pick(
    talk: Talk, prompt: Sequence[Line], options: Sequence[Option], grammar: Grammar
) -> Script[Intent]:
    question = Question(tuple(options), grammar)
    request = Request(prompt, question, commands=["choose"], choose=lambda: options[0].intent)
    return (yield from ask(talk, request)).intent


def _choose_language(talk: Talk) -> Script[None]:
    """Each language invites in its own words, the likeliest first."""
    locales = [load_locale(code) for code in sorted(languages(), key=talk.locale.code.__ne__)]
    heard_as = {term.value: term.forms for term in talk.locale.terms("language")}
    names = {each.code: each.table("language")["name"] for each in locales}
    terms = [Term(code, (name, *heard_as.get(code, ()))) for code, name in names.items()]
    options = [
        Option(Intent.of("language", language=c), Words.plain(n), "💬") for c, n in names.items()
    ]
    prompt = [Line(each.words("menu-language"), language=each.code) for each in locales]
    intent = yield from _pick(
        talk, prompt, options, talk.locale.grammar(["language"], language=terms)
    )
    talk.locale = load_locale(intent.get("language") or talk.locale.code)
    yield talk.remember(language=talk.locale.code)
    yield _lobby(talk)


def _choose_game(talk: Talk) -> Script[str]:
    """All the games are listened for, but only a few are named at a time."""
    pictures = {name: host.picture for name, host in HOSTS.items()} | {_LETTERS: "✏️"}
    page = 0
    while True:
        said = {term.value: term.forms[0] for term in talk.locale.terms("game")}
        games = [
            Option(
                Intent.of("game", game=name),
                Words.plain(_title(talk, name)),
                picture,
                sentence=said[name],
            )
            for name, picture in pictures.items()
        ]
        first = page * _OFFERED_AT_ONCE % len(games)
        named = [option.sentence for option in games[first : first + _OFFERED_AT_ONCE]]
        offers = talk.locale.join([*named, talk.locale.phrase("more")], "list-or")
        terms = [term for term in talk.locale.terms("game") if term.value in pictures]
        intent = yield from _pick(
            talk,
            [talk.line("menu-more-games" if page else "menu-which-game", games=offers)],
            [*games, talk.option("other-language", "💬")],
            talk.locale.grammar(["game", "more", "other-language"], game=terms),
        )
        if game := intent.get("game"):
            return game
        if intent.name == "more":
            page += 1
        else:
            yield from _choose_language(talk)


def _choose_deck(talk: Talk, decks: Mapping[str, Callable[[str], Deck]]) -> Script[Deck | None]:
    options = [talk.option("usual-deck", "🃏")]
    options += [Option(Intent.of("deck", deck=name), Words.plain(name), "📒") for name in decks]
    grammar = talk.locale.grammar(
        ["usual-deck", "deck"], deck=[Term(name, (name,)) for name in decks]
    )
    names = talk.locale.join((option.utterance for option in options[:3]), "list-or")
    intent = yield from _pick(talk, [talk.line("menu-which-deck", decks=names)], options, grammar)
    name = intent.get("deck")
    return decks[name](talk.locale.code) if name else None


def _wants_quick(talk: Talk) -> Script[bool]:
    options = [talk.option("quick-game", "🐇"), talk.option("full-game", "🐘")]
    grammar = talk.locale.grammar(["quick-game", "full-game", "yes", "no"])
    intent = yield from _pick(talk, [talk.line("menu-length")], options, grammar)
    return intent.name in ("quick-game", "yes")
