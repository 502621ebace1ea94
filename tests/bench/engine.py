"""The scan: its findings against a far longer search, and its speed in the browser.

`python3 build.py bench engine` runs both parts. Add `accuracy` or `speed` to run one.
"""

import sys

from bench import _engine_accuracy, _engine_speed

PARTS = {"accuracy": _engine_accuracy.main, "speed": _engine_speed.main}


def main():
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
        print()
