"""Machine instructions that numba does not reach by itself. Kernels call these like functions.

A *quad* is four 64-bit residues, one for each of four moduli: a row of an array of shape (n, 4).
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

_QUAD = ir.VectorType(ir.IntType(64), 4)


def _instruction(emit: Callable[..., None]) -> Any:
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


def _quad(builder: Any, data: Any, row: Any) -> Any:
    return builder.gep(builder.bitcast(data, _QUAD.as_pointer()), [row])


def _emit_add(builder: Any, quads: Any, target: Any, first: Any, second: Any, moduli: Any) -> None:
    terms = (builder.load(_quad(builder, quads, row), align=8) for row in (first, second))
    total = builder.add(*terms)
    modulus = builder.load(builder.bitcast(moduli, _QUAD.as_pointer()), align=8)
    reduced = builder.sub(total, modulus)
    small = builder.icmp_signed("<", reduced, ir.Constant(_QUAD, [0] * 4))
    builder.store(builder.select(small, total, reduced), _quad(builder, quads, target), align=8)


def _emit_copy(builder: Any, targets: Any, target: Any, sources: Any, source: Any) -> None:
    quad = builder.load(_quad(builder, sources, source), align=8)
    builder.store(quad, _quad(builder, targets, target), align=8)


def _emit_prefetch(builder: Any, data: Any, index: Any) -> None:
    bytes_at, number = ir.IntType(8).as_pointer(), ir.IntType(32)
    kind = ir.FunctionType(ir.VoidType(), [bytes_at, number, number, number])
    hint = builder.module.declare_intrinsic("llvm.prefetch", [bytes_at], kind)
    address = builder.bitcast(builder.gep(data, [index]), bytes_at)
    builder.call(hint, [address, number(0), number(3), number(1)])


def _add_quads(_: Any, quads: Any, target: Any, first: Any, second: Any, moduli: Any) -> Any:
    """quads[target] = (quads[first] + quads[second]) % moduli, for moduli below 2^63."""
    return types.void(quads, target, first, second, moduli), _instruction(_emit_add)


def _copy_quad(_: Any, targets: Any, target: Any, sources: Any, source: Any) -> Any:
    """targets[target] = sources[source]"""
    return types.void(targets, target, sources, source), _instruction(_emit_copy)


def _prefetch(_: Any, array: Any, index: Any) -> Any:
    """Start to load array.flat[index] into the cache. An index out of range does no harm."""
    return types.void(array, index), _instruction(_emit_prefetch)


add_quads = cast(Callable[..., None], intrinsic(_add_quads))
copy_quad = cast(Callable[..., None], intrinsic(_copy_quad))
prefetch = cast(Callable[..., None], intrinsic(_prefetch))
