import numpy as np

from voicegame.audio.portaudio import Batcher
from voicegame.audio.samples import FRAME, to_pcm


def test_a_still_room_comes_in_batches_and_a_voice_at_once_with_nothing_lost():
    hiss = np.random.default_rng(0).normal(0.05, 0.003, (300, FRAME))
    hiss[102] += 0.02 * np.sin(np.arange(FRAME) / 9)
    blocks, batcher = list(map(to_pcm, hiss)), Batcher()
    sent = [batcher.add(block) for block in blocks]
    assert sum(map(bool, sent[:100])) == 20
    assert all(sent[102:200])
    assert sum(map(bool, sent[250:])) == 10
    assert b"".join(blocks).startswith(b"".join(sent))
    assert len(b"".join(sent)) > len(b"".join(blocks[:-5]))
