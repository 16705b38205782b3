import numpy as np
import pytest

from voicegame.models.whisper_layout import DESCRIPTION, is_current
from voicegame.recognition.whisper.layers import product, rounded
from voicegame.recognition.whisper.network import Network


def test_a_product_in_eight_bits_is_close_and_no_row_depends_on_another():
    chance = np.random.default_rng(0)
    weight = chance.integers(-60, 60, (40, 300), dtype=np.int8)
    scale = chance.uniform(50, 100, 40).astype(np.float32)
    rows = (chance.normal(size=(3, 300)) * [[1], [1000], [0]]).astype(np.float32)
    net = Network()
    run = net.compile([product(net, rounded(net, net.input("rows")), weight, scale)])
    (together,), (alone,) = run({"rows": rows}), run({"rows": rows[:1]})
    exact = rows @ (weight.T / scale)
    assert (np.abs(together - exact).max(axis=1) <= 0.02 * np.abs(exact).max(axis=1)).all()
    np.testing.assert_allclose(alone[0], together[0], rtol=1e-5)


@pytest.mark.parametrize(("version", "usable"), [(1, True), (2, True), (3, False)])
def test_a_model_installed_by_the_first_release_is_not_fetched_again(tmp_path, version, usable):
    (tmp_path / DESCRIPTION).write_text(f'{{"format": {version}, "heads": 8}}')
    assert is_current(tmp_path) is usable
