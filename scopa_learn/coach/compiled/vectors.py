"""A row of the network as one value that lives in the processor's vector registers.

Written as loops over arrays, the same sums go through memory and run several times slower. Each lane is
added in a fixed order, so the results do not depend on how wide the processor's registers are.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias, cast

from llvmlite import ir
from numba import extending, types

WIDTH = 128

Vector: TypeAlias = Any

_LLVM_TYPE = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = ir.Constant(_LLVM_TYPE, None)
_extending = cast(Any, extending)


class _VectorType(types.Type):
    def __init__(self) -> None:
        cast(Any, super()).__init__(name="Vector")


_VECTOR = _VectorType()
_extending.register_model(_VectorType)(
    lambda manager, kind: _extending.models.PrimitiveModel(manager, kind, _LLVM_TYPE)
)


def _intrinsic(typed: Callable[..., Any]) -> Callable[..., Any]:
    return cast(Callable[..., Any], _extending.intrinsic(typed))


def _address(target: Any, code: Any, signature: Any, args: Any) -> Any:
    first = target.make_array(signature.args[0])(target, code, args[0]).data
    return code.bitcast(code.gep(first, [code.mul(args[1], args[1].type(WIDTH))]), _LLVM_TYPE.as_pointer())


def _shuffled(code: Any, vector: Any, places: list[int]) -> Any:
    return code.shuffle_vector(
        vector, vector, ir.Constant(ir.VectorType(ir.IntType(32), len(places)), places)
    )


@_intrinsic
def row(_context: Any, rows: Any, _index: Any) -> Any:
    """One row of a float32 array that is WIDTH wide."""
    return _VECTOR(rows, types.int64), lambda *call: call[1].load(_address(*call), align=4)


@_intrinsic
def add_to_row(_context: Any, rows: Any, _index: Any, _vector: Any) -> Any:
    def emit(target: Any, code: Any, signature: Any, args: Any) -> None:
        address = _address(target, code, signature, args)
        code.store(code.fadd(code.load(address, align=4), args[2]), address, align=4)

    return types.void(rows, types.int64, _VECTOR), emit


@_intrinsic
def filled(_context: Any, _number: Any) -> Any:
    """The same number in every lane."""

    def emit(_target: Any, code: Any, _signature: Any, args: Any) -> Any:
        return _shuffled(code, code.insert_element(_ZEROS, args[0], ir.IntType(32)(0)), [0] * WIDTH)

    return _VECTOR(types.float32), emit


@_intrinsic
def where_positive(_context: Any, _tested: Any, _kept: Any) -> Any:
    """The second row where the first is above zero, and zero elsewhere."""

    def emit(_target: Any, code: Any, _signature: Any, args: Any) -> Any:
        return code.select(code.fcmp_ordered(">", args[0], _ZEROS), args[1], _ZEROS)

    return _VECTOR(_VECTOR, _VECTOR), emit


@_intrinsic
def total(_context: Any, _vector: Any) -> Any:
    def emit(_target: Any, code: Any, _signature: Any, args: Any) -> Any:
        vector, half = args[0], WIDTH // 2
        while half:
            vector = code.fadd(*(_shuffled(code, vector, list(range(at, at + half))) for at in (0, half)))
            half //= 2
        return code.extract_element(vector, ir.IntType(32)(0))

    return types.float32(_VECTOR), emit


def _define(operation: Any, instruction: str) -> None:
    _extending.type_callable(operation)(lambda _context: lambda a, b: _VECTOR if a == b == _VECTOR else None)
    _extending.lower_builtin(operation, _VectorType, _VectorType)(
        lambda _target, code, _signature, args: getattr(code, instruction)(*args)
    )


_define(operator.add, "fadd")
_define(operator.mul, "fmul")
