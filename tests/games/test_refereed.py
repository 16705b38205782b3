"""The referee's rules, fed by the usual ones, which hold the real hands."""

import random

import msgspec
import pytest

from voicegame.games import alphabet, universes
from voicegame.games.base import Level, RefusalError
from voicegame.games.refereed import alphabet as letters
from voicegame.games.refereed import universes as referee
from voicegame.games.refereed.base import Overruled
from voicegame.games.refereed.universes import Answer, Bowl, Build, Draw, Hand, Phase, Ready, Turn
from voicegame.games.refereed.whereabouts import BOWL
from voicegame.games.universes import Ask, Asked, Built, Drew, Options

DECK = {name: [f"{name}{n}" for n in range(6)] for name in "abcdefg"}
QUICK = Options(quick=True)
RULES, LETTERS = referee.RefereedUniverses(), letters.RefereedAlphabet()


def after(*moves, players=2, options=QUICK):
    state = referee.deal(DECK, players, 0, options).state
    for move in (Ready(), Turn(0), *moves):
        state = RULES.apply(state, move).state
    return state


def reported(events, state):
    """What the children say of one move of the usual game, once the referee has heard the rest."""
    for event in events:
        if isinstance(event, Asked):
            yield from (Ask(event.target, event.card), Answer(event.given))
        elif isinstance(event, Drew) and not event.refill and state().phase is Phase.DRAW:
            yield Draw(event.lucky)
        elif isinstance(event, Built):
            yield Build(event.seat, event.universe)


@pytest.mark.parametrize("players", [2, 3])
def test_with_no_slip_each_card_is_where_the_referee_thinks_it_may_be(players):
    game, deduced = universes.Universes(), 0
    for seed in range(12):
        chance, options = random.Random(seed), Options(quick=True, pass_right=seed % 4 == 0)
        dealt = universes.deal(dict(list(DECK.items())[:5]), players, seed, options)
        real, heard = dealt.state, [referee.deal(DECK, players, seed, options).state]
        heard.append(RULES.apply(heard[0], Ready()).state)
        events = dealt.events
        while True:
            for move in reported(events, lambda heard=heard: heard[-1]):
                assert referee.doubt(heard[-1], move) is None
                heard.append(RULES.apply(heard[-1], move).state)
            known = heard[-1].known
            assert heard[-1].turn == real.turn
            if real.turn is None:
                break
            assert (known.hands, known.bowl) == (tuple(map(len, real.hands)), len(real.pile))
            for place, cards in (*enumerate(real.hands), (BOWL, real.pile)):
                assert all(place in known.places[card] for card in cards)
            obtained = {ask.card for ask in known.past if ask.obtained}
            deduced += sum(known.holder(c) is not None for c in known.places.keys() - obtained)
            step = game.apply(real, game.choose(game.view(real, real.turn), Level.GENTLE, chance))
            real, events = step.state, step.events
        assert RULES.winners(heard[-1]) == game.winners(real)
    assert deduced


def test_the_cards_in_play_are_the_first_whatever_the_seed():
    for options, names, size in ((QUICK, "abcde", 4), (Options(universes=2, cards=3), "ab", 3)):
        expected = [(name, tuple(DECK[name][:size])) for name in names]
        dealt = (referee.deal(DECK, 3, seed, options).state.universes for seed in range(5))
        for played in (referee.in_play(DECK, options), *dealt):
            assert [(each.id, each.cards) for each in played] == expected


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ([Ask(1, "a0"), Answer(True)], Ask(1, "a0"), "already-held"),
        ([Build(0, "a")], Ask(1, "a0"), "already-built"),
        ([Build(0, "a")], Build(1, "a"), "already-built"),
        ([Ask(1, "a0"), Answer(True)], Build(1, "a"), "not-whole"),
        ([Ask(1, "a0"), Answer(True), Turn(1), Ask(0, "a0")], Answer(False), "has"),
        ([Ask(1, "a0"), Answer(False), Draw(False), Turn(0), Ask(1, "a0")], Answer(True), "lacks"),
    ],
)
def test_what_cannot_be_true_is_doubted_and_taken_all_the_same(before, move, reason):
    state = after(*before)
    assert referee.doubt(state, move) == reason
    step = RULES.apply(state, move)
    assert Overruled() in step.events
    assert RULES.is_reachable(step.state, range(2), DECK)


def test_a_player_with_no_cards_is_passed_by_until_somebody_insists():
    state = after(Bowl(True), Hand(1, True), Ask(2, "a0"), Answer(True), Turn(0), players=3)
    assert (state.targets(), referee.doubt(state, Ask(1, "a1"))) == ([2], "no-cards")
    assert RULES.apply(state, Build(0, "a")).state.known.hands[1] == 0
    assert RULES.apply(state, Ask(1, "a1")).state.targets() == [1, 2]


def test_a_draw_is_not_asked_about_when_a_third_player_has_the_card():
    state = after(Ask(1, "a0"), Answer(True), Turn(1), Ask(2, "a0"), Answer(False), players=3)
    assert (state.phase, state.turn) == (Phase.ASK, 2)


def test_a_universe_ends_the_turn_only_of_a_player_who_has_just_had_a_card():
    assert after(Ask(1, "a0"), Answer(True), Build(0, "a")).turn == 1
    assert after(Ask(1, "a0"), Build(0, "a")).turn == 1
    assert after(Build(0, "a")).turn == 0


def any_universes_move(chance, seats):
    seat, truth, name = chance.choice(seats), chance.random() < 0.5, chance.choice("abcdef")
    ask, builder = Ask(seat, f"{name}{chance.randrange(5)}"), chance.choice([*seats, None])
    usual = [ask, Answer(truth), Draw(truth)] * 5
    return chance.choice(
        [*usual, Ready(), Build(builder, name), Bowl(truth), Hand(seat, truth), Turn(seat)]
    )


def any_alphabet_move(chance, seats):
    seat, card = chance.choice(seats), chance.choice(["rhai", "zin", "mimi", "zus-than-cile"])
    corrections = [
        letters.Top(card),
        letters.Count(seat, chance.randrange(30)),
        letters.Turn(seat, -1),
    ]
    return chance.choice([*[alphabet.Play(card), *alphabet.Action] * 3, *corrections])


@pytest.mark.parametrize(
    ("rules", "deal", "any_move"),
    [
        (RULES, lambda players: referee.deal(DECK, players, 0, QUICK), any_universes_move),
        (LETTERS, lambda players: letters.deal(players, 0, alphabet.Options()), any_alphabet_move),
    ],
)
def test_whatever_is_said_the_game_can_be_saved_and_gone_on_with(rules, deal, any_move):
    for seed in range(12):
        chance, seats = random.Random(seed), range(2 + seed % 2)
        state = deal(len(seats)).state
        for _ in range(150):
            try:
                state = rules.apply(state, any_move(chance, seats)).state
            except RefusalError:
                continue
            if rules.turn(state) is None:
                break
            assert rules.is_reachable(state, seats, DECK)
            rules.apply(state, rules.choose(state, Level.GENTLE, chance))
        assert msgspec.json.decode(msgspec.json.encode(state), type=rules.state_type) == state


def test_the_twin_is_offered_only_while_one_may_be_in_a_hand():
    state = letters.State((5, 5), 30, 0, ("sandwich",))
    assert letters.playable(LETTERS.apply(state, alphabet.Play("rhai")).state) == ["zin"]
    state = letters.State((5, 5), 30, 0, ("sandwich", "zin", "zin"))
    assert LETTERS.apply(state, alphabet.Play("rhai")).state.turn == 1


def test_a_shuffle_brings_the_discards_back():
    state = letters.State((20, 20), 0, 0, ("hans", "mimi", "mimi"))
    assert letters.doubt(state, alphabet.Play("mimi")) == "spent"
    step = LETTERS.apply(state, alphabet.Action.DRAW)
    assert letters.PileUsedUp() in step.events
    assert (step.state.pile, letters.doubt(step.state, alphabet.Play("mimi"))) == (12, None)
