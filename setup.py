"""Compiles the hot code with mypyc. Without a C compiler, the same code runs interpreted.

HOUSERULE_PURE=1 compiles nothing. HOUSERULE_COMPILE=azul,lab compiles only the engine, the bots and those.
"""

import io
import json
import os
import re
import runpy
import shutil
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from types import SimpleNamespace

from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError

groups = SimpleNamespace(**runpy.run_path("src/houserule/_groups.py"))
WANTED = groups.wanted()
DIGESTS = {name: groups.digest(name) for name in WANTED}  # taken first, so that an edit during the build is noticed
MYPY_CACHE = "build/mypy"
# Wrappers for calls from Python, attribute access from Python, and all that sets a module up.
COLD_FUNCTION = re.compile(
    r"^(PyObject \*CPyPy_\w+\(.*\{|char CPyDef_\w+_top_level__\(void\) \{|\w+\(.*void \*closure\)|"
    r"\w+_trait_vtable_setup\w*\(void\)|int CPyExec_\w+\(.*\))$",
    re.MULTILINE,
)
# mypyc's error paths make every function look too large to inline. The engine and small groups can afford to anyway.
SMALL_GROUP_BYTES = 5_500_000
SHORT_CUT = re.compile(r"^int64_t CPyDef_\w+___run_at_random\(.*\{$", re.MULTILINE)
# A large game still inlines the reading of its state.
STATE_READER = re.compile(r"^int64_t CPyDef_\w+State___\w+\(.*\{$", re.MULTILINE)
# mypyc checks every i64 result with PyErr_Occurred; as a pure function, that no longer makes GCC reload all it knew.
ERROR_PATHS = """#include <Python.h>
__attribute__((pure)) PyObject *PyErr_Occurred(void);
__attribute__((cold)) void PyErr_SetNone(PyObject *);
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


def translate(names):
    """Calls within a group are several times faster than between groups, and groups build in parallel."""
    from mypyc.build import mypycify

    separate = [([path.as_posix() for path in groups.sources(name)], f"houserule._{name}") for name in names]
    files = [file for group, _ in separate for file in group]
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports", f"--cache-dir={MYPY_CACHE}"]
    return mypycify([*flags, *files], separate=separate, opt_level="2", debug_level="0", target_dir="build/c")


def translate_what_passes(names):
    """Leaves out the groups that mypyc complains of."""
    if "engine" not in names:
        return []
    said = io.StringIO()
    try:
        with redirect_stdout(said), redirect_stderr(said):
            return translate(names)
    except SystemExit:
        faulty = {Path(file) for file in re.findall(r"^(.+?):\d+: error", said.getvalue(), re.MULTILINE)}
    finally:
        sys.stderr.write(said.getvalue())
    sound = [name for name in names if faulty.isdisjoint(groups.sources(name))]
    return [] if sound == names else translate_what_passes(sound)


def tune_for_gcc(extension):
    """Halves the build: over half of mypyc's C runs once or only wraps a call, and is not worth optimising."""
    source = Path(extension.sources[0])
    if len(extension.sources) == 1 and source.name.startswith("__native"):
        code = COLD_FUNCTION.sub(r'__attribute__((optimize("O0"))) \g<0>', source.read_text(encoding="utf-8"))
        code = ERROR_PATHS + code.replace("PyMODINIT_FUNC", "__attribute__((externally_visible)) PyMODINIT_FUNC")
        inline_more = len(code) < SMALL_GROUP_BYTES or groups.group_of(extension.name) == "engine"
        if inline_more:
            code = SHORT_CUT.sub(r"__attribute__((flatten)) \g<0>", code)
        else:
            code = STATE_READER.sub(r"inline \g<0>", code)
        tuned = source.with_suffix(".tuned.c")
        if not tuned.exists() or tuned.read_text(encoding="utf-8") != code:
            tuned.write_text(code, encoding="utf-8")
        extension.sources = [str(tuned)]
        extension.extra_compile_args = [*extension.extra_compile_args, "-fwhole-program", "-Wno-error"]
        if inline_more:
            extension.extra_compile_args += INLINE_MORE


def extensions():
    if not can_compile():
        print("houserule: found no C compiler with Python's headers, so it will run interpreted.", file=sys.stderr)
        return []
    print("houserule: compiling the engine and the games. The first time, this takes some minutes.", file=sys.stderr)
    try:
        found = translate_what_passes(WANTED)
    except ValueError:  # mypyc sometimes trips over what it cached of an earlier build
        shutil.rmtree(MYPY_CACHE)
        found = translate_what_passes(WANTED)
    with_gcc = sys.platform == "linux" and can_compile(flags=["-Werror", "-fwhole-program"])
    for extension in found:
        extension.optional = True
        if with_gcc:
            tune_for_gcc(extension)
    # The largest first, so that the cores finish together.
    return sorted(found, key=lambda extension: -Path(extension.sources[0]).stat().st_size)


class BuildExtensions(build_ext):
    """Builds in parallel, in folders that outlast one install, and stamps the groups that it finished."""

    def finalize_options(self):
        super().finalize_options()
        self.build_temp = f"build/temp-{sys.implementation.cache_tag}"
        if self.inplace:
            self.build_lib = f"build/lib-{sys.implementation.cache_tag}"
        self.parallel = os.cpu_count()
        self.failed = set()

    def build_extension(self, extension):
        # What an interrupted or failed build left would pass for up to date.
        output, unfinished = Path(self.get_ext_fullpath(extension.name)), Path(self.build_temp, extension.name)
        if unfinished.exists():
            output.unlink(missing_ok=True)
        unfinished.parent.mkdir(parents=True, exist_ok=True)
        unfinished.touch()
        try:
            super().build_extension(extension)
        except (CCompilerError, ExecError):
            self.failed.add(groups.group_of(extension.name))
            raise
        unfinished.unlink()

    def run(self):
        super().run()
        package = groups.PACKAGE if self.inplace else Path(self.build_lib, "houserule")
        for extension in self.extensions:
            group = groups.group_of(extension.name)
            if extension.name.endswith("__mypyc") and group not in self.failed:
                headers = {Path(file).name for file in extension.depends}
                called = [name for name in WANTED if name == group or f"__native__{name}.h" in headers]
                groups.stamp(group, package).write_text(json.dumps({name: DIGESTS[name] for name in called}))


def build():
    from filelock import FileLock

    with FileLock("build/lock"):  # a server may be compiling in the background
        setup(ext_modules=extensions(), cmdclass={"build_ext": BuildExtensions})
    if "--inplace" in sys.argv and (left := groups.interpreted()):  # an install goes on without them
        sys.exit(f"houserule: these did not compile, or have changed since, and run interpreted: {', '.join(left)}.")


build() if WANTED else setup()
