"""The script that PyScript runs in the worker, and the only module that knows it is in a browser."""

import sys
from importlib.machinery import ModuleSpec
from typing import Any
from zipimport import zipimporter

import js
from pyscript import sync

from tiltclock._errors import InputError
from tiltclock._worker.dispatch import Dispatcher


class OnDemand:
    """Fetches a package when it is first imported. `js.fetchPackage` comes from web/src/python/runtime.ts."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        try:
            archive = js.fetchPackage(name)
        except Exception as problem:
            raise InputError("Part of the page could not be loaded. Check your connection.", "runtime") from problem
        return zipimporter(archive).find_spec(name) if archive else None


def handle(request: str, data: Any = None) -> str:
    return dispatcher.handle(request, data.to_bytes() if data else None)


sys.meta_path.append(OnDemand)
dispatcher = Dispatcher()
sync.handle = handle
