"""The ways of grouping games that a verdict may rest on. Each module here has one `VIEW`, and needs no other entry."""

from importlib import import_module
from pkgutil import iter_modules

from tiltclock._games.view import View

_FOUND: list[View] = [import_module(f"{__name__}.{module.name}").VIEW for module in iter_modules(__path__)]
VIEWS = tuple(sorted(_FOUND, key=lambda view: view.order))
