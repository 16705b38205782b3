"""What the menu offers besides games and practice: the story, and a visit to one's world."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from voicegame.dialogue.asking.confirming import yes_or_no
from voicegame.dialogue.asking.leaving import Leaving, stopping
from voicegame.dialogue.asking.picking import BACK, pick
from voicegame.dialogue.asking.request import Request
from voicegame.dialogue.effects import Option, Question
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.players.names import told_apart
from voicegame.dialogue.replies.friends import friend_line, friend_names
from voicegame.dialogue.replies.remarks import name_of
from voicegame.dialogue.scene import Tile
from voicegame.dialogue.signs import about
from voicegame.dialogue.stories.telling import Storyteller
from voicegame.dialogue.talk import Script, Talk
from voicegame.dialogue.world.letting_go import between_activities
from voicegame.dialogue.world.places import has_news
from voicegame.dialogue.world.visit import Visit
from voicegame.language.episodes import episodes
from voicegame.language.grammar import Intent
from voicegame.storage.profiles import Profile, name_term

STORY, WORLD = "story", "world"
OUTINGS = {STORY: "🧚", WORLD: "🗺️"}
"""Each with its picture."""

Letters = Callable[[Profile, str], Collection[str]]
"""The letters that a child has got right in practice, in a language."""

_MENU = Intent("other-game")


class Outings:
    """One for each sitting."""

    def __init__(self, talk: Talk, letters: Letters) -> None:
        self._talk = talk
        self._letters = letters
        self._teller = Storyteller(talk)
        self._taken: set[str] = set()
        self._mentioned: set[str | None] = set()

    def suggestion(self, children: Sequence[Profile]) -> str | None:
        """One that has something new, and that these children have not had in this sitting.

        Newcomers have come for the games, so they are offered those first.
        """
        talk = self._talk
        profiles = [p for child in children if (p := talk.roster.owner(child.id))]
        if not any(profile.games or profile.world.choices for profile in profiles):
            return None
        if STORY not in self._taken and self._teller.unheard(children):
            return STORY
        is_new = any(has_news(talk.locale, profile.world) for profile in profiles)
        return WORLD if is_new and WORLD not in self._taken else None

    def mention(self, children: Sequence[Profile]) -> str | None:
        """The suggestion, for the end of a game. To make it after every game would be to nag."""
        suggestion = self.suggestion(children)
        is_new = suggestion not in self._mentioned
        self._mentioned.add(suggestion)
        return suggestion if is_new else None

    def go(self, outing: str, children: Sequence[Profile]) -> Script[None]:
        """It always ends by raising Leaving, with what the children want next."""
        self._taken.add(outing)
        wish = _MENU
        if outing == STORY:
            wish = yield from self._story(children)
        else:
            with stopping(*BACK):
                child = yield from self._whose(children)
                letters = self._letters(child, self._talk.locale.code)
                yield from Visit(self._talk, self._teller, child, letters, children).run()
        raise Leaving(wish)

    def _story(self, children: Sequence[Profile]) -> Script[Intent]:
        """Afterwards the episode's friend offers a game. The next episode is never pressed."""
        talk = self._talk
        key = yield from self._teller.tell_next(children)
        episode = episodes(talk.locale)[key]
        friend, game = friend_names(talk.locale)[episode.friend], episode.game
        faces = talk.locale.table("menu")["friends"]
        while True:
            yield talk.line("story-the-end")
            yield from between_activities(talk)
            if game in HOSTS and len(children) > HOSTS[game].most_children():
                return _MENU
            question = yes_or_no(talk, about(Tile(friend, faces[friend]), _game_tile(talk, game)))
            grammar = question.grammar | talk.locale.grammar(["same-story", "game"])
            options = (*question.options, talk.option("same-story", "🔁"))
            request = Request(
                [friend_line(talk, friend, "story-invitation", game=name_of(talk, game))],
                replace(question, options=options, grammar=grammar),
                help=[talk.line("story-invitation-help")],
            )
            intent = (yield from pick(talk, request, BACK)).intent
            if intent.name == "yes":
                return Intent.of(_MENU.name, game=game, player=friend)
            if intent.name not in ("same-story", "restart"):
                return replace(intent, name=_MENU.name)
            yield from self._teller.tell(key, children)

    def _whose(self, children: Sequence[Profile]) -> Script[Profile]:
        talk, named = self._talk, told_apart(children)
        if len(named) == 1:
            return named[0]
        intents = [Intent.of("whose-world", owner=str(place)) for place in range(len(named))]
        options = (Option(i, c.words, c.picture) for i, c in zip(intents, named, strict=True))
        owners = [name_term(child.words, str(place)) for place, child in enumerate(named)]
        names = talk.locale.join((child.words for child in named), "list-or")
        request = Request(
            [talk.line("world-whose", players=names)],
            Question(tuple(options), talk.locale.grammar(["whose-world"], owner=owners)),
            listed=intents,
        )
        return named[int((yield from pick(talk, request)).intent.get("owner") or 0)]


def _game_tile(talk: Talk, game: str) -> Tile:
    picture = HOSTS[game].pictures_type.emblem if game in HOSTS else "✏️"
    return Tile(name_of(talk, game).written, picture)
