"""The words for each cause of a loss."""

from typing import NamedTuple

from tiltclock._review.turning_point import EARLY_MOVE, Cause
from tiltclock._sections.mistakes.defeats import HASTY_S


class Naming(NamedTuple):
    label: str
    headline: str  # for a player who loses most often in this way
    advice: str
    theme: str = ""  # of Lichess's puzzles


_THREATS = "Before you move, look at each check and capture that your opponent will have."

CAUSES: dict[Cause, Naming] = {
    "hangingPiece": Naming(
        "Left a piece hanging",
        "You leave pieces hanging.",
        "Before you let go of a piece, ask what can be taken.",
        "hangingPiece",
    ),
    "mate": Naming("Allowed mate", "You walk into mates.", "Look for checks against your king first.", "defensiveMove"),
    "backRankMate": Naming(
        "Allowed a back-rank mate",
        "You get mated on the back rank.",
        "Give your king a square before your rooks leave home.",
        "backRankMate",
    ),
    "fork": Naming("Allowed a fork", "You walk into forks.", "Keep your pieces defended.", "fork"),
    "pin": Naming("Lost to a pin", "Pins catch you out.", "A pinned piece defends nothing.", "pin"),
    "skewer": Naming("Allowed a skewer", "You walk into skewers.", "Keep your king and queen off one line.", "skewer"),
    "discoveredAttack": Naming(
        "Allowed a discovered attack",
        "You miss discovered attacks.",
        "Look at what stands behind each enemy piece.",
        "discoveredAttack",
    ),
    "trappedPiece": Naming(
        "Had a piece trapped", "Your pieces get trapped.", "Find the way out before you go in.", "trappedPiece"
    ),
    "capturingDefender": Naming(
        "Had a defender taken", "Your defenders get taken.", "Ask what a trade leaves loose.", "capturingDefender"
    ),
    "promotion": Naming("Let a pawn promote", "You let pawns through.", "Stop a passed pawn early.", "promotion"),
    "material": Naming("Lost material to a combination", "You lose material to combinations.", _THREATS, "advantage"),
    "pawn": Naming("Dropped a pawn", "You drop pawns that matter.", _THREATS, "defensiveMove"),
    "missedChance": Naming(
        "Missed a tactic of your own",
        "You miss your own chances.",
        "Look at your own checks and captures first.",
        "advantage",
    ),
    "none": Naming("Another bad move", "", ""),
    "onTime": Naming("Ran out of time, level or better", "You lose on time in good positions.", "Move sooner."),
    "resignedLevel": Naming(
        "Resigned while level or better", "You resign too soon.", "Play on: these positions were not lost."
    ),
    "unfinished": Naming("Ended in another way, level or better", "", ""),
    "thrownAway": Naming("Let a win slip, bit by bit", "You let wins slip.", "When ahead, trade pieces.", "advantage"),
    "overByMove20": Naming(
        f"Outplayed by move {EARLY_MOVE}",
        "You get outplayed early.",
        "Develop and castle before you attack.",
        "opening",
    ),
    "outplayed": Naming(
        "Slowly outplayed", "You get slowly outplayed.", "Look for the move at which each slide began.", "middlegame"
    ),
}

DETAILS = {
    **{f"hangingPiece/{piece}": f"A {piece}" for piece in ("queen", "rook", "bishop", "knight")},
    "hangingPiece/moved_into_attack": "Moved it into an attack",
    "hangingPiece/ignored_threat": "Ignored a threat to it",
    "hangingPiece/lost_defender": "Moved its defender away",
    "hangingPiece/uncovered": "Opened a line to it",
    "hangingPiece/hasty": f"Took under {HASTY_S} seconds",
}

ACROSS = {"any/winning": "You had been winning", "any/early": f"It was over by move {EARLY_MOVE}"}
