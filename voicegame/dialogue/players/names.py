"""A child's name: picked from a list by voice, or typed, heard and respelled by an adult."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf

from voicegame.dialogue.asking.confirming import yes_or_no
from voicegame.dialogue.asking.guesses import is_sure, place_grammar
from voicegame.dialogue.asking.leaving import UNDO, Leaving
from voicegame.dialogue.asking.picking import BACK, pick
from voicegame.dialogue.asking.request import Request
from voicegame.dialogue.effects import Line, Option, Question
from voicegame.dialogue.signs import about_children
from voicegame.dialogue.talk import Script, Talk
from voicegame.language import templates
from voicegame.language.grammar import Decision, Grammar, Intent
from voicegame.language.intents import is_remark
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.language.matching.normalising import split_words, without_accents
from voicegame.language.matching.phrasebook import phrasebook
from voicegame.language.matching.remarks import is_everyday
from voicegame.language.matching.understanding import understand
from voicegame.language.questions import command_grammar
from voicegame.problem import ProblemError
from voicegame.storage.profiles import Profile, checked_name, name_key, name_term

_NAMES_LISTENED_FOR = 40
_NAMES_OFFERED = 3
_MOST_WORDS = 4


def told_apart(children: Sequence[Profile]) -> list[Profile]:
    """Children who would be called alike are called by their whole names, or else numbered."""
    uses, seen, called = Counter(map(_as_called, children)), Counter[str](), []
    for child in children:
        whole = child if uses[_as_called(child)] == 1 else _by_whole_name(child)
        seen[key := name_key(whole.words.written)] += 1
        if seen[key] > 1:
            spoken = whole.spoken and f"{whole.spoken} {seen[key]}"
            whole = replace(whole, nickname=f"{whole.nickname} {seen[key]}", spoken=spoken)
        called.append(whole)
    return called


def _by_whole_name(child: Profile) -> Profile:
    spoken = child.spoken and f"{child.spoken} {child.surname}".strip()
    return replace(child, nickname=child.name, spoken=spoken)


def _as_called(child: Profile) -> str:
    """Without what cannot be heard: Zoë is Zoe, Sarah is Sara, and Lilly is Lili."""
    plain = without_accents(name_key(child.words.written)).replace("y", "i")
    return re.sub(r"(?<![cps])h|(\w)(?=\1)", "", plain)


def candidates(talk: Talk, seated: Sequence[Profile] = ()) -> dict[str, Profile]:
    """By name: the class in use, the other children, then the animals. Nobody who has left.

    Among equals, those who played lately come first. A pupil's first name is theirs, and a
    namesake outside the class goes by their whole name.
    """
    roster = talk.roster
    present = {child.id for child in roster.present}
    # In the order of their records, so that "Ida 2" is the same child every day.
    everyone = [child for child in roster.children if child.id in present]
    for name, picture in talk.locale.table("menu")["animals"].items():
        if not roster.matching(name):
            everyone.append(replace(roster.newcomer(name), picture=picture))
    pupils = {child.id for child in roster.pupils}
    # A child who is in no class and has no surname has no other name to go by.
    first = pupils | {child.id for child in roster.unenrolled if not child.surname}
    sounds = {_as_called(child) for child in everyone if child.id in first}
    others = (child for child in everyone if child.id not in first)
    rest = [_by_whole_name(child) if _as_called(child) in sounds else child for child in others]
    called = told_apart([child for child in everyone if child.id in first])
    called += [child for child in told_apart(rest) if _as_called(child) not in sounds]
    lately = {child: place for place, child in enumerate(roster.recent)}
    called.sort(key=lambda child: (child.id not in pupils, lately.get(child.id, inf)))
    taken = {child.id for child in seated}
    return {child.words.written: child for child in called if child.id not in taken}


def within_earshot(locale: Locale, children: Sequence[Profile], first: int = 0) -> list[Profile]:
    """As many names as a recogniser can tell apart, from the first that is offered."""
    near = {child.id for child in [*children[first:], *children[:first]][:_NAMES_LISTENED_FOR]}
    return [c for c in children if c.id in near or c.name in locale.table("menu")["animals"]]


def name_options(children: Sequence[Profile]) -> tuple[Option, ...]:
    return tuple(
        Option(Intent.of("name", name=c.words.written), c.words, c.picture) for c in children
    )


def name_grammar(locale: Locale, children: Sequence[Profile], *others: str) -> Grammar:
    return locale.grammar(["name", *others], name=[name_term(child.words) for child in children])


def ask_name(talk: Talk, seated: Sequence[Profile], message: str, **values: int) -> Script[Profile]:
    """A child who is not seated yet. The message is given a few `names` to offer at a time.

    It goes back for "nobody", and for "just me" where several children were expected.
    """
    free = candidates(talk, seated)
    children, first = list(free.values()), 0
    is_optional = "place" not in values
    others = [*["nobody"] * is_optional, *["alone"] * bool(values.get("place")), "other-names"]
    while True:
        heard = within_earshot(talk.locale, children, first)
        grammar = name_grammar(talk.locale, heard, "me", *others)
        question = Question(name_options(heard), grammar, free_text=True)
        offered = name_options((children[first:] + children[:first])[:_NAMES_OFFERED])
        names = talk.locale.join((option.label for option in offered), "list-or")
        request = Request(
            [talk.line(message, names=names, **values)],
            question,
            help=[talk.line("players-help")],
            listed=[option.intent for option in offered],
            read=name_reader(talk.locale, question),
        )
        intent = (yield from pick(talk, request, ["rename"])).intent
        if intent.name in ("nobody", "alone"):
            raise Leaving(Intent("restart") if intent.name == "alone" else UNDO)
        if intent.name == "other-names":
            first = (first + _NAMES_OFFERED) % max(len(children), 1)
        elif intent.name == "rename":
            yield talk.line("players-not-by-ear")
        elif (typed := intent.get("text")) is None:
            return free[intent.get("name") or next(iter(free))]
        elif child := (yield from typed_child(talk, typed, seated)):
            return child


def typed_child(talk: Talk, typed: str, seated: Sequence[Profile]) -> Script[Profile | None]:
    """None if the name will not do, or if the adult went back to type it again."""
    try:
        while True:
            child = talk.roster.adding(seated).called(checked_name(typed))
            if child.id in (each.id for each in seated):
                raise ProblemError("name-twice", name=child.words.written)
            heard = child if talk.roster.get(child.id) else (yield from _respelled(talk, child))
            if isinstance(heard, Profile):
                return heard
            typed = heard
    except ProblemError as problem:
        yield talk.line(problem.message, **problem.values)
    except Leaving as leaving:
        leaving.only(*BACK)
        yield talk.line("undone")
    return None


def _respelled(talk: Talk, child: Profile) -> Script[Profile | str]:
    """Let the adult hear a new name, and respell it until the voice says it well.

    Gives text instead if they type the name afresh.
    """
    keep = talk.option("keep-name", "👍")
    respelling = Question((keep,), talk.locale.grammar(["keep-name"]), free_text=True)
    while True:
        prompt = talk.line("players-said-well", player=child.words)
        verdict = yield from _type_or_pick(talk, prompt, yes_or_no(talk, about_children([child])))
        if verdict.name != "no":
            return verdict.get("text") or child
        typed = (yield from _type_or_pick(talk, talk.line("players-respell"), respelling)).get(
            "text"
        )
        if typed is None:
            return child
        try:
            child = replace(child, spoken=checked_name(typed))
        except ProblemError as problem:
            yield talk.line(problem.message, **problem.values)


def _type_or_pick(talk: Talk, prompt: Line, question: Question) -> Script[Intent]:
    request = Request([prompt], question, read=name_reader(talk.locale, question))
    return (yield from pick(talk, request)).intent


def name_reader(
    locale: Locale, question: Question, *, introduced: bool = False
) -> Callable[[str], Intent | None]:
    """Takes typed text for a name, letter for letter ("Leo" is not "Léa"), unless it is a sentence.

    With `introduced`, it takes only a name that follows words such as "my name is".
    """
    phrases = tuple(t for t in question.grammar.templates if not any(t.slots))
    grammar = Grammar(locale.code, phrases) | place_grammar(locale, _NAMES_OFFERED)
    grammar |= locale.grammar(["yes", "no"]) | command_grammar(locale)

    def read(text: str) -> Intent | None:
        text = " ".join(text.split()).rstrip("! ")
        for option in question.options:
            if text.casefold() in (option.label.written.casefold(), option.utterance.casefold()):
                return option.intent
        if _picks_a_known_name(text, question.grammar, locale):
            return None
        name = _after_introduction(locale, text)
        if not text or (introduced and not name) or _is_talk(text, name, grammar, locale):
            return None
        return Intent.of("text", text=name or text)

    return read


def _picks_a_known_name(text: str, grammar: Grammar, locale: Locale) -> bool:
    """As "I pick Fox" does. "Fox M" is another child."""
    guess = understand(text, grammar)
    if guess.decision is not Decision.ACCEPT or not (name := guess.best.get("name")):
        return False
    said, own = (without_accents(" ".join(split_words(each, locale))) for each in (text, name))
    return said != own and f" {own} " in f" {said} " and len(said.split()[-1]) > 1


def _is_talk(text: str, name: str | None, grammar: Grammar, locale: Locale) -> bool:
    """Both "Will" and "I'm Will" give a name. "Stop", "I'm hungry" and "I don't know" do not."""
    words, guess = split_words(name or text, locale), understand(text, grammar)
    commands = phrasebook(grammar, locale).words
    if (name or text).istitle() and len(words) <= _MOST_WORDS:
        # Hope Brown is made of everyday words, and only a command outweighs her capitals.
        is_plain = {without_accents(word) for word in words} <= commands
        return is_plain and is_sure(guess) and not is_remark(guess) and not name
    is_understood = is_sure(guess) and not (name and guess.best.name in ("rename", "story", "no"))
    everyday = sum(is_everyday((word,), locale) for word in words)
    if len(words) == 1:
        return is_understood and bool(everyday or without_accents(words[0]) in commands)
    is_a_sentence = any(is_everyday(words, load_locale(code)) for code in languages())
    is_mostly_talk = is_understood and 2 * everyday > len(words)
    return bool(words) and (is_mostly_talk or is_a_sentence or len(words) > _MOST_WORDS)


def _after_introduction(locale: Locale, text: str) -> str | None:
    patterns = locale.table("menu")["introductions"]
    openings = {split_words(each, locale) for p in patterns for each in templates.expand(p)}
    words = text.split()
    for cut in range(len(words) - 1, 0, -1):
        if split_words(" ".join(words[:cut]), locale) in openings:
            return " ".join(words[cut:]).strip(" .")
    return None
