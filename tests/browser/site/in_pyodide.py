"""Runs in Pyodide. It reads bytecode, and so shares no mistake with the build, which reads source."""

import dis
import json
from importlib.util import find_spec
from itertools import pairwise
from types import CodeType


def missing_from(modules):
    """As JSON, each name that cannot be imported, with those of these modules that ask for it."""
    missing = {}

    def imports(user, name, names=None):
        try:
            exec(f"from {name} import {', '.join(names)}" if names else f"__import__({name!r})", {})
        except ImportError as error:
            lacking = f"{error.name}.{error.name_from}" if error.name_from else error.name or str(error)
            missing.setdefault(lacking, []).append(user)
            return False
        return True

    for module in modules:
        if not is_a_program(module) and imports(module, module) and module.startswith("scopa_learn"):
            for name, names in imports_in_functions(find_spec(module).loader.get_code(module)):
                imports(module, name, names)
    return json.dumps(missing)


def is_a_program(module):
    return module.endswith((".__main__", ".migrations.env"))


def imports_in_functions(code):
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from imports_in_functions(inner)
            if dis.opmap["IMPORT_NAME"] in inner.co_code[::2]:
                steps = (step for step in dis.get_instructions(inner) if step.opname != "EXTENDED_ARG")
                for names, step in pairwise(steps):
                    if step.opname == "IMPORT_NAME":
                        yield step.argval, names.argval


def templates_compiled():
    """How many templates are not found in the cache."""
    from scopa_learn.widgets.templates import load_templates, templates

    compiled, compile_ = [], templates.compile
    templates.compile = lambda *arguments: compiled.append(arguments) or compile_(*arguments)
    assert list(load_templates())
    return len(compiled)
