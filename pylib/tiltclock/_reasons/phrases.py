"""The words for what a move does. `{your}` marks the defender's men and `{own}` the attacker's: one is "the"."""

from typing import Literal, NamedTuple

from tiltclock._reasons.reason import ReasonKind

# A sequence goes on along its line, so ends a story. What is routine is told only of a first move.
Role = Literal["capture", "attack", "threat", "sequence", "lasting", "routine", "fault"]


class Phrase(NamedTuple):
    kind: ReasonKind
    theme: str
    words: str


# What follows the name of a move; for a fault of the mistake itself, a whole sentence.
BY_ROLE: dict[Role, dict[str, Phrase]] = {
    "capture": {
        "takes_piece": Phrase("material", "enPrise", "takes {your} {man}"),
        "takes_pawn": Phrase("material", "hangingPawn", "takes {your} {man}"),
        "takes_passer": Phrase("material", "passedPawn", "takes {your} passed {man}"),
        "takes_shelter": Phrase("exposedKing", "exposedKing", "takes the {man} from in front of {your} king"),
        "wins_pawn": Phrase("material", "underdefended", "wins {your} {man}"),
        "nets_pawn": Phrase("material", "underdefended", "wins a pawn, since {your} {man} has too few defenders"),
    },
    "attack": {
        "traps": Phrase("trappedPiece", "corneredPiece", "traps {your} {man}"),
        "corners": Phrase("trappedPiece", "corneredPiece", "attacks {your} {man}, which has no safe square"),
        "forks": Phrase("fork", "doubleAttack", "forks {your} {front} and {back}"),
        "attacks_two": Phrase("fork", "doubleAttack", "attacks both {your} {front} and {your} {back}"),
        "attacks_and_uncovers": Phrase(
            "discoveredAttack", "doubleAttack", "attacks {your} {front} and uncovers an attack on {your} {back}"
        ),
        "checks_and_attacks": Phrase("fork", "doubleAttack", "attacks {your} {man} with check"),
        "checks_and_uncovers": Phrase(
            "discoveredAttack", "doubleAttack", "uncovers an attack on {your} {man}, with check"
        ),
        "skewers": Phrase("skewer", "skewer", "skewers {your} {man} and the {back} behind it"),
        "attacks_pinned": Phrase("pin", "pinnedPiece", "attacks {your} {man} while it is pinned to {your} {back}"),
        "attacks_again": Phrase("pin", "pinnedPiece", "attacks it again"),
        "uncovers": Phrase("activity", "uncoveredAttack", "uncovers an attack on {your} {man}"),
        "threatens_capture": Phrase("activity", "tempo", "threatens {your} {man}"),
        "drives_back": Phrase("activity", "tempo", "drives {your} {man} back with gain of time"),
        "attacks": Phrase("activity", "tempo", "attacks {your} {man}"),
        "attacks_pawn": Phrase("activity", "weakPawn", "attacks {your} {man}"),
        "pins": Phrase("pin", "pinnedPiece", "pins {your} {man} to {your} {back}"),
        "pins_again": Phrase("pin", "pin", "attacks {your} {man} and pins it to {your} {back}"),
        "develops_with_tempo": Phrase("activity", "tempo", "develops with an attack on {your} {man}"),
    },
    "threat": {
        "threatens_mate": Phrase("exposedKing", "mateThreat", "threatens {mate}"),
        "threatens_long_mate": Phrase("exposedKing", "mateThreat", "threatens mate in {moves}, starting with {threat}"),
        "threatens_fork": Phrase("fork", "doubleAttack", "threatens a fork with {threat}"),
        "threatens_trap": Phrase("trappedPiece", "corneredPiece", "threatens to trap {your} {man} with {threat}"),
        "threatens_slowly": Phrase("activity", "materialThreat", "threatens to win {won}, starting with {threat}"),
        "threatens_queen": Phrase("promotion", "advancedPawn", "threatens {threat} and a new queen"),
        "threatens": Phrase("activity", "materialThreat", "threatens to win {won} with {threat}"),
    },
    "sequence": {
        "storms_open": Phrase("exposedKing", "pawnStorm", "breaks open the pawns in front of {your} king: {rest}"),
        "hunts_pawn": Phrase("material", "weakPawn", "attacks {your} {man}, and wins it after {rest}"),
        "hunts_king": Phrase("exposedKing", "exposedKing", "gets at {your} king, with {rest} to follow"),
        "sacrifices": Phrase("exposedKing", "sacrifice", "gives up material to open {your} king: {rest}"),
        "forces_trade": Phrase("badTrade", "simplification", "forces a trade of {your} {man}: {rest}"),
        "combines": Phrase("material", "sacrifice", "is a sacrifice that wins back more: {rest}"),
        "runs": Phrase("promotion", "advancedPawn", "sets {own} passed {file}-pawn running: {rest}"),
    },
    "lasting": {
        "opens_king": Phrase("exposedKing", "exposedKing", "opens up {your} king"),
        "stops_castling": Phrase(
            "exposedKing", "lostCastling", "leaves {your} king stuck in the centre, unable to castle"
        ),
        "draws_king": Phrase("exposedKing", "lostCastling", "costs {your} king the right to castle"),
        "holds_king": Phrase("exposedKing", "lostCastling", "keeps {your} king from castling"),
        "discovered_check": Phrase("discoveredAttack", "uncoveredAttack", "gives a discovered check"),
        "drives_king_back": Phrase("exposedKing", "exposedKing", "drives {your} king back"),
        "storms": Phrase("exposedKing", "pawnStorm", "strikes at the pawns in front of {your} king"),
        "starts_storm": Phrase("exposedKing", "pawnStorm", "starts a pawn storm against {your} king"),
        "joins_attack": Phrase("exposedKing", "kingAttack", "brings {own} {man} into the attack on {your} king"),
        "promotes": Phrase("promotion", "advancedPawn", "makes a {man}"),
        "makes_passer": Phrase("promotion", "passedPawn", "makes a passed {file}-pawn"),
        "breaks": Phrase("activity", "pawnBreak", "strikes at {your} {man}"),
        "shuts_in": Phrase("activity", "passivePiece", "shuts in {your} {man}"),
        "wedge": Phrase("activity", "space", "wedges a pawn into {your} position"),
        "breaks_shelter": Phrase("exposedKing", "exposedKing", "breaks up the pawns in front of {your} king"),
        "wrecks": Phrase("pawnStructure", "doubledPawns", "leaves {your} {file}-pawns doubled and isolated"),
        "doubles": Phrase("pawnStructure", "doubledPawns", "doubles {your} {file}-pawns"),
        "isolates": Phrase("pawnStructure", "isolatedPawn", "leaves {your} {file}-pawn isolated"),
        "outpost": Phrase("activity", "outpost", "plants {own} knight where no pawn can drive it away"),
        "doubles_rooks": Phrase("activity", "seventhRank", "doubles rooks on the seventh rank"),
        "seventh": Phrase("activity", "seventhRank", "gets {own} rook to the seventh rank"),
        "invades": Phrase("activity", "infiltration", "brings {own} queen in behind {your} lines"),
        "takes_opposition": Phrase("opposition", "opposition", "takes the opposition"),
        "king_in": Phrase("activity", "activeKing", "walks {own} king in"),
        "stops_passer": Phrase("activity", "passedPawn", "gets in front of {your} passed {man}"),
        "behind_passer": Phrase("activity", "passedPawn", "gets behind {your} passed {man}"),
        "pawn_ending": Phrase("badTrade", "pawnEndgame", "trades down to a pawn ending"),
        "ends_attack": Phrase("badTrade", "queenTrade", "trades queens and ends {your} attack"),
        "trades_ahead": Phrase("badTrade", "queenTrade", "trades queens while ahead in material"),
        "wins_pair": Phrase("badTrade", "bishopPair", "breaks up {your} bishop pair"),
        "offers_ahead": Phrase("badTrade", "queenTrade", "offers a trade of queens while ahead in material"),
        "offers_relief": Phrase("badTrade", "queenTrade", "offers a trade of queens to end {your} attack"),
    },
    "routine": {
        "unpins": Phrase("activity", "pinnedPiece", "gets {own} {man} out of the pin"),
        "moves_away": Phrase("activity", "defensiveMove", "takes {own} {man} out of danger"),
        "defends": Phrase("activity", "defensiveMove", "defends {own} {man}"),
        "drives_king": Phrase("exposedKing", "exposedKing", "chases {your} king"),
        "castles": Phrase("activity", "castling", "gets {own} king to safety"),
        "pushes_passer": Phrase("promotion", "passedPawn", "pushes {own} passed {file}-pawn"),
        "takes_centre": Phrase("activity", "centre", "takes space in the centre"),
        "centralises": Phrase("activity", "centre", "brings {own} {man} to the centre"),
        "open_file": Phrase("activity", "openFile", "puts {own} rook on the open {file}-file"),
        "king_up": Phrase("activity", "activeKing", "brings {own} king towards the centre"),
        "develops": Phrase("activity", "development", "develops {own} {man}"),
        "trades_queens": Phrase("badTrade", "queenTrade", "trades queens"),
        "offers_queens": Phrase("badTrade", "queenTrade", "offers a trade of queens"),
        "challenges": Phrase("badTrade", "simplification", "challenges {your} {man}"),
        "trades_pawn": Phrase("badTrade", "centre", "trades off {your} centre {man}"),
        "trades_off": Phrase("badTrade", "simplification", "trades off {your} active {man}"),
    },
    "fault": {
        "lost_ending": Phrase("badTrade", "pawnEndgame", "This trades the last pieces, and the pawn ending is lost."),
        "drawn_ending": Phrase(
            "badTrade", "pawnEndgame", "This trades the last pieces, and the pawn ending is only level."
        ),
        "bad_ending": Phrase(
            "badTrade", "pawnEndgame", "This trades the last pieces, and the pawn ending suits {side}."
        ),
        "attack_traded": Phrase("badTrade", "queenTrade", "Trading queens gives up your attack on the king."),
        "queens_traded": Phrase("badTrade", "queenTrade", "Trading queens suits {side}."),
        "traded_behind": Phrase("badTrade", "simplification", "Trading {men} suits {side}, who is ahead in material."),
        "two_for_rook": Phrase(
            "badTrade",
            "twoPiecesForRook",
            "After {moves} you have given two pieces for a rook and a pawn, which do less.",
        ),
        "pawns_traded": Phrase("badTrade", "simplification", "Trading pawns leaves you few to win with."),
        "pair_given": Phrase(
            "badTrade", "bishopPair", "This gives a bishop for a knight, and leaves {side} the bishop pair."
        ),
        "pressure_released": Phrase("badTrade", "simplification", "Trading your {man} takes the pressure off {side}."),
        "king_file_opened": Phrase(
            "exposedKing", "openFile", "This opens the {file}-file for {side}’s rook, beside your king."
        ),
        "file_opened": Phrase("activity", "openFile", "This opens the {file}-file for {side}’s rook."),
        "promoted_too_soon": Phrase("material", "advancedPawn", "This promotes too soon: {first} takes the new piece."),
        "shelter_loosened": Phrase("exposedKing", "exposedKing", "This loosens the pawns round your king."),
        "square_given": Phrase("activity", "outpost", "This gives up {square} for good, and a knight goes there."),
        "wrong_pawn": Phrase("pawnStructure", "captureOrder", "Taking with the pawn leaves it {flaw}."),
        "bishop_blocked": Phrase("activity", "passivePiece", "This shuts in your own {man}."),
        "castled_into_attack": Phrase("exposedKing", "exposedKing", "This castles into an attack."),
        "castling_given_up": Phrase(
            "exposedKing", "lostCastling", "This gives up castling while the queens are still on."
        ),
        "king_walked": Phrase(
            "exposedKing", "exposedKing", "This brings your king into the open while the queens are still on."
        ),
        "pawn_blocked": Phrase("activity", "pawnBreak", "This blocks your own {file}-pawn, which needed to advance."),
        "on_the_rim": Phrase(
            "activity", "passivePiece", "This puts your knight on the edge, where it has few squares."
        ),
        "retreat": Phrase("activity", "passivePiece", "This retreat leaves your {man} with little to do."),
        "pawns_mended": Phrase("pawnStructure", "doubledPawns", "This trade mends {side}’s pawns."),
        "good_for_bad": Phrase("badTrade", "simplification", "This trades your active {man} for a passive one."),
        "centre_opened": Phrase(
            "exposedKing", "exposedKing", "This opens the {file}-file while your king is still on it."
        ),
        "tension_released": Phrase(
            "badTrade", "pawnTension", "This releases the tension too soon: the trade of pawns suits {side}."
        ),
        "early_break": Phrase("badTrade", "pawnBreak", "This advance comes too soon, and only trades pawns."),
        "queen_too_early": Phrase(
            "activity", "development", "This spends a move on your queen while your other pieces are still at home."
        ),
        "moved_again": Phrase(
            "activity", "development", "This moves your {man} again while other pieces are still at home."
        ),
        "wing_pawn": Phrase(
            "activity", "development", "This spends a move on a wing pawn while your pieces are still at home."
        ),
        "idle_check": Phrase("activity", "idleCheck", "This check gains nothing: the king steps to {square}."),
        "pin_released": Phrase(
            "badTrade", "pinnedPiece", "This trades off your {own}, and gives up the pin on the {man}."
        ),
        "unguards": Phrase("activity", "removedGuard", "This takes a defender from your {man}."),
        "unblocks": Phrase("activity", "openLine", "This opens a line for {side}’s {man}."),
    },
}
PHRASES = {name: phrase for phrases in BY_ROLE.values() for name, phrase in phrases.items()}
ROLES = {name: role for role, phrases in BY_ROLE.items() for name in phrases}

# How the first move of a story is brought in. `does` is one phrase or two.
OPENINGS = {
    "allows": "This allows {moves}, which {does}.",
    "ignores": "This ignores the threat of {moves}, which {does}.",
    "missed": "You could have played {moves}, which {does}.",
    "instead": "Your move allows {moves}, which {does}.",
    "better": "{moves} {does}.",
    "trades": "{first} {does} after {rest}.",
    "leads": "{first} leads to {rest}, which {does}.",
}
NOW, THEN, AFTER = "Now {moves} {does}.", "Then {moves} {does}.", "After {between}, {moves} {does}."
ALSO = "{moves} also {does}."
