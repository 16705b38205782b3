"""With the captions hidden, the pictures alone tell every move of every game."""

import pytest

from tests.support.page import dealt
from voicegame.decks import built_in_deck
from voicegame.dialogue.games import match
from voicegame.games import alphabet, battle, memory, riddles, universes, zassiette
from voicegame.games.characters import rank
from voicegame.language.characters import characters
from voicegame.language.locale import load_locale

pytestmark = pytest.mark.slow

BACK = "back"
PICTURES = {card.name: card.picture for card in built_in_deck("en").cards}
PICTURES |= {card: each.picture for card, each in characters(load_locale("en")).items()}

# Reads what an eye would: glyphs, where they stand, and which way the arrows point.
_WATCH = """() => {
    document.getElementById("bubble").style.visibility = "hidden";
    window.seen = [];
    const strip = document.getElementById("moment");
    new MutationObserver(() => {
        const cards = strip.querySelector(".cards");
        if (!cards) return;
        const left = (element) => element.getBoundingClientRect().left;
        const arrow = getComputedStyle(strip.querySelector(".arrow") ?? strip);
        const way = arrow.scale.startsWith("-") ? -1 : 1;
        const end = (side) => [...strip.querySelectorAll(".face, .place")].find(
            (each) => side * way * (left(each) - left(cards)) > 0)?.innerText ?? null;
        const faces = [...cards.querySelectorAll(".card")].map(
            (card) => card.querySelector(".picture").textContent || "back");
        seen.push([end(-1), faces, cards.querySelector(":scope > b")?.innerText ?? "", end(1)]);
    }).observe(strip, { childList: true });
}"""


def in_universes(event, saw, before, after):
    match event:
        case universes.Asked():
            yield event.asker, [event.card], "?", event.target
            yield event.target, [event.card], "" if event.given else "✕", event.asker
        case universes.Drew():
            yield "🥣", [saw.card if saw else BACK], "", event.seat
        case universes.Built():
            [cards] = (each.cards for each in after.universes if each.id == event.universe)
            yield event.seat, cards, "⭐", None


def in_alphabet(event, saw, before, after):
    match event:
        case alphabet.Laid():
            yield event.seat, [event.card], "", None
        case alphabet.Drew():
            yield "🎴", saw.cards if saw else [BACK], "", event.seat
        case alphabet.Passed():
            yield event.seat, [], "✋", None
        case alphabet.Called() | alphabet.Forgot():
            yield event.seat, ["✨"], "📣" if isinstance(event, alphabet.Called) else "✕", None


def in_battle(event, saw, before, after):
    match event:
        case battle.Turned():
            yield None, event.cards, "=" if len(set(event.cards)) == 1 else "", None
        case battle.Took() if event.count == len(before.table):
            yield None, sorted(before.table, key=rank), "⭐", event.seat


def in_memory(event, saw, before, after):
    turned = [after.cards[place - 1] for place in (before.face_up, after.seen[-1]) if place]
    match event:
        case memory.Flipped():
            yield event.seat, turned, "", None
        case memory.Matched():
            yield None, turned, "⭐", event.seat
        case memory.Missed():
            yield event.seat, turned, "✕", None


def in_zassiette(event, saw, before, after):
    match event:
        case zassiette.Took():
            yield event.giver, [saw.card], "", event.taker
        case zassiette.Paired():
            yield None, [event.card] * 2, "⭐", event.seat
        case zassiette.Lost():
            yield None, ["zassiette"], "😮", event.seat


def in_riddles(event, saw, before, after):
    match event:
        case riddles.Missed() if event.guess:
            yield event.seat, [event.guess], "✕", None
        case riddles.Solved():
            yield event.seat if event.found else None, [event.card], "✓" * event.found, None


@pytest.fixture
def moves(monkeypatch, truth):
    """What each event must look like: from whom, which cards, with which sign, and to whom."""
    expected, advance = [], match._Match._advance

    def spy(self, seat, move, step):
        looks = PICTURES | dict(enumerate(player.picture for player in self.host.players))
        known = [each for each in step.events if each.only_for in (None, *self.host.children)]
        for event, after in zip(known, [*known[1:], None], strict=True):
            saw = after if type(after).__name__ == "Saw" else None
            for source, cards, sign, target in truth(event, saw, self.state, step.state):
                source, target, *cards = (looks.get(x, x) for x in (source, target, *cards))
                expected.append([source, cards, sign, target])
        return advance(self, seat, move, step)

    monkeypatch.setattr(match._Match, "_advance", spy)
    return expected


@pytest.mark.parametrize(
    ("name", "answers", "truth", "signs"),
    [
        ("universes", 16, in_universes, {"?", "", "✕", "⭐"}),
        ("team", 4, in_universes, {"?", "", "✕"}),
        ("alphabet", 6, in_alphabet, {""}),
        ("battle", 4, in_battle, {"", "⭐"}),
        ("memory", 6, in_memory, {"", "✕", "⭐"}),
        ("zassiette", 5, in_zassiette, {"", "⭐", "😮"}),
        ("riddles", 8, in_riddles, {"✓", "✕"}),
    ],
)
def test_the_pictures_tell_every_move_in_order(host, visit, moves, name, answers, signs):
    player = visit(host(dealt(name, quick=name != "zassiette")))
    player.wait_for_question(skip=False)
    player.page.evaluate(_WATCH)
    # A friend who began may be waiting for the child's reply, its request already on show.
    moves.clear()
    for _ in range(answers):
        if not player.over:
            player.click(skip=False)
    seen = iter(player.page.evaluate("seen"))
    told = moves[1:] if moves[0][2] == "?" else moves
    assert [move for move in told if move not in seen] == []
    assert signs <= {sign for _, _, sign, _ in told}
