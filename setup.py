"""Compiles the hot code with mypyc. Without a C compiler, the same code runs interpreted.

HOUSERULE_PURE=1 compiles nothing. HOUSERULE_COMPILE=azul,lab compiles only the engine, the bots and those.
"""

import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_ext import build_ext

PACKAGE = Path("src/houserule")
GAME_FILES = ("rules/*.py", "bot/*.py", "modules/*.py", "modules/*/rule*.py")
MYPY_CACHE = "build/mypy"
# Wrappers for calls from Python, attribute access from Python, and all that sets a module up.
COLD_FUNCTION = re.compile(
    r"^(PyObject \*CPyPy_\w+\(.*\{|char CPyDef_\w+_top_level__\(void\) \{|\w+\(.*void \*closure\)|"
    r"\w+_trait_vtable_setup\w*\(void\)|int CPyExec_\w+\(.*\))$",
    re.MULTILINE,
)
# mypyc's error paths make every function look too large to inline. A small group can afford to inline anyway.
SMALL_GROUP_BYTES = 5_500_000
ERROR_PATHS = """#include <Python.h>
__attribute__((cold, noinline)) void CPy_AddTraceback(const char *, const char *, int, PyObject *);
__attribute__((cold, noinline)) void CPy_AttributeError(const char *, const char *, const char *, const char *, int, PyObject *);
__attribute__((cold, noinline)) void CPy_TypeErrorTraceback(const char *, const char *, int, PyObject *, const char *, PyObject *);
__attribute__((cold, noinline)) void CPy_TypeError(const char *, PyObject *);
"""
INLINE_MORE = [
    "-O3",
    "--param=max-inline-insns-auto=300",
    "--param=inline-unit-growth=100",
    "--param=large-function-growth=1000",
    "--param=early-inlining-insns=60",
]


def sources(folder, patterns):
    return sorted(path.as_posix() for each in patterns for path in folder.glob(each) if path.name != "__init__.py")


def groups():
    """Calls within a group are several times faster than between groups, and groups build in parallel."""
    wanted = os.environ.get("HOUSERULE_COMPILE")
    files = {folder.parent.name: sources(folder, ["*.py"]) for folder in sorted(PACKAGE.glob("*/_core"))}
    files |= {game.name: sources(game, GAME_FILES) for game in sorted((PACKAGE / "games").iterdir())}
    names = files if wanted is None else dict.fromkeys(["engine", "bots", *wanted.split(",")])
    return [(files[name], f"houserule._{name}") for name in names if files.get(name)]


def can_compile(flags=()):
    from distutils.ccompiler import new_compiler
    from distutils.sysconfig import customize_compiler, get_python_inc

    try:
        compiler = new_compiler()
        customize_compiler(compiler)
        with tempfile.TemporaryDirectory() as folder:
            probe = Path(folder, "probe.c")
            probe.write_text("#include <Python.h>\n")
            compiler.compile([str(probe)], folder, include_dirs=[get_python_inc()], extra_postargs=list(flags))
    except Exception:
        return False
    return True


def translate():
    from mypyc.build import mypycify

    compiled = groups()
    files = [file for group, _ in compiled for file in group]
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports", f"--cache-dir={MYPY_CACHE}"]
    return mypycify([*flags, *files], separate=compiled, opt_level="2", debug_level="0", target_dir="build/c")


def tune_for_gcc(extension):
    """Halves the build: over half of mypyc's C runs once or only wraps a call, and is not worth optimising."""
    source = Path(extension.sources[0])
    if len(extension.sources) == 1 and source.name.startswith("__native"):
        code = COLD_FUNCTION.sub(r'__attribute__((optimize("O0"))) \g<0>', source.read_text(encoding="utf-8"))
        code = ERROR_PATHS + code.replace("PyMODINIT_FUNC", "__attribute__((externally_visible)) PyMODINIT_FUNC")
        tuned = source.with_suffix(".tuned.c")
        if not tuned.exists() or tuned.read_text(encoding="utf-8") != code:
            tuned.write_text(code, encoding="utf-8")
        extension.sources = [str(tuned)]
        extension.extra_compile_args = [*extension.extra_compile_args, "-fwhole-program", "-Wno-error"]
        if len(code) < SMALL_GROUP_BYTES:
            extension.extra_compile_args += INLINE_MORE


def extensions():
    if os.environ.get("HOUSERULE_PURE", "0") not in ("", "0"):
        return []
    if not can_compile():
        print("houserule: found no C compiler with Python's headers, so it will run interpreted.", file=sys.stderr)
        return []
    print("houserule: compiling the engine and the games. This takes two to three minutes, once.", file=sys.stderr)
    try:
        found = translate()
    except ValueError:  # mypyc sometimes trips over what it cached of an earlier build
        shutil.rmtree(MYPY_CACHE)
        found = translate()
    with_gcc = sys.platform == "linux" and can_compile(flags=["-Werror", "-fwhole-program"])
    for extension in found:
        extension.optional = True
        if with_gcc:
            tune_for_gcc(extension)
    # The largest first, so that the cores finish together.
    return sorted(found, key=lambda extension: -Path(extension.sources[0]).stat().st_size)


class BuildExtensions(build_ext):
    """Builds in parallel, and in folders that outlast one install, so that unchanged groups are kept."""

    def finalize_options(self):
        super().finalize_options()
        self.build_temp = f"build/temp-{sys.implementation.cache_tag}"
        if self.inplace:
            self.build_lib = f"build/lib-{sys.implementation.cache_tag}"
        self.parallel = os.cpu_count()


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildExtensions})
