"""When to stop playing and what to study, from a player's own online chess games.

The names in `__all__` are the public interface. Modules that begin with an underscore may change in any release.
"""

from tiltclock._games.files import read_history
from tiltclock._report.report import analyse
from tiltclock._sections.calculator.score import study_score

__all__ = ["analyse", "read_history", "study_score"]
