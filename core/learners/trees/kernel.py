"""The bit-sliced walk, compiled by Numba. Numba's cache notices changes to this file only, so all of it is here.

A `Mask` has one bit for each row of a tile. A tree is walked once per tile, carrying the mask of the rows that reach
each node, and a branch that no row reaches is skipped. Masks are LLVM vectors, which become the widest instructions
that the processor has.
"""

from __future__ import annotations

from typing import Any, Callable

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.extending import intrinsic, models, register_model

TILE = 1024
WORDS = TILE // 64
RING = 2 * TILE
"""Room for the nodes in waiting. They share no rows, so they are never more than a tile has."""

_BITS = ir.VectorType(ir.IntType(64), WORDS)
_LANES = 16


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
def _add(_: Any, totals: Any, masks: Any, row: Any, value: Any) -> Any:
    """Add `value` to the totals of the rows in `masks[row]`."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        values, index = _repeat(builder, args[3], _LANES), ir.IntType(64)
        flags = _pointer(context, builder, masks, args[1], _BITS, args[2])
        flags = builder.bitcast(flags, ir.IntType(_LANES).as_pointer())
        for part in range(TILE // _LANES):
            chosen = builder.load(builder.gep(flags, [index(part)]), align=2)
            chosen = builder.bitcast(chosen, ir.VectorType(ir.IntType(1), _LANES))
            target = _pointer(context, builder, totals, args[0], values.type, index(part))
            before = builder.load(target, align=4)
            builder.store(builder.select(chosen, builder.add(before, values), before), target, align=4)

    return types.void(totals, masks, types.int64, types.int32), build


def _compiled(*arguments: tuple[Any, int]) -> Callable[[Any], Any]:
    """Compile now, or load from the cache, for C-ordered arrays of these types and dimensions."""
    signature = types.void(*(types.Array(kind, dimensions, "C") for kind, dimensions in arguments))

    def decorate(function: Any) -> Any:
        # A cached function works only under the package name that it was compiled in, so each name gets its own files.
        function.__qualname__ = f"{__name__}.{function.__name__}"
        try:
            return njit(signature, nogil=True, cache=True)(function)
        except (RuntimeError, OSError):  # Neither the plugin's folder nor the user's cache can be written.
            return njit(signature, nogil=True)(function)

    return decorate


_INDICES, _MASKS = (types.int32, 1), (types.uint64, 2)


@_compiled(
    (types.float32, 3),
    _INDICES,
    _INDICES,
    (types.float32, 1),
    (types.int32, 2),
    (types.int32, 2),
    _INDICES,
    (types.int32, 2),
    _MASKS,
    _MASKS,
    _INDICES,
    (types.int32, 2),
)
def walk(
    x: np.ndarray,
    first: np.ndarray,
    nominal: np.ndarray,
    cuts: np.ndarray,
    steps: np.ndarray,
    orders: np.ndarray,
    ranks: np.ndarray,
    trees: np.ndarray,
    tests: np.ndarray,
    waiting: np.ndarray,
    work: np.ndarray,
    totals: np.ndarray,
) -> None:
    """Add to `totals` (tiles by rows) for `x` (columns by tiles by rows). `sliced.Sliced` explains the tables."""
    columns, one = x.shape[0], np.uint64(1)
    queue, found, present, ends = (
        work[:RING],
        work[RING : RING + TILE],
        work[RING + TILE :],
        work[work.size - columns :],
    )
    for tile in range(x.shape[1]):
        for column in range(columns):
            start, stop, values = first[column], first[column + 1], x[column, tile]
            for test in range(start, stop):
                _store(tests, test, _all_if(False))
            # A binary search of all rows in step, which has no branches. A column's last cut is infinite.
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
                    tests[np.uint32(found[64 * word + bit]), word] |= one << np.uint64(bit)
            end = start
            if nominal[column]:
                for test in range(start, stop):
                    present[end] = test
                    end += _any(_load(tests, test))
            else:
                for test in range(start + 1, stop):
                    _store(tests, test, _or(_load(tests, test), _load(tests, test - 1)))
            ends[column] = end

        total = totals[tile]
        for tree in range(trees.shape[0]):
            votes, head, tail = _all_if(False), 0, 1
            queue[0] = trees[tree, 0]
            _store(waiting, 0, _all_if(True))
            while head < tail:
                slot = head & (RING - 1)
                head += 1
                step = np.uint32(queue[slot])
                test, number = steps[step, 0], steps[step, 3]
                if test >= 0:
                    passed = _load(tests, test)
                elif test == -1:
                    _add(total, waiting, slot, number)
                    continue
                else:
                    order = np.uint32(-2 - test)
                    column, shift = np.uint32(orders[order, 0]), orders[order, 1]
                    passed = _all_if(False)
                    for index in range(first[column], ends[column]):
                        level = present[np.uint32(index)]
                        passed = _or(
                            passed, _and(_load(tests, level), _all_if(ranks[np.uint32(level + shift)] <= number))
                        )
                reached = _load(waiting, slot)
                left = _and(reached, passed)
                right = _xor(reached, left)
                # Each child is always written, and kept only if it needs a visit: a branch here would be unforeseeable.
                low, high = steps[step, 1], steps[step, 2]
                votes = _or(votes, _or(_and(left, _all_if(low < 0)), _and(right, _all_if(high < 0))))
                queue[tail & (RING - 1)] = low
                _store(waiting, tail & (RING - 1), left)
                tail += (low > 0) & _any(left)
                queue[tail & (RING - 1)] = high
                _store(waiting, tail & (RING - 1), right)
                tail += (high > 0) & _any(right)
            _store(waiting, 0, votes)
            _add(total, waiting, 0, trees[tree, 1])
