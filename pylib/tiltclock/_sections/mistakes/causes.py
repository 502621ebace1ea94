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
    "pin": Naming("Allowed a pin", "Pins catch you out.", "A pinned piece defends nothing.", "pin"),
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
        "Lost a defender",
        "Your defenders get taken or drawn away.",
        "Ask what a trade leaves loose.",
        "capturingDefender",
    ),
    "promotion": Naming("Let a pawn through", "You let pawns through.", "Stop a passed pawn early.", "promotion"),
    "material": Naming("Lost material to a combination", "You lose material to combinations.", _THREATS, "advantage"),
    "pawn": Naming("Dropped a pawn", "You drop pawns that matter.", _THREATS, "defensiveMove"),
    "missedChance": Naming(
        "Missed a chance of your own",
        "You miss your own chances.",
        "Look at your own checks and captures first.",
        "advantage",
    ),
    "exposedKing": Naming(
        "Left the king open", "Your king gets opened up.", "Castle early, and keep its pawns at home.", "exposedKing"
    ),
    "badTrade": Naming(
        "Made the wrong trade", "Your trades go wrong.", "Before you trade, look at what stays on the board.", "endgame"
    ),
    "opposition": Naming(
        "Lost the opposition", "Pawn endings slip away from you.", "Count the moves of both kings.", "pawnEndgame"
    ),
    "activity": Naming(
        "Gave up the initiative",
        "You let their pieces take over.",
        "Ask where each enemy piece wants to go.",
        "middlegame",
    ),
    "pawnStructure": Naming(
        "Had the pawns broken up", "Your pawns get broken up.", "Ask how you will take back.", "middlegame"
    ),
    "draw": Naming(
        "Overlooked a draw", "You overlook draws.", "When behind, look for checks that never end.", "equality"
    ),
    "none": Naming("Misjudged the position", "", ""),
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
