import os
import time

import numpy as np
import pytest

from scripts.benchmarks.virtual_sound import workers
from tests.support.lacking import IS_WINE
from voicegame.admin.children import add_child
from voicegame.language.locale import load_locale
from voicegame.problem import ProblemError
from voicegame.synthesis import cache, synthesisers
from voicegame.synthesis.privacy import is_impersonal
from voicegame.synthesis.render_queue import RenderQueue, Sentence
from voicegame.synthesis.voice import sentences

ENGLISH = load_locale("en")
SYSTEM = {"en": "gmw/en-us"}
PATIENCE = 60


def english(text):
    return Sentence(text, ENGLISH)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def notes():
    return []


@pytest.fixture
def open_queue(notes):
    opened = []

    def open_one(names):
        opened.append(RenderQueue(names, lambda note: notes.append(note.message)))
        return opened[-1]

    yield open_one
    for queue in opened:
        queue.close()


@pytest.fixture
def rendered(monkeypatch):
    """The texts that reach a synthesiser, in order."""
    if IS_WINE:
        pytest.skip("Wine has no SAPI")
    texts = []
    speak = synthesisers.Synthesiser.speak

    def noting(self, utterance, speed):
        texts.append(utterance[0])
        return speak(self, utterance, speed)

    monkeypatch.setattr(synthesisers.Synthesiser, "speak", noting)
    return texts


def test_what_is_wanted_goes_before_what_is_likely(open_queue, rendered):
    queue = open_queue(SYSTEM)
    queue.hold()
    queue.prepare([english("Stale.")])
    queue.prepare([english("Likely."), english("Less likely.")])
    queue.submit(english("One."))
    assert len(queue.submit(english("Two.")).result(PATIENCE))
    assert rendered == ["One.", "Two."]
    queue.release()
    wait_until(lambda: len(rendered) == 4)
    assert rendered[2:] == ["Likely.", "Less likely."]
    assert queue.submit(english("Likely.")).done()


def test_a_cancelled_sentence_is_not_rendered(open_queue, rendered):
    queue = open_queue(SYSTEM)
    with queue._changed:
        assert queue.submit(english("Never mind.")).cancel()
    queue.submit(english("This.")).result(PATIENCE)
    assert rendered == ["This."]


def test_closing_ends_the_voices_and_leaves_nobody_waiting(open_queue):
    before = workers(os.getpid())
    queue = open_queue(SYSTEM)
    queue.submit(english("Hello.")).result(PATIENCE)
    futures = [queue.submit(english(f"Number {n}.")) for n in range(20)]
    queue.close()
    wait_until(lambda: all(future.done() for future in futures))
    assert queue.submit(english("Late.")).cancelled()
    assert set(workers(os.getpid())) <= set(before)


def test_a_voice_that_failed_a_sentence_says_the_next(open_queue, tmp_path, monkeypatch):
    (tmp_path / "wave.py").write_text("raise OSError('not now')")
    queue = open_queue(SYSTEM)
    with monkeypatch.context() as patch:
        patch.setenv("PYTHONPATH", str(tmp_path))
        assert isinstance(queue.submit(english("One.")).exception(PATIENCE), ProblemError)
    assert len(queue.submit(english("Two.")).result(PATIENCE))


def test_a_missing_natural_voice_is_announced_once(open_queue, notes, models_folder):
    queue = open_queue({})
    for text in ("One.", "Two."):
        assert len(queue.submit(english(text)).result(PATIENCE))
    assert notes == ["voice-natural-missing"]


@pytest.mark.slow
def test_the_next_start_speaks_from_the_disk_but_never_a_child_s_name(open_queue, home):
    plain, personal = english("Well done!"), english("Well done, Maëlys!")
    first = open_queue({})
    sound = first.submit(plain).result(PATIENCE)
    first.submit(personal).result(PATIENCE)
    first.submit(english("Goodbye Zed.")).result(PATIENCE)
    (stored,) = (home / "voice-cache").iterdir()
    again = open_queue({}).submit(plain)
    assert again.done()
    assert np.abs(again.result() - sound).max() < 1e-3

    stored.write_bytes(stored.read_bytes()[:2_000])
    assert len(open_queue({}).submit(plain).result(PATIENCE)) > len(sound) / 2


@pytest.mark.slow
def test_piper_comes_back_after_a_sentence_that_it_could_not_say(
    open_queue, notes, tmp_path, monkeypatch
):
    (tmp_path / "onnxruntime.py").write_text("raise OSError('not now')")
    queue = open_queue({})
    with monkeypatch.context() as patch:
        patch.setenv("PYTHONPATH", str(tmp_path))
        by_system = queue.submit(english("Your turn.")).result(PATIENCE)
    assert notes == ["voice-natural-failed"]
    assert not np.array_equal(queue.submit(english("Your turn.")).result(PATIENCE), by_system)
    assert workers(os.getpid(), "synthesis.natural")


@pytest.mark.parametrize(
    ("text", "may_be_stored"),
    [
        ("You have the cow.", True),
        ("Tom has the cow.", False),
        ("Cow has the cow.", False),
        ("You have the sun.", False),
        ("I, A, I.", False),
        ("李 has the cow.", False),
    ],
)
def test_only_the_game_s_own_words_may_be_stored(text, may_be_stored):
    add_child("Sun", "", print)
    assert is_impersonal(text, ENGLISH) == may_be_stored


@pytest.mark.parametrize("locale", [ENGLISH, load_locale("fr")], ids=["en", "fr"])
def test_no_reply_to_a_child_in_need_may_be_stored(locale):
    names = [name for name in locale.messages.sources if name.startswith("confidential-")]
    said = [sentence for name in names for sentence in sentences(locale.words(name).spoken)]
    assert len(said) > 4
    assert [sentence for sentence in said if is_impersonal(sentence, locale)] == []


def test_each_cache_keeps_to_its_size_and_forgets_the_stalest(monkeypatch):
    noise = np.random.default_rng(0).uniform(-0.5, 0.5, 10_000).astype(np.float32)
    monkeypatch.setattr(cache, "DISK_BYTES", 200_000)
    monkeypatch.setattr(cache, "MEMORY_BYTES", 200_000)
    disk, memory = cache.DiskCache(), cache.MemoryCache()
    for number in range(30):
        for each in (disk, memory):
            each.put(number, noise)
            time.sleep(0.01)  # File times are coarse.
            assert each.get(0) is not None
        assert sum(path.stat().st_size for path in disk.folder.iterdir()) <= 200_000
    assert disk.get(1) is None
    assert memory.get(1) is None
