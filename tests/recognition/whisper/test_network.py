import numpy as np

from voicegame.recognition.whisper import layers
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


def test_the_largest_products_do_not_saturate():
    weight = np.repeat(np.array([[127], [-127]], np.int8), 512, axis=1)
    net = Network()
    ones = product(net, rounded(net, net.input("rows")), weight, np.full(2, 127, np.float32))
    (sums,) = net.compile([ones])({"rows": np.ones((8, 512), np.float32)})
    np.testing.assert_allclose(sums, [[512, -512]] * 8, rtol=1e-4)


def test_a_processor_that_needs_unsigned_weights_gets_the_same_sums(monkeypatch):
    chance = np.random.default_rng(0)
    weight = chance.integers(-127, 128, (40, 512), dtype=np.int8)
    rows = {"rows": chance.normal(size=(5, 512)).astype(np.float32)}

    def sums():
        net, scale = Network(), np.ones(40, np.float32)
        return net.compile([product(net, rounded(net, net.input("rows")), weight, scale)])(rows)

    here = sums()
    monkeypatch.setattr(layers, "_signed_products_are_exact", lambda: False)
    np.testing.assert_array_equal(sums(), here)
