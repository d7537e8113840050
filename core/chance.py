"""Random draws that follow from a key and a count alone, whatever order the work is done in."""

from __future__ import annotations

import numpy as np

_STEP = np.uint64(0x9E3779B97F4A7C15)


def split_mix(keys: np.ndarray | np.uint64, counts: np.ndarray) -> np.ndarray:
    """The draws with these numbers of the SplitMix64 generators that `keys` seed. All are unsigned, of 64 bits."""
    return _mixed(keys + (counts + np.uint64(1)) * _STEP)


def scramble(numbers: np.ndarray, seed: int = 0) -> np.ndarray:
    """A well-mixed and distinct 64-bit number for each whole number."""
    bits = numbers.astype(np.uint64) * _STEP
    bits += np.random.SeedSequence(seed).generate_state(1, np.uint64)
    return _mixed(bits)


def _mixed(bits: np.ndarray) -> np.ndarray:
    for shift, multiplier in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        bits ^= bits >> np.uint64(shift)
        bits *= np.uint64(multiplier)
    return bits ^ (bits >> np.uint64(31))
