"""How every kernel is compiled, and a compile cache that can be neither stale nor fatal."""

import contextlib
import hashlib
import os
import re
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite.binding as llvm
import numba
import platformdirs
from numba.core.caching import CompileResultCacheImpl, FunctionCache, IndexDataCacheFile
from numba.extending import intrinsic

from fcpengine.old_caches import remove_old_caches

Function = TypeVar("Function", bound=Callable[..., Any])

_IMPORT = re.compile(r"^from (fcpengine\.[\w.]+) import (\([^)]*\)|.*)", re.MULTILINE)
# An installed program comes with every kernel compiled, for each of these kinds of processor.
PRECOMPILED = Path(__file__).with_name("precompiled")
PROCESSORS: dict[str, tuple[str, ...]] = {"generic": ()}
if llvm.get_process_triple().startswith("x86_64"):
    PROCESSORS = {"x86-64-v3": ("avx2", "bmi2", "fma", "movbe", "lzcnt", "f16c"), "x86-64-v2": ()}
compiled_afresh: list[str] = []  # kernels that it should have come with
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile on first use, to run without the GIL.

    Kernels cannot allocate: callers pass in every array. That spares numba's reference counting,
    which is atomic and would make threads that share the tables fight over them.
    """
    compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    if cache_folder() is not None:
        with contextlib.suppress(RuntimeError):  # numba's own settings forbid our locator
            compiled._cache = _ForgivingCache(function)
    return cast(Function, compiled)


def inlined(function: Function) -> Function:
    """A kernel that only other kernels call, and that is cached as a part of them."""
    compiled = numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function)
    return cast(Function, compiled)


def compile_for(processor: str) -> None:
    """One of `PROCESSORS`, in place of this very one. It must come before any kernel is made."""
    os.environ.update(NUMBA_CPU_NAME=processor, NUMBA_CPU_FEATURES="")
    numba.config.reload_config()


if PRECOMPILED.is_dir():
    _has = llvm.get_host_cpu_features().get
    compile_for(next(name for name, needs in PROCESSORS.items() if all(map(_has, needs))))


@cache
def cache_folder() -> Path | None:
    """A folder for these versions of the engine and of numba, or None if none can be written."""
    if PRECOMPILED.is_dir():
        return PRECOMPILED
    digest = hashlib.sha256(numba.__version__.encode() + _source("fcpengine"))  # it has ours
    if chosen := os.environ.get("FCPTRAINER_CACHE"):
        root = Path(chosen)
    elif home := os.environ.get("FCPTRAINER_HOME"):
        root = Path(home, "cache")
    else:
        root = platformdirs.user_cache_path("fcptrainer", appauthor=False)
    folder = root.expanduser().absolute() / f"engine-{digest.hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    if not os.access(folder, os.W_OK):
        return None
    with contextlib.suppress(OSError):
        os.utime(folder)  # its date tells other versions that it is in use
    threading.Thread(target=remove_old_caches, args=(folder,), daemon=True).start()
    return folder


@cache
def _sources_digest(module: str) -> str:
    """Of a module and all that it imports from the engine, however indirectly.

    numba itself notices a change only in a kernel's own file, not in those of its callees.
    """
    found, waiting = dict[str, bytes](), [module]
    while waiting:
        if (name := waiting.pop()) not in found:
            found[name] = _source(name)
            for parent, names in _IMPORT.findall(found[name].decode()):
                inner = [f"{parent}.{each}" for each in re.findall(r"\w+", names)]
                modules = list(filter(_source, inner))
                waiting += modules + ([parent] if len(modules) < len(inner) else [])
    return hashlib.sha256(b"".join(found[name] for name in sorted(found))).hexdigest()[:16]


@cache
def _source(module: str) -> bytes:
    """Nothing, for a name that is no module."""
    path = Path(__file__).parents[1].joinpath(*module.split("."))
    files = path.with_suffix(".py"), path / "__init__.py"
    return next((each.read_bytes() for each in files if each.is_file()), b"")


class _Locator:
    """Tells numba where a kernel's files go.

    Its own locators go by the source's full path, which changes with a USB stick's drive letter,
    and when frozen by the executable, so `fcp` and `fcptrainer` would discard each other's work.
    """

    def __init__(self, function: Callable[..., Any], source: str) -> None:
        self._module, self._py_file = function.__module__, source

    @classmethod
    def from_function(cls, function: Callable[..., Any], source: str) -> "_Locator":
        return cls(function, source)

    def get_cache_path(self) -> str:
        return str(cache_folder())

    def ensure_cache_path(self) -> None:
        Path(self.get_cache_path()).mkdir(parents=True, exist_ok=True)

    def get_disambiguator(self) -> str:
        return f"{self._module}.{_sources_digest(self._module)}"

    def get_source_stamp(self) -> None:
        """The file's name already says which sources these are."""


class _Located(CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Locator,)


class _CheckedFiles(IndexDataCacheFile):  # type: ignore[misc]
    """Each file ends in a checksum, since numba would run damaged machine code as it stands."""

    def save(self, key: object, data: object) -> None:
        super().save(key, (key, data))

    def load(self, key: object) -> object:
        """Two processes that save at once can give one file to different argument types."""
        stored_key, data = super().load(key) or (None, None)
        return data if stored_key == key else None

    def _dump(self, content: object) -> bytes:
        pickled: bytes = super()._dump(content)
        return pickled + hashlib.sha256(pickled).digest()  # unpickling stops short of it

    def _load_data(self, name: str) -> object:
        stored = Path(self._data_path(name)).read_bytes()
        if hashlib.sha256(stored[:-32]).digest() != stored[-32:]:
            raise ValueError(f"{name} is damaged")
        return super()._load_data(name)


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """Compiles afresh when a cache file is damaged, and carries on when the disk is full."""

    _impl_class = _Located

    def __init__(self, function: object) -> None:
        super().__init__(function)
        self._cache_file = _CheckedFiles(self._cache_path, self._impl.filename_base, None)

    def load_overload(self, sig: object, target_context: object) -> object:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # unpickling a damaged file can raise anything
            if cache_folder() != PRECOMPILED:
                with contextlib.suppress(OSError):
                    self.flush()
            return None

    def save_overload(self, sig: object, data: object) -> None:
        if cache_folder() == PRECOMPILED:
            compiled_afresh.append(self._name)
            return
        with contextlib.suppress(Exception):  # the damaged index is read again if flush failed
            super().save_overload(sig, data)


def _bit_instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typer(_context: Any, mask: Any) -> Any:
        return numba.int64(numba.int64), lambda _c, builder, _s, args: emit(builder, args[0])

    return cast(Callable[[int], int], intrinsic(typer))


# For kernels only: the number of cards in a mask, and the lowest of them.
count_cards = _bit_instruction(lambda builder, mask: builder.ctpop(mask))
lowest_card = _bit_instruction(
    lambda builder, mask: builder.cttz(mask, numba.core.cgutils.true_bit)
)
