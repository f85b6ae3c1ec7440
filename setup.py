"""Compiles the hot code with mypyc. Without a C compiler, the same code runs interpreted.

HOUSERULE_PURE=1 compiles nothing. HOUSERULE_COMPILE=azul,lab compiles only the engine, the bots and those.
"""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_ext import build_ext

PACKAGE = Path("src/houserule")
GAME_FILES = ("rules/*.py", "bot/*.py", "modules/*.py", "modules/*/rule*.py")


def sources(folder, patterns):
    return sorted(path.as_posix() for each in patterns for path in folder.glob(each) if path.name != "__init__.py")


def groups():
    """Calls within a group are several times faster than between groups, and groups build in parallel."""
    wanted = os.environ.get("HOUSERULE_COMPILE")
    files = {folder.parent.name: sources(folder, ["*.py"]) for folder in sorted(PACKAGE.glob("*/_core"))}
    files |= {game.name: sources(game, GAME_FILES) for game in sorted((PACKAGE / "games").iterdir())}
    names = files if wanted is None else dict.fromkeys(["engine", "bots", *wanted.split(",")])
    return [(files[name], f"houserule._{name}") for name in names if files.get(name)]


def can_compile():
    from distutils.ccompiler import new_compiler
    from distutils.sysconfig import customize_compiler, get_python_inc

    try:
        compiler = new_compiler()
        customize_compiler(compiler)
        with tempfile.TemporaryDirectory() as folder:
            probe = Path(folder, "probe.c")
            probe.write_text("#include <Python.h>\n")
            compiler.compile([str(probe)], output_dir=folder, include_dirs=[get_python_inc()])
    except Exception:
        return False
    return True


def extensions():
    if os.environ.get("HOUSERULE_PURE", "0") not in ("", "0"):
        return []
    if not can_compile():
        print("houserule: found no C compiler with Python's headers, so it will run interpreted.", file=sys.stderr)
        return []
    from mypyc.build import mypycify

    print("houserule: compiling the engine and the games. This takes a minute or two, once.", file=sys.stderr)
    compiled = groups()
    files = [file for group, _ in compiled for file in group]
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports", "--cache-dir=build/mypy"]
    found = mypycify([*flags, *files], separate=compiled, opt_level="2", debug_level="0", target_dir="build/c")
    for extension in found:
        extension.optional = True
        if sys.platform == "linux":
            # Lets the compiler inline within a group, and reach its constants directly.
            extension.extra_compile_args = [*extension.extra_compile_args, "-fvisibility=hidden"]
    return found


class BuildExtensions(build_ext):
    """Builds in parallel, and in folders that outlast one install, so that unchanged groups are kept."""

    def finalize_options(self):
        super().finalize_options()
        self.build_temp = f"build/temp-{sys.implementation.cache_tag}"
        if self.inplace:
            self.build_lib = f"build/lib-{sys.implementation.cache_tag}"
        self.parallel = os.cpu_count()


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildExtensions})
