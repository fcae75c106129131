"""Each message that the host's code may raise on a page has words there, with no field unfilled."""

import ast
import re
from pathlib import Path

import mouthful
from mouthful import languages

_MAKERS = ("Message", "refusal", "tell", "ask")
_GIVEN_ALWAYS = {"count"}


def messages():
    for path in Path(mouthful.__path__[0]).rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            match call:
                case ast.Call(
                    ast.Name(maker) | ast.Attribute(_, maker), [ast.Constant(str(key)), *_], fields
                ) if maker in _MAKERS and re.fullmatch(r"[a-z_.]+", key):
                    yield key, {field.arg for field in fields}


def test_each_has_its_words_and_gives_them_their_fields():
    found = list(messages())
    assert len(found) > 100
    for key, given in found:
        needed = set(re.findall(r"{(\w+)}", languages.sources()[key].msgid))
        assert needed <= given | _GIVEN_ALWAYS, key
