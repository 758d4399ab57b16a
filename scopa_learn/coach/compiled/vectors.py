"""A row of the network as one value that lives in the processor's vector registers.

Written as loops over arrays, the same sums go through memory and run several times slower. Weights are
16-bit whole numbers, so a row is small and every processor gets the same sums. Only gradients are real.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias, cast

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

WIDTH = 128

Vector: TypeAlias = Any

_SHORTS, _LONGS, _FLOATS = (
    ir.VectorType(lane, WIDTH) for lane in (ir.IntType(16), ir.IntType(32), ir.FloatType())
)
_extending, _cgutils = cast(Any, extending), cast(Any, cgutils)


class _VectorType(types.Type):
    def __init__(self, lanes: Any) -> None:
        self.lanes = lanes
        cast(Any, super()).__init__(name=f"Vector of {lanes.element}")


_WHOLE, _REAL = _VectorType(_SHORTS), _VectorType(_FLOATS)
_extending.register_model(_VectorType)(
    lambda manager, kind: _extending.models.PrimitiveModel(manager, kind, kind.lanes)
)


def _intrinsic(typed: Callable[..., Any]) -> Callable[..., Any]:
    return cast(Callable[..., Any], _extending.intrinsic(typed))


def _address(lanes: Any, target: Any, code: Any, signature: Any, args: Any) -> Any:
    first = target.make_array(signature.args[0])(target, code, args[0]).data
    return code.bitcast(code.gep(first, [code.mul(args[1], args[1].type(WIDTH))]), lanes.as_pointer())


@_intrinsic
def row(_context: Any, rows: Any, _index: Any) -> Any:
    """One row of an int16 array that is WIDTH wide."""
    return _WHOLE(rows, types.int64), lambda *call: call[1].load(_address(_SHORTS, *call), align=2)


@_intrinsic
def where_positive(_context: Any, _tested: Any, _kept: Any) -> Any:
    """The second row where the first is above zero, and zero elsewhere."""

    def emit(_target: Any, code: Any, _signature: Any, args: Any) -> Any:
        zeros = ir.Constant(_SHORTS, None)
        return code.select(code.icmp_signed(">", args[0], zeros), args[1], zeros)

    return _WHOLE(_WHOLE, _WHOLE), emit


@_intrinsic
def dot(_context: Any, _one: Any, _other: Any) -> Any:
    def emit(_target: Any, code: Any, _signature: Any, args: Any) -> Any:
        kind = ir.FunctionType(_LONGS.element, [_LONGS])
        total = _cgutils.get_or_insert_function(code.module, kind, f"llvm.vector.reduce.add.v{WIDTH}i32")
        return code.call(total, [code.mul(*(code.sext(each, _LONGS) for each in args))])

    return types.int32(_WHOLE, _WHOLE), emit


@_intrinsic
def scaled(_context: Any, _vector: Any, _factor: Any) -> Any:
    """A row of weights times a number, as a row of real numbers."""

    def emit(_target: Any, code: Any, _signature: Any, args: Any) -> Any:
        first = code.insert_element(ir.Constant(_FLOATS, None), args[1], _LONGS.element(0))
        factors = code.shuffle_vector(first, first, ir.Constant(_LONGS, None))
        return code.fmul(code.sitofp(args[0], _FLOATS), factors)

    return _REAL(_WHOLE, types.float32), emit


@_intrinsic
def add_to_row(_context: Any, rows: Any, _index: Any, _vector: Any) -> Any:
    """Add real numbers to one row of a float32 array."""

    def emit(target: Any, code: Any, signature: Any, args: Any) -> None:
        address = _address(_FLOATS, target, code, signature, args)
        code.store(code.fadd(code.load(address, align=4), args[2]), address, align=4)

    return types.void(rows, types.int64, _REAL), emit


_extending.type_callable(operator.add)(
    lambda _context: lambda a, b: a if a == b and isinstance(a, _VectorType) else None
)
_extending.lower_builtin(operator.add, _VectorType, _VectorType)(
    lambda _target, code, signature, args: (code.add if signature.return_type == _WHOLE else code.fadd)(*args)
)
