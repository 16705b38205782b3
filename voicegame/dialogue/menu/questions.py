"""The menu's questions: which language, which game, which cards, how long, and what next."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import cycle

from voicegame.dialogue.asking.confirming import yes_or_no
from voicegame.dialogue.asking.guesses import meant
from voicegame.dialogue.asking.leaving import Leaving, stopping
from voicegame.dialogue.asking.picking import BACK, pick
from voicegame.dialogue.asking.request import Request
from voicegame.dialogue.effects import Line, Option, Question
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.menu import real_cards
from voicegame.dialogue.menu.outings import OUTINGS
from voicegame.dialogue.replies.remarks import reply
from voicegame.dialogue.scene import Scene, Tile
from voicegame.dialogue.signs import about
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.deck import Deck
from voicegame.language.grammar import Grammar, Guess, Intent, Term
from voicegame.language.intents import CHANGES_OF_PLAYERS, WAYS_OUT
from voicegame.language.locale import languages, load_locale
from voicegame.language.spoken_text import Words

LETTERS = "letters"
PRACTICES = {LETTERS: "✏️", "reading": "📖", "braille": "⠃"}
"""What a child may ask to practise, with its picture."""

Decks = Mapping[str, Callable[[str], Deck]]
"""By name. Each is read, for a language, only once it is chosen."""

_OFFERED_AT_ONCE = 2
_DECKS_NAMED = 3
_BOOKS = "📕📗📘📙📒📓"


def lobby(talk: Talk) -> Scene:
    return Scene(talk.locale.text("menu-title"))


def title(talk: Talk, game: str) -> str:
    return talk.locale.text(f"menu-{game}" if game in PRACTICES else f"{game}-title")


def language(talk: Talk) -> Script[None]:
    """Each language invites in its own words, the likeliest first."""
    locales = [load_locale(code) for code in sorted(languages(), key=talk.locale.code.__ne__)]
    heard_as = {term.value: term.forms for term in talk.locale.terms("language")}
    terms, options = [], []
    for each in locales:
        name, flag = each.table("language")["name"], each.table("menu")["flag"]
        terms.append(Term(each.code, (name, *heard_as.get(each.code, ()))))
        options.append(Option(Intent.of("language", language=each.code), Words.plain(name), flag))
    prompt = [Line(each.words("menu-language"), language=each.code) for each in locales]
    question = Question(tuple(options), talk.locale.grammar(["language"], language=terms))
    with stopping(*BACK):
        intent = (yield from pick(talk, Request(prompt, question))).intent
        talk.locale = load_locale(intent.get("language") or talk.locale.code)
        yield talk.remember(language=talk.locale.code)
        yield lobby(talk)


def game(talk: Talk, after: str | None, children: int, suggested: str | None) -> Script[Intent]:
    """A game, or a wish to change the players, the friend or the language.

    All the games are listened for, but only a few are named at a time, from the next one on.
    A suggestion is named before them. Those that cannot seat so many children are not offered.
    """
    games = _game_options(talk, children)
    first = next((n + 1 for n, each in enumerate(games) if each.intent.get("game") == after), 0)
    in_turn = sorted(games[first:] + games[:first], key=lambda o: o.intent.get("game") != suggested)
    others = (talk.option("other-players", "🧒"), talk.option("other-language", "💬"))
    intents = ["nth-game", "last-game", "more", "list-games", "other-players", "other-language"]
    grammar = _game_grammar(talk) | talk.locale.grammar(
        [*intents, *CHANGES_OF_PLAYERS], ordinal=talk.locale.terms("ordinal")[:_OFFERED_AT_ONCE]
    )
    everything = talk.locale.join(option.sentence for option in games)
    first, message = 0, "menu-which-game"
    while True:
        named = [in_turn[(first + n) % len(games)] for n in range(_OFFERED_AT_ONCE)]
        offers = [*(option.sentence for option in named), talk.locale.phrase("more")]
        request = Request(
            [talk.line(message, games=talk.locale.join(offers, "list-or"))],
            Question((*games, *others), grammar),
            asides={
                "list-games": lambda _: [talk.line("menu-all-games", games=everything)],
                "about": lambda remark: _about(talk, remark),
                "rules": lambda remark: _about(talk, remark),
            },
            help=[talk.line("menu-help")],
            reread=lambda guess, _: _choosing_a_friend(talk, guess),
            choose=lambda: Intent("nth-game"),
        )
        intent = (yield from pick(talk, request, ["other-game", *CHANGES_OF_PLAYERS])).intent
        if intent.name == "nth-game":
            return named[int(intent.get("ordinal") or 1) - 1].intent
        if intent.name == "last-game":
            return named[-1].intent
        if intent.get("game") or intent.name not in ("more", "other-game"):
            return intent
        first, message = first + _OFFERED_AT_ONCE, "menu-more-games"


def _choosing_a_friend(talk: Talk, guess: Guess) -> Guess:
    """Here, "I want to play with the dragon" can be granted."""
    friend = guess.best.get("player") if meant(guess) == "teams" else None
    if friend not in talk.locale.table("menu")["friends"]:
        return guess
    return replace(guess, ranked=(Intent.of("friend", player=friend),))


def _game_options(talk: Talk, children: int) -> list[Option]:
    hosts = {name: host for name, host in HOSTS.items() if children <= host.most_children()}
    pictures = {name: host.pictures_type.emblem for name, host in hosts.items()} | PRACTICES
    if real_cards.games_for(children):
        pictures[real_cards.GAME] = real_cards.EMBLEM
    pictures |= OUTINGS
    said = {term.value: term.forms[0] for term in talk.locale.terms("game")}
    return [
        Option(
            Intent.of("game", game=name), Words.plain(title(talk, name)), picture, "", said[name]
        )
        for name, picture in pictures.items()
    ]


def _game_grammar(talk: Talk) -> Grammar:
    terms = [
        term
        for term in talk.locale.terms("game")
        if term.value in (*HOSTS, real_cards.GAME, *PRACTICES, *OUTINGS)
    ]
    return talk.locale.grammar(["game"], game=terms)


def _about(talk: Talk, remark: Intent) -> Script[None]:
    """Here, Zassiette is a game before it is a character."""
    if (thing := remark.get("thing") or remark.get("game")) in HOSTS:
        yield talk.line(f"menu-about-{thing}")
    elif remark.name == "rules":
        yield talk.line("menu-help")
    else:
        yield from reply(talk, remark)


def what_next(talk: Talk, suggested: str | None, *, direct: bool) -> Script[Intent]:
    """After a game: "yes" to play it again, a game by its name, or a way back to the menu."""
    again = about(Tile(talk.scene.title, talk.scene.picture))
    question, result, talk.result = yes_or_no(talk, again), talk.result, []
    grammar = question.grammar | talk.locale.grammar(["again", "more"]) | _game_grammar(talk)
    offers = [each for each in _game_options(talk, 1) if each.intent.get("game") == suggested]
    request = Request(
        [*(talk.line(f"menu-suggest-{suggested}") for _ in offers), talk.line("menu-again")],
        replace(question, options=(*question.options, *offers), grammar=grammar),
        help=[talk.line("menu-again-help")],
        asides={"score": lambda remark: result or reply(talk, remark)},
        choose=lambda: Intent("choose"),
    )
    answer = yield from pick(talk, request, ["undo", *WAYS_OUT])
    if answer.intent.name == "choose" and direct and answer.typed:
        # A script that answers `play` with nothing else gets the one game that it asked for.
        raise Leaving(Intent("goodbye"))
    return Intent("yes") if answer.intent.name in ("again", "choose") else answer.intent


def wants_to_finish(talk: Talk, game: str) -> Script[bool]:
    """Wanting a new one is a way to say no. To name another game raises Leaving."""
    kept = Tile(title(talk, game), HOSTS[game].pictures_type.emblem)
    question = yes_or_no(talk, about(kept, Tile(talk.locale.text("option-resume"), "🔖")))
    grammar = question.grammar | talk.locale.grammar(["resume", "finish-it", "new-one", "game"])
    prompt = talk.line("menu-resume", game=title(talk, game))
    request = Request([prompt], replace(question, grammar=grammar))
    intent = (yield from pick(talk, request, ["other-game", "restart"])).intent
    if (named := intent.get("game")) and named != game:
        raise Leaving(Intent.of("other-game", game=named))
    return bool(named) or intent.name in ("yes", "resume", "finish-it")


def deck(talk: Talk, decks: Decks) -> Script[Deck | None]:
    options = [talk.option("usual-deck", "🃏")]
    for name, book in zip(decks, cycle(_BOOKS)):
        options.append(Option(Intent.of("deck", deck=name), Words.plain(name), book))
    grammar = talk.locale.grammar(["usual-deck", "deck"], deck=[Term(n, (n,)) for n in decks])
    names = talk.locale.join((option.utterance for option in options[:_DECKS_NAMED]), "list-or")
    question = Question(tuple(options), grammar)
    chosen = yield from _pick_listed(talk, talk.line("menu-which-deck", decks=names), question)
    return decks[name](talk.locale.code) if (name := chosen.get("deck") or "") else None


def wants_quick(talk: Talk) -> Script[bool]:
    options = (talk.option("quick-game", "🐇"), talk.option("full-game", "🐘"))
    question = Question(options, talk.locale.grammar(["quick-game", "full-game", "yes", "no"]))
    intent = yield from _pick_listed(talk, talk.line("menu-length"), question)
    return intent.name in ("quick-game", "yes")


def _pick_listed(talk: Talk, prompt: Line, question: Question) -> Script[Intent]:
    listed = [option.intent for option in question.options[:_DECKS_NAMED]]
    return (yield from pick(talk, Request([prompt], question, listed=listed))).intent
