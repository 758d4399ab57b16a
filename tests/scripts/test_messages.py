import ast

from scopa_learn.i18n import CATALOGS
from scripts import messages


def test_no_text_escapes_the_template_inside_an_f_string():
    """Before Python 3.12, Babel does not look inside one."""
    known = {message.id for message in messages.extract()}
    texts = {
        call.args[0].value
        for file in CATALOGS.parent.rglob("*.py")
        for call in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in {"_", "N_"}
        if isinstance(call.args[0], ast.Constant)
    }
    assert texts - known == set()
