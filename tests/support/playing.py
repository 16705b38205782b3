"""Holds a conversation as a front end would, with no device and no disk."""

import msgspec

from voicegame.decks import built_in_deck
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.effects import End, Line, Record, Store
from voicegame.dialogue.games.match import resumed_game
from voicegame.dialogue.inputs import Chosen, Heard, Silence, Typed
from voicegame.dialogue.menu.flow import MenuExtras, Plan, one_game
from voicegame.dialogue.talk import Talk
from voicegame.games.base import Level
from voicegame.language.deck import Card, Deck, Universe
from voicegame.language.grammar import Decision, Guess
from voicegame.language.locale import load_locale
from voicegame.language.spoken_text import Words
from voicegame.storage.profiles import Roster
from voicegame.storage.saves import Player, SavedGame, Setup
from voicegame.storage.settings import Settings


class Playing:
    """Each way of answering gives back the text that was said in reply."""

    def __init__(self, make_script, language="en", settings=None, roster=None):
        self.talk = Talk(load_locale(language), settings or Settings(), roster=roster)
        self.conversation = Conversation(self.talk, make_script(self.talk))
        self.effects = []
        self._take(self.conversation.start())

    def _take(self, effects):
        self.effects += effects
        self.said = " ".join(e.words.written for e in effects if isinstance(e, Line))
        return self.said

    @property
    def question(self):
        return self.conversation.question

    @property
    def over(self):
        return isinstance(self.effects[-1], End)

    @property
    def transcript(self):
        return "\n".join(line.words.written for line in self.all(Line))

    @property
    def saved(self):
        return [k.document for k in self.all(Store) if isinstance(k.document, SavedGame)][-1]

    def all(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)]

    def records(self, event):
        return [record.details for record in self.all(Record) if record.event == event]

    def give(self, given):
        return self._take(self.conversation.handle(given))

    def type(self, text):
        return self.give(Typed(self.question.id, text))

    def press(self, intent):
        return self.give(Chosen(self.question.id, intent))

    def say(self, *ranked, decision=Decision.ACCEPT):
        return self.give(Heard(self.question.id, Guess(decision, ranked)))

    def mumble(self, *ranked):
        return self.say(*ranked, decision=Decision.CONFIRM)

    def chatter(self):
        return self.say(decision=Decision.REJECT)

    def wait(self):
        return self.give(Silence(self.question.id))

    def finish(self, until=lambda playing: playing.over):
        for _ in range(3000):
            if until(self):
                return
            self.type(self.talk.locale.phrase("choose"))
        raise AssertionError("the game does not end")


SAM, EMMA, PIXEL = Player("Sam"), Player("Emma"), Player("Pixel", level=Level.GENTLE)


def resumed(name, state, players=(SAM, PIXEL), deck=None, hints=False, secret=False, **options):
    """A game in English that goes on from a state."""
    setup = Setup(name, "en", players, 0, options, deck, hints, secret)
    saved = SavedGame("test", setup, msgspec.to_builtins(state), 0)
    return Playing(lambda talk: resumed_game(talk, saved))


def profiles(*names):
    roster = Roster()
    for name in names:
        roster = roster.adding([roster.called(name)])
    return roster.children


def practise(talk, children, deck, wish="letters"):
    names = talk.locale.join(child.name for child in children).written
    yield Line(Words.plain(f"{wish.capitalize()} for {names}."))


def game(
    name="universes",
    language="en",
    children=("Sam",),
    friends=None,
    seed=1,
    hints=False,
    secret=False,
    has_menu=False,
    roster=None,
    deck=None,
    **options,
):
    plan = Plan(
        built_in_deck,
        profiles(*children),
        friends,
        Level.GENTLE,
        seed,
        options,
        deck and Deck("own", tuple(Universe(u, tuple(map(Card, deck[u]))) for u in deck)),
        hints,
        secret,
    )
    extras = MenuExtras(None, dict, practise) if has_menu else None
    return Playing(lambda talk: one_game(talk, plan, name, extras), language, roster=roster)
