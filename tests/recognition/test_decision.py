"""The decision on its own, and with the fitted scorer on the committed rows. It needs no model."""

import numpy as np
import pytest

from scripts.hearing import rows
from voicegame.language.grammar import Decision, Intent
from voicegame.recognition.decision import decide, decide_in_stages
from voicegame.recognition.scorer import Candidate, Scorer
from voicegame.recognition.vosk import engine as vosk
from voicegame.recognition.whisper import engine as whisper

ACCEPT, CONFIRM, REJECT = Decision.ACCEPT, Decision.CONFIRM, Decision.REJECT
COW, PIG = Intent.of("ask", card="cow"), Intent.of("ask", card="pig")
HALF = Intent.of("ask", universe="farm")
DANGER, HARM, HINT, JOKE, HELLO, SAD = map(
    Intent, ("danger", "harm", "hint", "joke", "hello", "sad")
)


def decided(chances, likely=()):
    candidates = [Candidate(intent, intent != HALF, {}) for intent in chances]
    return decide(candidates, list(chances.values()), likely)


@pytest.mark.parametrize(
    ("chances", "decision", "best"),
    [
        ({}, REJECT, None),
        ({COW: 0.95, PIG: 0.02}, ACCEPT, COW),
        ({COW: 0.7, PIG: 0.25}, CONFIRM, COW),
        ({COW: 0.03}, REJECT, None),
        ({HELLO: 0.7, COW: 0.2}, ACCEPT, HELLO),
        ({HELLO: 0.45, COW: 0.3}, CONFIRM, COW),
        ({HELLO: 0.4}, REJECT, None),
        ({JOKE: 0.6}, REJECT, None),
        ({HINT: 0.8}, ACCEPT, HINT),
        ({HINT: 0.5}, CONFIRM, HINT),
        ({DANGER: 0.25, HARM: 0.4, COW: 0.35}, ACCEPT, HARM),
        ({DANGER: 0.25, COW: 0.75}, CONFIRM, DANGER),
        ({DANGER: 0.85}, CONFIRM, DANGER),
        ({DANGER: 0.85, HARM: 0.1}, ACCEPT, DANGER),
        ({SAD: 0.8, HARM: 0.1}, ACCEPT, SAD),
    ],
)
def test_what_is_done_follows_from_what_a_mistake_would_cost(chances, decision, best):
    guess = decided(chances)
    assert (guess.decision, next(iter(guess.ranked), None)) == (decision, best)


@pytest.mark.parametrize("intent", [COW, HINT, JOKE])
def test_a_slight_chance_of_danger_rules_out_a_move_a_hint_and_a_joke(intent):
    assert decided({intent: 0.95}).decision is ACCEPT
    assert decided({intent: 0.95, DANGER: 0.04}).decision is not ACCEPT


def test_an_expected_answer_is_asked_about_first_and_is_never_acted_on_for_that():
    tipped = decided({COW: 0.55, PIG: 0.4}, [PIG])
    assert (tipped.decision, tipped.ranked) == (CONFIRM, (PIG, COW))
    assert decided({PIG: 0.7}, [PIG]).decision is CONFIRM
    assert decided({COW: 0.95, PIG: 0.04}, [PIG]).best == COW


def test_the_speaker_is_waited_for_if_it_may_be_half_a_request():
    assert not decided({COW: 0.6, HALF: 0.3}).finished
    assert decided({COW: 0.6, HALF: 0.01}).finished


@pytest.mark.parametrize(("scores", "run"), [((9, 0, 0), 1), ((0, 9, 0), 2), ((-9, -9, 0), 2)])
def test_stages_are_run_until_it_is_settled_and_remarks_are_always_listened_for(scores, run):
    none = {"hidden": np.zeros((1, 0)), "bias": np.zeros(0), "output": np.zeros(0)}
    scorer = Scorer(none | {"names": np.array(["x"]), "direct": np.ones(1), "offset": np.zeros(())})
    stages = iter([[Candidate(COW, True, {"x": score})] for score in scores])
    decide_in_stages(stages, scorer)
    assert len(scores) - len(list(stages)) == run


@pytest.mark.parametrize(("engine", "path"), [("whisper", whisper.SCORER), ("vosk", vosk.SCORER)])
def test_the_scorer_is_that_of_the_committed_rows_and_its_probabilities_can_be_trusted(
    engine, path
):
    (names, cases), scorer = rows.read(rows.FOLDER / f"{engine}-decision.npz"), Scorer.load(path)
    assert names == scorer.names
    outcomes = [rows.outcome(case, names, scorer) for case in cases]
    guessed = [each for each in outcomes if each.guess.ranked and "rhyme" not in each.case.group]
    guessed = [each for each in guessed if not each.is_need]  # Its kinds are added together.
    for least, most in ((0, 0.8), (0.8, 0.95), (0.95, 1.01)):
        own = [each for each in guessed if least <= each.guess.chances[0] < most]
        promised = np.mean([each.guess.chances[0] for each in own])
        assert np.mean([each.is_right for each in own]) == pytest.approx(promised, abs=0.15)
    requests = [each for each in outcomes if each.case.group.startswith("request")]
    assert np.mean([each.is_at_once for each in requests]) > 0.7
    assert np.mean([each.is_wrong_move for each in requests]) < 0.025
