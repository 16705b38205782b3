import numpy as np
import pytest

from tests.support.speaking import spoken
from voicegame.language.locale import load_locale
from voicegame.models import store
from voicegame.recognition.whisper.decoder import NO_PARENT, Tree
from voicegame.recognition.whisper.encoder import WINDOW
from voicegame.recognition.whisper.model import Model
from voicegame.recognition.whisper.vocabulary import Vocabulary

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def folder():
    return store.ensure("whisper-base")


@pytest.fixture(scope="module")
def model(folder):
    return Model(folder)


def in_a_line(model, sound, tokens):
    return Tree(model.decoder, sound).read(tokens)


def test_the_stand_ins_give_the_words_that_a_whole_window_gives(model):
    speech = spoken("Where did you put my school bag?")
    vocabulary = Vocabulary(model, load_locale("en"))
    words = list(vocabulary.encode("Where did you put my school"))
    whole = model.encoder.encode_at(speech, WINDOW, range(WINDOW), [1.0] * WINDOW)
    for sound in (model.hear(speech), model.decoder.attend_to(whole)):
        states = in_a_line(model, sound, [*vocabulary.opening, *words])[-len(words) - 1 : -1]
        assert (states @ model.decoder.embed(range(50257)).T).argmax(axis=1).tolist() == words


def test_a_branch_sees_its_ancestors_and_not_its_neighbours(model):
    sound = model.hear(spoken("the cow"))
    tree = Tree(model.decoder, sound)
    tree.grow([50258, 264, 257], [NO_PARENT, 0, 0])
    left, right = tree.grow([8408, 3857], [1, 2])
    np.testing.assert_allclose(left, in_a_line(model, sound, [50258, 264, 8408])[-1], atol=1)
    np.testing.assert_allclose(right, in_a_line(model, sound, [50258, 257, 3857])[-1], atol=1)
    assert np.abs(left - right).max() > 10
