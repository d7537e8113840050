"""The bit-sliced walk, compiled by Numba.

A `Mask` has one bit for each row of a tile. A tree is walked once per tile, carrying the mask of the rows that reach
each node, and a branch that no row reaches is skipped. Masks are LLVM vectors, which become the widest instructions
that the processor has.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from .jit import kernel

TILE = 1024
WORDS = TILE // 64
RING = 2 * TILE
"""Room for the nodes in waiting. They share no rows, so they are never more than a tile has."""

_BITS = ir.VectorType(ir.IntType(64), WORDS)
_LANES = 32
_FUSED = 8


class Mask(types.Type):
    def __init__(self) -> None:
        super().__init__(name=f"{__name__}.Mask")


register_model(Mask)(lambda manager, kind: models.PrimitiveModel(manager, kind, _BITS))
_MASK = Mask()


def _pointer(context: Any, builder: Any, kind: Any, array: Any, element: Any, index: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.gep(builder.bitcast(data, element.as_pointer()), [index])


def _repeat(builder: Any, value: Any, count: int) -> Any:
    lane = ir.IntType(32)
    first = builder.insert_element(ir.Constant(ir.VectorType(value.type, count), None), value, lane(0))
    return builder.shuffle_vector(first, first, ir.Constant(ir.VectorType(lane, count), None))


@intrinsic
def _load(_: Any, masks: Any, row: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_pointer(context, builder, masks, args[0], _BITS, args[1]), align=8)

    return _MASK(masks, types.int64), build


@intrinsic
def _store(_: Any, masks: Any, row: Any, mask: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _pointer(context, builder, masks, args[0], _BITS, args[1]), align=8)

    return types.void(masks, types.int64, _MASK), build


@intrinsic
def _all_if(_: Any, condition: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _repeat(builder, builder.sext(args[0], _BITS.element), WORDS)

    return _MASK(types.boolean), build


def _bitwise(instruction: str) -> Any:
    def define(_: Any, first: Any, second: Any) -> Any:
        return _MASK(_MASK, _MASK), lambda context, builder, signature, args: getattr(builder, instruction)(*args)

    return intrinsic(define)


_and, _or, _xor = _bitwise("and_"), _bitwise("or_"), _bitwise("xor")


@intrinsic
def _any(_: Any, mask: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        half, lanes = WORDS // 2, ir.VectorType(ir.IntType(32), WORDS // 2)
        folded = builder.or_(
            *(builder.shuffle_vector(args[0], args[0], lanes(list(range(k, k + half)))) for k in (0, half))
        )
        flags = builder.bitcast(builder.icmp_unsigned("!=", folded, folded.type(None)), ir.IntType(half))
        return builder.icmp_unsigned("!=", flags, flags.type(0))

    return types.boolean(_MASK), build


@intrinsic
def _add(_: Any, totals: Any, masks: Any, values: Any, start: Any) -> Any:
    """For `_FUSED` masks from `start`, add each one's value to the totals of its rows. The totals are written once."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        value, flags, terms = ir.IntType(32), ir.IntType(_LANES), []
        for offset in range(_FUSED):
            index = builder.add(args[3], args[3].type(offset))
            mask = builder.bitcast(_pointer(context, builder, masks, args[1], _BITS, index), flags.as_pointer())
            term = builder.load(_pointer(context, builder, values, args[2], value, index))
            terms.append((mask, _repeat(builder, term, _LANES)))
        with cgutils.for_range(builder, args[3].type(TILE // _LANES)) as loop:
            target = _pointer(context, builder, totals, args[0], ir.VectorType(value, _LANES), loop.index)
            total = builder.load(target, align=4)
            for mask, term in terms:
                chosen = builder.load(builder.gep(mask, [loop.index]))
                chosen = builder.bitcast(chosen, ir.VectorType(ir.IntType(1), _LANES))
                total = builder.select(chosen, builder.add(total, term), total)
            builder.store(total, target, align=4)

    return types.void(totals, masks, values, types.int64), build


@njit(inline="always")
def _slice(values: np.ndarray, cuts: np.ndarray, start: int, stop: int, tests: np.ndarray, found: np.ndarray) -> None:
    """Put each row in the mask of the first of a column's cuts that its value does not exceed."""
    for test in range(start, stop):
        _store(tests, test, _all_if(False))
    # A binary search of all rows in step, which has no branches.
    for row in range(TILE):
        found[row] = start
    length = stop - start
    while length > 1:
        half = length >> 1
        for row in range(TILE):
            found[row] += half * (cuts[np.uint32(found[row] + half - 1)] < values[row])
        length -= half
    for bit in range(64):
        for word in range(WORDS):
            tests[np.uint32(found[64 * word + bit]), word] |= np.uint64(1) << np.uint64(bit)


_LIST, _TABLE, _MASKS = types.int32[::1], types.int32[:, ::1], types.uint64[:, ::1]


@kernel(types.float32[:, :, ::1], types.float32[::1], *[_LIST] * 3, *[_TABLE] * 3, *[_MASKS] * 3, *[_TABLE] * 2)
def walk(
    x: np.ndarray,
    cuts: np.ndarray,
    first: np.ndarray,
    levels: np.ndarray,
    ranks: np.ndarray,
    orders: np.ndarray,
    steps: np.ndarray,
    trees: np.ndarray,
    tests: np.ndarray,
    waiting: np.ndarray,
    leaves: np.ndarray,
    work: np.ndarray,
    totals: np.ndarray,
) -> None:
    """Add to `totals` (tiles by rows) for `x` (columns by tiles by rows). `sliced.Sliced` explains the tables."""
    queue, values, found, present, ends = work[0], work[1], work[2], work[3], work[4]
    for tile in range(x.shape[1]):
        for column in range(x.shape[0]):
            start, stop = first[column], first[column + 1]
            _slice(x[column, tile], cuts, start, stop, tests, found)
            if levels[column]:
                ends[column] = start
                for test in range(start, stop):
                    present[ends[column]] = test
                    ends[column] += _any(_load(tests, test))
            else:
                for test in range(start + 1, stop):
                    _store(tests, test, _or(_load(tests, test), _load(tests, test - 1)))

        total, held = totals[tile], 0
        for tree in range(trees.shape[0]):
            votes, head, tail = _all_if(False), 0, 1
            queue[0] = trees[tree, 0]
            _store(waiting, 0, _all_if(True))
            while head < tail:
                step, reached = np.uint32(queue[head & (RING - 1)]), _load(waiting, head & (RING - 1))
                test, number = steps[step, 0], steps[step, 3]
                head += 1
                if test >= 0:
                    passed = _load(tests, test)
                elif test == -1:
                    _store(leaves, held, reached)
                    values[np.uint32(held)] = number
                    held += 1
                    continue
                else:
                    order, passed = np.uint32(-2 - test), _all_if(False)
                    ordered, shift = np.uint32(orders[order, 0]), orders[order, 1]
                    for index in range(first[ordered], ends[ordered]):
                        level = present[np.uint32(index)]
                        passes = ranks[np.uint32(level + shift)] <= number
                        passed = _or(passed, _and(_load(tests, level), _all_if(passes)))
                left = _and(reached, passed)
                # A child is always written, and kept only if it needs a visit: no processor could foresee that branch.
                for child, mask in ((steps[step, 1], left), (steps[step, 2], _xor(reached, left))):
                    votes = _or(votes, _and(mask, _all_if(child < 0)))
                    queue[tail & (RING - 1)] = child
                    _store(waiting, tail & (RING - 1), mask)
                    tail += (child > 0) & _any(mask)
            _store(leaves, held, votes)
            values[np.uint32(held)] = trees[tree, 1]
            held += _any(votes)
            while held >= _FUSED:
                held -= _FUSED
                _add(total, leaves, values, held)
        for spare in range(held, _FUSED):
            values[spare] = 0
        _add(total, leaves, values, 0)
