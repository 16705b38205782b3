import random
from dataclasses import replace

from voicegame.games import team
from voicegame.games.base import LEFT, Level
from voicegame.games.universes import Ask, Options, PastAsk, Saw, State, Universe

GAME = team.Team()
FARM, SEA = Universe("farm", ("cow", "pig", "hen")), Universe("sea", ("crab", "fish", "eel"))
START = State((FARM, SEA), (("cow",), (), ("pig", "crab")), ("fish", "hen", "eel"), 0, LEFT, 0)


def test_1_only_the_rival_can_be_asked_and_only_its_draws_are_secret():
    assert {move.target for move in GAME.legal_moves(START)} == {2}
    ours = GAME.apply(START, Ask(2, "hen"))
    theirs = GAME.apply(ours.state, Ask(1, "eel"))
    seen = [e for e in (*ours.events, *theirs.events) if isinstance(e, Saw)]
    assert [(e.card, e.only_for) for e in seen] == [("fish", None), ("hen", 2)]


def test_2_the_hand_stays_for_a_whole_turn_and_then_passes_on():
    state = GAME.apply(START, Ask(2, "pig")).state
    assert (state.turn, team.holder(state)) == (0, 0)
    state = GAME.apply(state, Ask(2, "hen")).state
    assert (state.turn, state.hands[:2]) == (2, ((), ("cow", "pig", "fish")))
    assert GAME.apply(state, Ask(1, "eel")).state.turn == 1


def test_2_a_child_answers_the_rival_even_before_a_friends_turn():
    game = team.Team(children=1)
    state = game.apply(START, Ask(2, "hen")).state
    assert (state.turn, team.holder(state)) == (2, 0)
    state = game.apply(state, Ask(0, "eel")).state
    assert (state.turn, team.holder(state)) == (1, 1)


def test_2_everyone_has_turns_and_the_team_never_has_two_hands():
    deck = {name: [f"{name}{number}" for number in range(4)] for name in "abcde"}
    for seed in range(10):
        state, played = team.deal(deck, 4, seed, Options(quick=True)).state, set()
        while state.turn is not None:
            assert sum(map(bool, state.hands[:-1])) <= 1
            played.add(state.turn)
            move = GAME.choose(GAME.view(state, state.turn), Level.GENTLE, random.Random(seed))
            state = GAME.apply(state, move).state
        assert played == {0, 1, 2, 3}


def test_3_the_teams_universes_count_together():
    def winners(*builders):
        built = tuple(replace(FARM, builder=builder) for builder in builders)
        return GAME.winners(replace(START, universes=built))

    assert (winners(0, 1, 2), winners(0, 2, 2), winners(1, 2)) == ((0, 1), (2,), (0, 1, 2))


def test_a_clever_rival_remembers_a_card_that_has_changed_holder():
    hands = ((), ("cow", "pig"), ("hen", "crab", "fish"))
    state = replace(START, hands=hands, pile=("eel",), turn=2, past=(PastAsk(0, 2, "pig", True),))
    assert GAME.choose(GAME.view(state, 2), Level.CLEVER, random.Random(0)) == Ask(1, "pig")
