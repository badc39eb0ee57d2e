"""Machine instructions that numba does not reach by itself. Kernels call these like functions."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from sitekit.kernels import kernel


def instruction(emit: Callable[..., None]) -> Any:
    """The typing and code generation of a void intrinsic. `emit` gets arrays as data pointers."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        values = [
            context.make_array(kind)(context, builder, value).data
            if isinstance(kind, types.Array)
            else context.cast(builder, value, kind, types.int64)
            for kind, value in zip(signature.args, arguments, strict=True)
        ]
        emit(builder, *values)
        return context.get_dummy_value()

    return generate


def _emit_prefetch(builder: Any, data: Any, index: Any) -> None:
    bytes_at, number = ir.IntType(8).as_pointer(), ir.IntType(32)
    kind = ir.FunctionType(ir.VoidType(), [bytes_at, number, number, number])
    hint = builder.module.declare_intrinsic("llvm.prefetch", [bytes_at], kind)
    address = builder.bitcast(builder.gep(data, [index]), bytes_at)
    builder.call(hint, [address, number(0), number(3), number(1)])


def _prefetch(_: Any, array: Any, index: Any) -> Any:
    """Start to load array.flat[index] into the cache. An index out of range does no harm."""
    return types.void(array, index), instruction(_emit_prefetch)


prefetch = cast(Callable[..., None], intrinsic(_prefetch))


def _ones(_context: Any, _word: Any) -> Any:
    return types.int64(types.int64), lambda _c, builder, _s, given: builder.ctpop(given[0])


ones = cast(Callable[[int], int], intrinsic(_ones))


@kernel(inline="always")
def lowest(word: int) -> int:
    """The place of the lowest bit that is set."""
    return ones(~word & (word - 1))
