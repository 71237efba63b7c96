from collections import Counter

from gridshift.games.rng import Rng


def test_it_is_splitmix64_seeded_by_fnv_1a():
    assert Rng("foobar")._state == 0x85944171F73967E8
    rng = Rng("")
    rng._state = 0
    assert [rng.word() for _ in range(3)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


def test_every_order_is_about_as_likely():
    rng = Rng("orders")
    orders = Counter("".join(rng.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
