"""The step from dataclasses to JSON values."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from math import isfinite
from typing import Any

import numpy as np


def jsonable(value: object) -> Any:
    """Dataclasses, NumPy values and tuples as dicts, lists and numbers, with None for NaN."""
    if isinstance(value, float):
        return float(value) if isfinite(value) else None
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, np.ndarray | np.generic):
        return jsonable(value.tolist())
    if isinstance(value, list | tuple):
        return [jsonable(item) for item in value]
    if isinstance(value, Mapping):
        return {key: jsonable(item) for key, item in value.items()}
    if is_dataclass(value):
        return {name: jsonable(getattr(value, name)) for name in value.__dataclass_fields__}
    raise TypeError(f"cannot be written as JSON: {value!r}")
