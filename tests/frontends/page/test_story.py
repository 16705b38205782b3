"""With no captions and no sound, a child plays everything, and the pictures tell every move."""

from functools import partial

import pytest

from tests.support.page import PHONE, dealt
from tests.support.screens import practice, the_menu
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

# Reads what an eye would: pictures, where they stand, and which way the arrows point.
_WATCH = """() => {
    window.seen = [];
    const strip = document.getElementById("moment");
    new MutationObserver(() => {
        const cards = strip.querySelector(".cards");
        if (!cards) return;
        const arrow = strip.querySelector(".arrow");
        const order = getComputedStyle(cards.parentElement).flexDirection;
        const sense = order.endsWith("reverse") ? -1 : 1;
        const { a, b } = arrow ? new DOMMatrix(getComputedStyle(arrow).transform)
            : { a: sense * order.startsWith("row"), b: sense * order.startsWith("column") };
        const along = ({ offsetLeft, offsetTop }) => a * offsetLeft + b * offsetTop;
        const end = (side) => [...strip.querySelectorAll(".face, .place")].find(
            (each) => side * (along(each) - along(cards)) > 0)?.dataset.picture ?? null;
        const faces = [...cards.querySelectorAll(".card")].map(
            (card) => card.querySelector(".picture").dataset.picture || "back");
        const sign = cards.querySelector(".sign")?.dataset.picture ?? "";
        seen.push([end(-1), faces, sign, end(1)]);
    }).observe(strip, { childList: true });
}"""


def in_universes(event, saw, before, after):
    match event:
        case universes.Asked():
            yield event.asker, [event.card], "question", event.target
            yield event.target, [event.card], "" if event.given else "no", event.asker
        case universes.Drew():
            yield "drawing:bowl", [saw.card if saw else BACK], "", event.seat
        case universes.Built():
            [cards] = (each.cards for each in after.universes if each.id == event.universe)
            yield event.seat, cards, "⭐", None


def in_alphabet(event, saw, before, after):
    match event:
        case alphabet.Laid():
            yield event.seat, [event.card], "", None
        case alphabet.Drew():
            yield "drawing:pile", saw.cards if saw else [BACK], "", event.seat
        case alphabet.Passed():
            yield event.seat, [], "✋", None
        case alphabet.Called() | alphabet.Forgot():
            yield event.seat, ["✨"], "📣" if isinstance(event, alphabet.Called) else "no", None


def in_battle(event, saw, before, after):
    match event:
        case battle.Turned():
            yield None, event.cards, "tie" if len(set(event.cards)) == 1 else "", None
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
            yield event.seat, turned, "no", None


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
            yield event.seat, [event.guess], "no", None
        case riddles.Solved():
            yield event.seat if event.found else None, [event.card], "yes" * event.found, None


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


def plays_to_the_end(player):
    player.open_eyes()
    return player.page.evaluate("eye.play(400)")


@pytest.mark.parametrize(
    ("name", "options", "truth", "signs"),
    [
        ("universes", {"universes": 2}, in_universes, {"question", "", "no", "⭐"}),
        ("team", {"universes": 2}, in_universes, {"question", "", "no", "⭐"}),
        ("alphabet", {}, in_alphabet, {""}),
        ("battle", {"rounds": 3}, in_battle, {"", "⭐"}),
        ("memory", {"pairs": 4}, in_memory, {"", "no", "⭐"}),
        ("zassiette", {}, in_zassiette, {"", "⭐", "😮"}),
        ("riddles", {"riddles": 3}, in_riddles, {"yes", "no"}),
    ],
)
def test_a_child_who_presses_what_looks_pressable_finishes_a_game_and_sees_every_move(
    host, visit, moves, name, options, signs
):
    player = visit(host(dealt(name, quick=True, **options)))
    player.wait_for_question(skip=False)
    player.page.evaluate(_WATCH)
    # A friend who began may be waiting for the child's reply, its request already on show.
    moves.clear()
    assert plays_to_the_end(player) == "finished"
    seen = iter(player.page.evaluate("seen"))
    told = moves[1:] if moves[0][2] == "question" else moves
    assert [move for move in told if move not in seen] == []
    assert signs <= {sign for _, _, sign, _ in told}


def test_that_child_finishes_a_practice(host, visit):
    assert plays_to_the_end(visit(host(partial(practice, questions=5)), PHONE)) == "finished"


def test_that_child_gets_through_the_menu(host, visit):
    player = visit(host(the_menu), PHONE)
    player.open_eyes()
    assert player.page.evaluate("eye.play(60, '.player')") == "finished"
