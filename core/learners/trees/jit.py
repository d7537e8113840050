"""Compiling with Numba. Only the kernel imports this."""

from __future__ import annotations

from typing import Any, Callable

from numba import njit


def kernel(*arguments: Any) -> Callable[[Any], Any]:
    """Compile for these types now, or load from the cache, which notices changes to the kernel's own file only."""

    def decorate(function: Any) -> Any:
        # A cached function works only under the package name that it was compiled in, so each name gets its own files.
        function.__qualname__ = f"{function.__module__}.{function.__name__}"
        settings = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
        try:
            return njit(arguments, cache=True, **settings)(function)
        except Exception:  # The cache is damaged, or neither the plugin's folder nor the user's can be written.
            return njit(arguments, **settings)(function)

    return decorate
