"""Replies to the remarks that need no knowledge of the game in progress."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from voicegame.dialogue.effects import Effect, Line, Pace, Volume
from voicegame.dialogue.replies.descriptions import (
    about_card,
    about_character,
    cry_of,
    cry_of_character,
)
from voicegame.dialogue.replies.friends import in_character
from voicegame.dialogue.talk import Talk
from voicegame.language.characters import characters
from voicegame.language.grammar import Intent
from voicegame.language.letters import can_spell, spelling
from voicegame.language.matching.remarks import UNKNOWN
from voicegame.language.spoken_text import Words

ADJUSTMENTS = {
    "slower": ("pace", -1),
    "faster": ("pace", 1),
    "quieter": ("volume", -1),
    "louder": ("volume", 1),
}
_SCALES = {"pace": range(-3, 5), "volume": range(-4, 4)}
_EXAMPLES = 3
_LONGEST_SPELLING = 20


def adjust(talk: Talk, way: str) -> Iterator[Effect]:
    """Change the pace or the volume by a step, and remember it."""
    setting, step = ADJUSTMENTS[way]
    steps = getattr(talk.settings, setting) + step
    if steps not in _SCALES[setting]:
        yield talk.line(f"{setting}-no-{way}")
        return
    yield talk.remember(**{setting: steps})
    yield Pace(steps) if setting == "pace" else Volume(steps)
    yield talk.line(f"{setting}-{way}")


def reply(talk: Talk, remark: Intent) -> Iterator[Effect]:
    """A sentence or two. A kind with no code of its own has the message "remark-KIND"."""
    friends = talk.locale.table("menu")["friends"]
    player = remark.get("player")
    match remark.name:
        case "about" | "self" if player and not remark.get("thing"):
            is_friend = player in friends and _is_not_a_child(talk, player)
            yield in_character(talk, player, "about") if is_friend else _about_child(talk, player)
        case "about" | "sound" | "spell":
            yield from _answer(talk, remark)
        case "spell-name" if children := talk.roster.those(talk.roster.last_players):
            yield _spelling(talk, children[0].words)
        case "cry" if card := remark.get("cry"):
            yield talk.line("remark-cry-of", card=card)
            yield from cry_of(talk, talk.topics.cards[card])
        case "foreign":
            yield talk.line("remark-foreign", card=remark.get("foreign") or "")
        case "teams" if player:
            is_elsewhere = player in friends and player not in talk.topics.players
            yield talk.line(
                "remark-other-friend" if is_elsewhere else "remark-together", player=player
            )
        case "disagree":
            yield _taking_turns(talk)
        case "played" if len(talk.roster.last_players) == 1:
            yield games_played(talk, talk.roster.last_players[0])
        case "sing":
            yield talk.line("remark-sing")
            for verse in talk.locale.table("practice")["verses"]:
                yield talk.line("remark-verse", letters=spelling(talk.locale, verse))
        case kind if f"remark-{kind}" in talk.locale.messages:
            yield talk.line(f"remark-{kind}")
        case _:
            yield talk.line("remark-not-now")


def games_played(talk: Talk, child: str) -> Line:
    profile = talk.roster.get(child)
    count = sum(record.played for record in profile.games.values()) if profile else 0
    wins = talk.locale.words("world-wins", count=sum(talk.world(child).won.values()))
    return talk.line("remark-played-count", count=count, wins=wins)


def keeping_it_secret(talk: Talk, message: str) -> dict[str, Callable[[Intent], Iterable[Effect]]]:
    """Asides for a question where "it" is the answer: they give a message in its place."""

    def answer(remark: Intent) -> Iterable[Effect]:
        return reply(talk, remark) if remark.slots else [talk.line(message)]

    return dict.fromkeys(("about", "sound"), answer)


def subject(talk: Talk, remark: Intent) -> str | None:
    """The thing that a remark names or, with "it", the last one that the game named."""
    if remark.get("thing") or remark.get(UNKNOWN):
        return remark.get("thing")
    known = (line for line in reversed(talk.lately) if talk.audience.may_know(line.only_for))
    return talk.topics.last_named(line.words.written for line in known)


def name_of(talk: Talk, thing: str) -> Words:
    if thing in talk.topics.cards or thing in talk.topics.universes:
        return Words.plain(thing)
    if character := characters(talk.locale).get(thing):
        return character.words
    terms = (*talk.locale.terms("word"), *talk.locale.terms("game"))
    return Words.plain(next(term.forms[0] for term in terms if term.value == thing))


def _taking_turns(talk: Talk) -> Line:
    """Lots settle who chooses first, since a computer is nobody's ally."""
    names = [player.words for player in talk.topics.players.values() if player.level is None]
    names = names or [child.words for child in talk.roster.those(talk.roster.last_players)]
    if len(names) < 2:
        return talk.line("remark-disagree")
    first, second = talk.chance.sample(names, 2)
    message = "remark-disagree-in-game" if talk.topics.game else "remark-disagree-lots"
    return talk.line(message, first=first, second=second)


def _is_not_a_child(talk: Talk, name: str) -> bool:
    return name not in talk.topics.players or talk.topics.players[name].level is not None


def _about_child(talk: Talk, name: str) -> Line:
    return talk.line("remark-about-child", player=talk.topics.players[name].words)


def _answer(talk: Talk, remark: Intent) -> Iterator[Effect]:
    if remark.name == "spell" and (player := remark.get("player")):
        yield _spelling(talk, Words.plain(player))
    elif (thing := subject(talk, remark)) is None:
        yield talk.line("remark-unknown-thing")
    elif remark.name == "spell":
        yield _spelling(talk, name_of(talk, thing))
    elif remark.name == "sound":
        cry = list(_cry(talk, thing))
        yield talk.line("remark-listen" if cry else "remark-no-sound", card=name_of(talk, thing))
        yield from cry
    else:
        yield from _description(talk, thing)
        # "It" is still this thing, whatever else its description has named.
        talk.lately.append(Line(name_of(talk, thing)))


def _description(talk: Talk, thing: str) -> Iterator[Effect]:
    topics = talk.topics
    if card := topics.cards.get(thing):
        yield from list(about_card(talk, card)) or [_belonging(talk, thing)]
        yield from _cry(talk, thing)
    elif universe := topics.universes.get(thing):
        cards = talk.locale.join(card.name for card in universe.cards[:_EXAMPLES])
        yield talk.line("remark-about-universe", universe=thing, cards=cards)
    elif thing in characters(talk.locale):
        yield from about_character(talk, thing)
        yield from _cry(talk, thing)
    else:
        is_word = f"word-{thing}" in talk.locale.messages
        yield talk.line(f"word-{thing}" if is_word else f"menu-about-{thing}")


def _belonging(talk: Talk, card: str) -> Line:
    """All that is known of a card with no description."""
    universes = reversed(talk.topics.universes.values())
    universe = next(u for u in universes if any(each.name == card for each in u.cards))
    return talk.line("remark-about-unknown", card=card, universe=universe.name)


def _cry(talk: Talk, thing: str) -> Iterator[Effect]:
    if card := talk.topics.cards.get(thing):
        yield from cry_of(talk, card)
    elif thing in characters(talk.locale):
        yield from cry_of_character(talk, thing)


def _spelling(talk: Talk, name: Words) -> Line:
    bare = talk.locale.inflect("bare", name.written)
    if len(bare) > _LONGEST_SPELLING or not can_spell(bare):
        return talk.line("remark-too-long")
    return talk.line("remark-spelling", name=name, letters=spelling(talk.locale, bare))
