"""Names for the kinds of NumPy column in use."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]  # the platform's index type: 32 bits in the browser, so times are never Ints
Bools = NDArray[np.bool_]
Objects = NDArray[np.object_]
