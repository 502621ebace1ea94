"""Write the shell's types from the signatures of the worker's operations."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import is_dataclass
from inspect import Parameter, signature
from json import dumps
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from tiltclock._worker.registry import every_operation

TARGET = Path(__file__).parents[1] / "src" / "lib" / "python" / "contract.ts"
_HEADER = "// Generated from pylib/tiltclock/_worker/ops by `python3 build.py contract`. Do not edit."
_SCALARS = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", object: "unknown"}


class Contract:
    """Types as `_base.jsonable` writes their values: a dataclass is an object and any tuple is an array."""

    def __init__(self) -> None:
        self._classes: dict[str, type] = {}
        self._interfaces: dict[str, str] = {}

    def text(self, operations: Mapping[str, Callable[..., object]]) -> str:
        entries: dict[str, list[str]] = {"Operations": [], "Tasks": []}
        for name, function in operations.items():
            kind = "Tasks" if _is_task(function) else "Operations"
            entries[kind].append(f"{dumps(name)}: {self._operation(function)}")
        interfaces = [self._interfaces[name] for name in sorted(self._interfaces)]
        return "\n\n".join([_HEADER, *(_interface(*each) for each in entries.items()), *interfaces]) + "\n"

    def _operation(self, function: Callable[..., object]) -> str:
        hints = get_type_hints(function)
        _workspace, *parameters = signature(function).parameters.values()
        arguments = [
            self._member(each.name, hints[each.name], optional=each.default is not Parameter.empty)
            for each in parameters
            if each.name != "data"
        ]
        result = get_args(hints["return"])[2] if get_origin(hints["return"]) is Generator else hints["return"]
        args = f"{{ {'; '.join(arguments)} }}" if arguments else "Record<string, never>"
        return f"{{ args: {args}; result: {self._type(result)} }}"

    def _member(self, name: str, hint: Any, *, optional: bool) -> str:
        return f"{name}{'?' * optional}: {self._type(hint)}"

    def _type(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(map(dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self._type, parts))
        if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
            item = self._type(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self._type, parts))}]"
        if origin in (dict, Mapping):
            return f"Record<string, {self._type(parts[1])}>"
        if hint in _SCALARS:
            return _SCALARS[hint]
        if isinstance(hint, type) and issubclass(hint, tuple):
            return f"[{', '.join(f'{name}: {self._type(part)}' for name, part in get_type_hints(hint).items())}]"
        if isinstance(hint, type) and (is_dataclass(hint) or is_typeddict(hint)):
            return self._named(hint)
        raise TypeError(f"{hint} cannot cross to the shell")

    def _named(self, shape: type) -> str:
        name = shape.__name__
        if name not in self._classes:
            self._classes[name], optional = shape, getattr(shape, "__optional_keys__", ())
            members = [self._member(key, hint, optional=key in optional) for key, hint in get_type_hints(shape).items()]
            self._interfaces[name] = _interface(name, members)
        elif (other := self._classes[name]) is not shape:
            raise TypeError(f"{other.__module__} and {shape.__module__} both have a {name}: rename one")
        return name


def _is_task(function: Callable[..., object]) -> bool:
    """A job yields only its progress."""
    returned = get_type_hints(function)["return"]
    return get_origin(returned) is Generator and get_args(returned)[0] is not float


def _interface(name: str, members: list[str]) -> str:
    return "\n".join([f"export interface {name} {{", *(f"  {member};" for member in members), "}"])


if __name__ == "__main__":
    TARGET.write_text(Contract().text(every_operation()), newline="\n")
