"""Compiles numba functions to a WebAssembly library. `search.py` runs it as a program, given a folder.

The library is one that Pyodide's ctypes can load, so it works on numpy's arrays where they lie.
`device/coach_search.py` calls it.
"""

import pickle
import re
import sys
from pathlib import Path
from typing import Any, cast

import numba
from llvmlite import binding, ir
from numba.core import types
from numba.np.numpy_support import as_dtype

from scopa_learn.coach.compiled import entry_points
from scopa_learn.coach.compiled.bits import OPTIONS
from scopa_learn.coach.compiled.cache import type_of

TRIPLE = "wasm32-unknown-emscripten"
FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext,+mutable-globals"
_OF_THIS_COMPUTER = re.compile(
    r'^target (triple|datalayout) = .*|"(target|tune)-(cpu|features)"="[^"]*"', re.M
)
_WORD = ir.IntType(64)
_numba = cast(Any, numba)


def write_objects(definitions: dict[str, tuple[Any, ...]], folder: Path) -> None:
    """Write an object file for each function, and to `signatures` what each takes and returns."""
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    signatures = {}
    for name, (function, *arguments) in definitions.items():
        kinds = tuple(map(type_of, arguments))
        result = _compile(function, kinds)
        (folder / f"{name}.o").write_bytes(_object(result, name))
        returned = result.signature.return_type
        signatures[name] = (
            list(map(_described, kinds)),
            None if returned == types.none else as_dtype(returned),
        )
    (folder / "signatures").write_bytes(pickle.dumps(signatures))


def _described(kind: Any) -> tuple[Any, int]:
    """numpy's type and the rank."""
    return (as_dtype(kind.dtype), kind.ndim) if isinstance(kind, types.Array) else (as_dtype(kind), 0)


def _compile(function: Any, kinds: tuple[Any, ...]) -> Any:
    """`function` with one argument: the address of 64-bit words, each argument's address and shape."""

    def emit(target: Any, code: Any, signature: Any, args: Any) -> Any:
        first = code.inttoptr(args[0], _WORD.as_pointer())
        words = (code.load(code.gep(first, [_WORD(place)])) for place in range(sys.maxsize))
        values = [_argument(target, code, kind, words) for kind in kinds]
        return target.make_tuple(code, signature.return_type, values)

    jit = _numba.njit(no_cpython_wrapper=True, **OPTIONS)
    unpack = _numba.extending.intrinsic(lambda _context, words: (_numba.types.Tuple(kinds)(words), emit))
    inner = jit(function)
    outer = jit(lambda address: inner(*unpack(address)))
    outer.compile((types.uint32,))
    return outer.overloads[types.uint32,]


def _argument(target: Any, code: Any, kind: Any, words: Any) -> Any:
    is_array = isinstance(kind, types.Array)
    stored = target.get_data_type(kind.dtype if is_array else kind)
    address = code.inttoptr(next(words), stored.as_pointer())
    if not is_array:
        return target.unpack_value(code, kind, address)
    shape = [next(words) for _ in range(kind.ndim)]
    strides = [_WORD(as_dtype(kind.dtype).itemsize)]
    for length in reversed(shape[1:]):
        strides.insert(0, code.mul(strides[0], length))
    array = target.make_array(kind)(target, code)
    target.populate_array(
        array, data=address, shape=shape, strides=strides, itemsize=strides[-1], meminfo=None
    )
    return array._getvalue()


def _object(result: Any, name: str) -> bytes:
    """numba's code, optimised for WebAssembly, with its entry called `name` and nothing else in sight."""
    machine = binding.Target.from_triple(TRIPLE).create_target_machine(
        features=FEATURES, opt=3, reloc="pic", codemodel="small"
    )
    module = binding.parse_assembly(_OF_THIS_COMPUTER.sub("", result.library.get_llvm_str()))
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    for value in (*module.functions, *module.global_variables):
        if value.name == result.fndesc.mangled_name:
            value.name, value.linkage = name, "external"
        elif not value.is_declaration:
            value.linkage = "internal"
    builder = binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(speed_level=3))
    builder.getModulePassManager().run(module, builder)
    return cast(bytes, machine.emit_object(module))


if __name__ == "__main__":
    write_objects(entry_points.definitions(), Path(sys.argv[1]))
