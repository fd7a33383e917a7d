"""Arithmetic on whole rows of the network's weights, with the sums kept in the processor's vector registers.

Numba's own loops store each sum after every step, which made this arithmetic take 310 ns in place of 115.
Each lane is added in a fixed order, so the answer does not depend on the processor. Only compiled code can call these.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core.cgutils import alloca_once_value, for_range
from numba.extending import intrinsic

WIDTH = 32

_ROW = ir.VectorType(ir.FloatType(), WIDTH)
_LANES = ir.VectorType(ir.IntType(32), WIDTH)
_operation = cast("Callable[[object], Callable[..., None]]", intrinsic)  # numba supplies the first argument


@_operation
def sum_rows(_typing: Any, total: Any, weights: Any, rows: Any, size: Any) -> Any:
    """Set `total` to the sum of `weights[rows[:size]]`."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        total, weights, rows = _starts(context, builder, signature, arguments)
        running = alloca_once_value(builder, _ROW(None))  # type: ignore[no-untyped-call]
        with for_range(builder, arguments[3]) as loop:
            row = _load(builder, weights, builder.load(builder.gep(rows, [loop.index])))
            builder.store(builder.fadd(builder.load(running), row), running)
        _store(builder, builder.load(running), total)

    return types.void(total, weights, rows, types.int64), build


@_operation
def feed_forward(_typing: Any, total: Any, weights: Any, signals: Any, first: Any) -> Any:
    """Weigh the `WIDTH` rows from `first` by the positive signals. Set `total` to their sum, plus the next row."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        total, weights, signals = _starts(context, builder, signature, arguments)
        first = arguments[3]
        signals = _load(builder, signals, first.type(0))
        signals = builder.select(builder.fcmp_ordered(">", signals, _ROW(None)), signals, _ROW(None))
        running = _load(builder, weights, builder.add(first, first.type(WIDTH)))
        for source in range(WIDTH):
            signal = builder.shuffle_vector(signals, signals, _LANES([source] * WIDTH))
            row = _load(builder, weights, builder.add(first, first.type(source)))
            running = builder.fadd(running, builder.fmul(signal, row))
        _store(builder, running, total)

    return types.void(total, weights, signals, types.int64), build


def _starts(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """Where the first three arguments, which are contiguous arrays, have their items."""
    arrays = zip(signature.args[:3], arguments[:3], strict=True)
    return [context.make_array(kind)(context, builder, array).data for kind, array in arrays]


def _load(builder: Any, start: Any, row: Any) -> Any:
    return builder.load(builder.gep(builder.bitcast(start, _ROW.as_pointer()), [row]), align=4)


def _store(builder: Any, value: Any, start: Any) -> None:
    builder.store(value, builder.bitcast(start, _ROW.as_pointer()), align=4)
