"""What the first release offered is still offered, and whatever is public says what it is."""

import ast
import subprocess
import sys

import pytest

from tests.examples.running import ROOT


def listed(*options):
    command = [sys.executable, ROOT / "scripts" / "public_names.py", *options]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip().splitlines()


def signatures(lines):
    return {name: bracket + rest for name, bracket, rest in (line.partition("(") for line in lines)}


def parameters(signature):
    """The names that may be given by position, and every name with its default: None where it must be given."""
    found = ast.parse(f"def f{signature}: ...").body[0].args
    ordered = [each.arg for each in found.posonlyargs + found.args]
    defaults = dict.fromkeys(ordered) | dict(zip(ordered[::-1], found.defaults[::-1], strict=False))
    defaults |= {each.arg: default for each, default in zip(found.kwonlyargs, found.kw_defaults, strict=True)}
    starred = {star: "()" for star, each in (("*", found.vararg), ("**", found.kwarg)) if each}
    return ordered, {name: default and ast.unparse(default) for name, default in defaults.items()} | starred


def takes_the_old_calls(old, new):
    if not old or not new:
        return old == new
    (old_order, old_defaults), (order, defaults) = parameters(old), parameters(new)
    return (
        order[: len(old_order)] == old_order
        and all(name in defaults and default in (None, defaults[name]) for name, default in old_defaults.items())
        and all(default is not None for name, default in defaults.items() if name not in old_defaults)
    )


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("(a, b=1, *, c=2)", True),
        ("(a=0, b=1, d=3, *, c=2, e=4)", True),
        ("(a, d=3, b=1, *, c=2)", False),
        ("(a, b=5, *, c=2)", False),
        ("(a, b, *, c=2)", False),
        ("(a, b=1, *, c=2, e)", False),
        ("(a, b=1)", False),
        ("", False),
    ],
)
def test_a_signature_may_only_gain_optional_arguments(new, fits):
    assert takes_the_old_calls("(a, b=1, *, c=2)", new) == fits


def test_every_released_name_argument_flag_and_step_is_still_there():
    old = signatures((ROOT / "tests" / "examples" / "released" / "names.txt").read_text(encoding="utf-8").splitlines())
    new = signatures(listed())
    assert [name for name in old if name not in new or not takes_the_old_calls(old[name], new[name])] == []


def test_every_public_function_class_and_method_has_a_docstring():
    assert listed("--undocumented") == []
