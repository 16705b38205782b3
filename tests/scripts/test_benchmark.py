from pathlib import Path

import pytest

from scripts.benchmarks import contenders, synthetic
from scripts.benchmarks.sets import Clip, ClipSet, Heard, Trial, figures
from voicegame.language.grammar import Decision
from voicegame.language.locale import load_locale


def test_each_outcome_counts_in_its_own_column():
    cow, stray = Clip(Path(), "cow", "Sam"), Clip(Path(), None, None)
    outcomes = [
        (cow, Heard(Decision.ACCEPT, "cow", "Sam")),
        (cow, Heard(Decision.CONFIRM, "cow", "Sam")),
        (cow, Heard(Decision.ACCEPT, "cow", "Emma")),
        (cow, Heard(Decision.REJECT)),
        (stray, Heard(Decision.ACCEPT)),
        *[(stray, Heard(Decision.CONFIRM, "cow"))] * 3,
        (stray, Heard(Decision.REJECT)),
    ]
    trials = [Trial(*outcome, ms=n, processor_ms=0) for n, outcome in enumerate(outcomes)]
    assert figures(trials)[:6] == ["50%", "25%", "25%", "20%", "60%", "4"]


@pytest.mark.parametrize(("name", "labels"), [("clips", "file,choice,player"), ("clips-en", "a,b")])
def test_a_folder_that_is_no_set_is_refused(tmp_path, name, labels):
    (tmp_path / name).mkdir()
    (tmp_path / name / "expected.csv").write_text(f"{labels}\n1,2,3\n")
    with pytest.raises(ValueError, match=name):
        ClipSet.read(tmp_path / name)


@pytest.mark.slow
def test_synthetic_requests_are_made_and_understood(tmp_path):
    requests, *_ = synthetic.make_sets(load_locale("en"), tmp_path)
    (trials,) = contenders.run_sets("whisper", [ClipSet.read(requests, limit=10)])
    assert sum(trial.heard.choice == trial.clip.choice for trial in trials) >= 7
