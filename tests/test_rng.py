"""The generator never changes: deal numbers and recordings depend on it."""

import pytest

from parlour.rng import MAX_SEED, Generator, check_seed


def test_it_is_splitmix64():
    generator = Generator(0)
    assert [generator.next() for _ in range(3)] == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
        0x06C45D188009454F,
    ]


def test_the_state_wraps_at_64_bits():
    generator = Generator(MAX_SEED)
    assert generator.next() <= MAX_SEED
    assert generator.state == 0x9E3779B97F4A7C14


def test_below_scales_the_upper_half_of_the_bits():
    assert Generator(0).below(1000) == 0xE220A839 * 1000 // 2**32


def test_below_reaches_every_number_under_the_limit():
    generator = Generator(1)
    assert {generator.below(6) for _ in range(200)} == set(range(6))


def test_a_shuffle_can_give_every_order():
    assert len({tuple(Generator(seed).shuffled("abc")) for seed in range(100)}) == 6


@pytest.mark.parametrize("seed", [-1, MAX_SEED + 1])
def test_a_seed_must_fit(seed):
    with pytest.raises(ValueError, match="a seed is a number"):
        check_seed(seed)
