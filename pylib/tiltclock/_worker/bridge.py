"""The script that PyScript runs in the worker, and the only module that knows it is in a browser."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

import js
from pyscript import sync

from tiltclock._base.errors import InputError
from tiltclock._worker.dispatch import Dispatcher


class OnDemand:
    """Fetches a package when it is first imported. `js.fetchPackage` is in web/src/lib/python/runtime.ts."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None = None, target: object = None) -> ModuleSpec | None:
        try:
            fetched = js.fetchPackage(name)
        except Exception as problem:
            raise InputError("Part of the page could not be loaded. Check your connection.", "runtime") from problem
        if not fetched:
            return None
        PathFinder.invalidate_caches()
        return PathFinder.find_spec(name, path)


def handle(request: str, data: Any = None) -> str:
    return dispatcher.handle(request, data.to_bytes() if data else None)


sys.meta_path.append(OnDemand)
dispatcher = Dispatcher()
sync.handle = handle
