"""Every sentence, whole. In a pair, the first is for what the player allowed and the second for what they missed.

`first` is a line's first move and `line` its moves up to the point. `front` and `back` are a motif's targets.
"""

from tiltclock._reasons.reason import ReasonKind

# By length, and whether it is on the back rank.
MATES = {
    ("at_once", False): ("This allows {first}, checkmate.", "You could have played {first}, checkmate."),
    ("at_once", True): (
        "This allows {first}, mate on your back rank.",
        "You could have played {first}, mate on the back rank.",
    ),
    ("short", False): ("This allows mate in {moves}: {line}.", "You had mate in {moves}: {line}."),
    ("short", True): (
        "This allows a back-rank mate in {moves}: {line}.",
        "You had a back-rank mate in {moves}: {line}.",
    ),
    ("long", False): (
        "This allows mate in {moves}, starting with {first}.",
        "You had mate in {moves}, starting with {first}.",
    ),
    ("long", True): (
        "This allows a back-rank mate in {moves}, starting with {first}.",
        "You had a back-rank mate in {moves}, starting with {first}.",
    ),
}

_COULD_TAKE = "You could have taken the {front} on {front_at} with {line}."

# By how the man came to hang.
HANGING = {
    None: ("This leaves your {front} on {front_at} to the {actor} on {actor_at}.", _COULD_TAKE),
    "moved_into_attack": ("You put your {front} on {front_at}, where the {actor} on {actor_at} takes it.", ""),
    "ignored_threat": (
        "Your {front} on {front_at} was already under attack, and the {actor} on {actor_at} takes it.",
        "",
    ),
    "lost_defender": (
        "This takes a defender from your {front} on {front_at}, and the {actor} on {actor_at} wins it.",
        "",
    ),
    "uncovered": ("This opens a line for the {actor} on {actor_at}, which takes your {front} on {front_at}.", ""),
}
OUTNUMBERED = "It has more attackers than defenders."
NOT_AT_ONCE = "That comes after {line}."

# By kind and form.
TACTICS = {
    ("trappedPiece", ""): (
        "After {line}, your {front} on {front_at} is trapped.",
        "You could have played {line}, trapping the {front} on {front_at}.",
    ),
    ("fork", ""): (
        "This allows {line}, forking your {targets}.",
        "You could have played {line}, forking the {targets}.",
    ),
    ("pin", ""): (
        "After {line}, your {front} on {front_at} is pinned to your {back}.",
        "You could have played {line}, when the {front} on {front_at} is pinned to the {back}.",
    ),
    ("pin", "guard"): (
        "This allows {line}, because your {front} on {front_at} is pinned to your {back}.",
        "You could have played {line}, because the {front} on {front_at} is pinned to the {back}.",
    ),
    ("skewer", ""): (
        "After {line}, the {actor} on {actor_at} skewers your {front} and the {back} behind it.",
        "You could have played {line}, skewering the {front} and the {back} behind it.",
    ),
    ("discoveredAttack", ""): (
        "This allows {line}, a discovered attack: the {actor} on {actor_at} hits your {front} on {front_at}.",
        "You could have played {line}, a discovered attack: your {actor} on {actor_at} hits the {front} on {front_at}.",
    ),
    ("discoveredAttack", "check"): (
        "This allows {line}, a discovered check from the {actor} on {actor_at}.",
        "You could have played {line}, a discovered check from your {actor} on {actor_at}.",
    ),
    ("capturingDefender", ""): (
        "This allows {line}, removing the {front} that defends your {back} on {back_at}.",
        "You could have played {line}, removing the {front} that defends the {back} on {back_at}.",
    ),
    ("promotion", ""): ("This lets a pawn promote: {line}.", "You could have promoted a pawn: {line}."),
    ("promotion", "long"): (
        "This allows {first}, and a pawn goes on to promote on {front_at}.",
        "You could have played {first} and gone on to promote a pawn on {front_at}.",
    ),
    ("fork", "double"): (
        "After {line}, {both} are both attacked.",
        "You could have played {line}, when {both} are both attacked.",
    ),
    ("fork", "with_mate"): (
        "This allows {line}, which threatens both {aside} and your {front} on {front_at}.",
        "You could have played {line}, threatening both {aside} and the {front} on {front_at}.",
    ),
    ("capturingDefender", "overloaded"): (
        "After {line}, your {front} on {front_at} is overloaded: if it takes back, your {back} on {back_at} falls.",
        "You could have played {line}, overloading the {front} on {front_at}: "
        "if it takes back, the {back} on {back_at} falls.",
    ),
    ("capturingDefender", "drawn"): (
        "After {answered}, your {front} has been drawn away from the defence of your {back} on {back_at}.",
        "You could have played {answered}, drawing the {front} away from the defence of the {back} on {back_at}.",
    ),
    ("discoveredAttack", "traded"): (
        "After {first_two}, a line is open for the {actor} on {actor_at} to take your {front} on {front_at}.",
        "You could have played {first_two}, opening a line from {actor_at} to the {front} on {front_at}.",
    ),
    ("material", "after_trade"): (
        "Your {front} on {front_at} has too few defenders: it falls after {line}.",
        "You could have played {line}, because the {front} on {front_at} has too few defenders.",
    ),
    ("capturingDefender", "chased"): (
        "This allows {line}, driving your {front} away from the defence of your {back} on {back_at}.",
        "You could have played {line}, driving the {front} away from the defence of the {back} on {back_at}.",
    ),
    ("capturingDefender", "no_recapture"): (
        "This allows {line}. The defender of your {front} is overloaded: taking back fails to {aside}.",
        "You could have played {line}. The defender of the {front} is overloaded: taking back fails to {aside}.",
    ),
    ("material", "no_recapture"): (
        "This allows {line}, and taking back does not help: {aside}.",
        "You could have played {line}, and taking back does not help: {aside}.",
    ),
    ("material", "declined"): (
        "This allows {first}: your {front} only seemed defended, since taking back is no better.",
        "You could have played {first}: the {front} only seemed defended.",
    ),
    ("material", "in_between"): (
        "This allows the in-between move {first}, and only then is your {front} on {front_at} taken.",
        "You could have played {first} first, and only then taken the {front} on {front_at}.",
    ),
    ("material", "outnumbered"): (
        "This allows {first}, and your {front} on {front_at} falls.",
        "You could have played {first}, going after the {front} on {front_at}.",
    ),
    ("material", "underdefended"): (
        "This allows {first}, because your {front} on {front_at} has too few defenders.",
        "You could have played {first}, because the {front} on {front_at} has too few defenders.",
    ),
    ("trappedPiece", "cornered"): (
        "After {line}, your {front} on {front_at} is attacked and has no good way out.",
        "You could have played {line}, when the {front} on {front_at} is attacked and has no good way out.",
    ),
    ("exposedKing", ""): (
        "This allows {line}, threatening {aside}.",
        "You could have played {line}, threatening {aside}.",
    ),
}

# By whether the point lies well beyond the moves that have been named.
OUTCOMES = {
    False: ("You lose {won}.", "That wins {won}."),
    True: ("You lose {won} after {line}.", "That wins {won}."),
}
MATERIAL = ("You lose {won} after {line}.", "You could have won {won} with {line}.")
# By whether the better capture is answered too.
WRONG_CAPTURE = {
    True: "You took the wrong way: {first} takes your {dearer}, where you need only have given a {cheaper}.",
    False: "You took the wrong way: {first} takes your {dearer}, which you need not have given up.",
}
KING_OPENED = "That opens up your king."
MATE_FIRST = ("You can now be mated in {moves}.", "You had mate in {moves}.")

# By the rule, and whether the move itself brings it about.
DRAWS = {
    ("stalemate", "at_once"): ("This is stalemate, and a draw.", "{first} would have been stalemate, and a draw."),
    ("stalemate", "later"): ("This allows a draw by stalemate: {line}.", "You had a draw by stalemate: {line}."),
    ("insufficientMaterial", "at_once"): (
        "This leaves too little material to mate with, so the game is a draw.",
        "{first} would have drawn: too little material is left to mate with.",
    ),
    ("insufficientMaterial", "later"): (
        "After {line}, too little material is left to mate with, so the game is a draw.",
        "You had a draw with {line}: too little material is left to mate with.",
    ),
    ("fiftyMoves", "at_once"): (
        "This makes fifty moves with no capture or pawn move, so the game is a draw.",
        "{first} would have drawn by the fifty-move rule.",
    ),
    ("fiftyMoves", "later"): (
        "This allows a draw by the fifty-move rule: {line}.",
        "You had a draw by the fifty-move rule: {line}.",
    ),
    ("repetition", "at_once"): (
        "This repeats the position a third time: a draw by repetition.",
        "{first} would have drawn by repetition.",
    ),
    ("repetition", "later"): ("This allows a draw by repetition: {line}.", "You had a draw by repetition: {line}."),
    ("perpetualCheck", "later"): (
        "This allows a draw by perpetual check: {line}.",
        "You had a draw by perpetual check: {line}.",
    ),
}

# What is not a tactic: its kind, its theme and its sentence.
POSITIONAL: dict[str, tuple[ReasonKind, str, str]] = {
    "sacrifice": ("exposedKing", "sacrifice", "This allows a sacrifice that opens up your king: {line}."),
    "shelter_opened": (
        "exposedKing",
        "exposedKing",
        "This pawn was sheltering your king. Now {side} gets at it with {line}.",
    ),
    "attack": ("exposedKing", "exposedKing", "This lets {side} get at your king: {line}."),
    "pressure": ("exposedKing", "exposedKing", "This lets {side}’s pieces gather round your king: {line}."),
    "mate_threat": ("exposedKing", "mateThreat", "This lets {side} attack your king: {line} threatens {mate}."),
    "castling_lost": (
        "exposedKing",
        "lostCastling",
        "After {line}, your king is stuck in the centre and cannot castle.",
    ),
    "castling_given_up": ("exposedKing", "lostCastling", "This gives up castling while the queens are still on."),
    "castled_into_attack": ("exposedKing", "exposedKing", "This castles into an attack, which starts with {first}."),
    "king_walked": ("exposedKing", "exposedKing", "This brings your king into the open while the queens are still on."),
    "attack_traded": ("badTrade", "queenTrade", "Trading queens gives up your attack on the king."),
    "attack_ended": ("badTrade", "queenTrade", "After {line} the queens are off, and your attack on the king is over."),
    "traded_behind": (
        "badTrade",
        "queenTrade",
        "After {line} the queens are off, which suits {side}, who is ahead in material.",
    ),
    "worse_ending": (
        "badTrade",
        "queenTrade",
        "After {line} the queens are off, and the position that is left favours {side}.",
    ),
    "level_ending": ("badTrade", "queenTrade", "After {line} the queens are off, and your advantage goes with them."),
    "piece_traded": ("badTrade", "simplification", "Trading pieces suits {side}, who is ahead in material."),
    "bishop_pair": ("badTrade", "bishopPair", "This gives a bishop for a knight, and leaves {side} the bishop pair."),
    "pawn_ending": ("badTrade", "pawnEndgame", "This trades the last pieces, and the pawn ending suits {side}."),
    "lost_ending": ("badTrade", "pawnEndgame", "This trades the last pieces, and the pawn ending is lost."),
    "drawn_ending": ("badTrade", "pawnEndgame", "This trades the last pieces, and the pawn ending is only level."),
    "opposition": ("opposition", "opposition", "This lets {side} take the opposition with {first}."),
    "passed_pawn": ("promotion", "advancedPawn", "This lets the passed {file}-pawn through: {line}."),
    "king_let_in": ("activity", "activeKing", "This lets {side}’s king in: {line}."),
    "rook_let_in": ("activity", "seventhRank", "This lets a rook in on your second rank: {line}."),
    "driven_back": ("activity", "tempo", "This lets {side} gain time with {first}, which drives your {front} back."),
    "pin": ("pin", "pin", "This allows {line}, which pins your {front} to your {back}."),
    "pin_again": ("pin", "pin", "This allows {line}, which pins your {front} to your {back} and attacks it again."),
    "pinned_attacked": (
        "pin",
        "pinnedPiece",
        "This allows {first}, attacking your {front}, which is pinned to your {back}.",
    ),
    "double_attack": ("fork", "doubleAttack", "After {first}, your {front} and your {back} are both attacked."),
    "chased": ("activity", "tempo", "This lets {side} gain time by chasing your {front}: {line}."),
    "piece_let_in": ("activity", "infiltration", "This lets {side}’s {actor} in with {first}, attacking your {front}."),
    "pawn_left": ("material", "ignoredThreat", "Your {front} was already under attack, and {first} takes it."),
    "passer_lost": ("material", "passedPawn", "This lets {side} take your passed {file}-pawn: {line}."),
    "pawn_break": ("activity", "pawnBreak", "This lets {side} strike at your {front} with {line}."),
    "piece_taken": ("material", "enPrise", "{first} takes your {front}, and you do not get enough in return."),
    "pawn_hunted": ("material", "weakPawn", "This lets {side} go after your {front}, which falls: {line}."),
    "pawn_with_check": ("material", "hangingPawn", "This allows {line}, taking a pawn with check."),
    "tempo": ("activity", "tempo", "This allows {first}, which drives your {front} away."),
    "two_threats": ("activity", "tempo", "This lets {side} attack your {front} and keep up the threats: {line}."),
    "no_answer": ("activity", "tempo", "This allows {first}, attacking your {front}, and you have no good answer."),
    "pawn_storm": ("exposedKing", "pawnStorm", "This allows {first}, which breaks open the pawns round your king."),
    "pawn_blocked": ("activity", "pawnBreak", "This blocks your own {file}-pawn, which needed to advance."),
    "shelter_broken": ("exposedKing", "exposedKing", "After {line}, the pawns in front of your king are broken up."),
    "king_driven": (
        "exposedKing",
        "exposedKing",
        "This lets {side} in with a check, and your king has to move: {line}.",
    ),
    "outpost": ("activity", "outpost", "After {line}, the knight sits on {square}, where no pawn can drive it away."),
    "doubled": ("pawnStructure", "doubledPawns", "This allows {line}, which doubles your {file}-pawns."),
    "pair_lost": ("badTrade", "bishopPair", "This allows {line}, and your bishop pair is gone."),
    "wrong_pawn": ("pawnStructure", "captureOrder", "Taking with the pawn leaves it {flaw}."),
    "pressure_released": ("badTrade", "simplification", "Trading your {front} takes the pressure off {side}."),
    "wrong_order": ("badTrade", "intermezzo", ""),
    "wrong_taker": ("badTrade", "captureOrder", ""),
    "promoted_too_soon": ("promotion", "advancedPawn", "This promotes too soon: {first} takes the new piece."),
    "file_opened": (
        "exposedKing",
        "openFile",
        "After {first}, the {file}-file is open for a rook, beside your king.",
    ),
    "retreat": ("activity", "passivePiece", "This retreat leaves your {front} with little to do."),
    "on_the_rim": ("activity", "passivePiece", "This puts your knight on the edge, where it has few squares."),
    "shelter_loosened": (
        "exposedKing",
        "exposedKing",
        "This loosens the pawns round your king, and allows {line}.",
    ),
    "pawns_broken": ("pawnStructure", "doubledPawns", "After {line}, your {file}-pawns are doubled and isolated."),
}
POSITIONAL_MISSED = {
    "attack": "You could have gone for the king with {line}.",
    "mate_threat": "You could have gone for the king: {line} threatens {mate}.",
    "opposition": "You could have taken the opposition with {first}.",
    "passed_pawn": "You could have got your {file}-pawn through: {line}.",
    "pinned_attacked": "You could have played {first}, attacking the {front}, which is pinned to the {back}.",
    "double_attack": "You could have played {first}, when the {front} and the {back} are both attacked.",
    "piece_taken": "You could have taken the {front} with {first}.",
    "wrong_order": "The {front} could wait. The order was {line}.",
    "wrong_taker": "You could have taken with the {right}, and not the {wrong}: {first}.",
    "chased": "You could have gained time by chasing the {front}: {line}.",
}

STANDING = {
    "lost": "losing",
    "worse": "clearly worse",
    "level": "level",
    "better": "clearly better",
    "winning": "winning",
}
CHANGE = ("You go from {before} to {after}.", "Instead you go from {before} to {after}.")
STILL = {
    "lost": "This makes a lost position worse.",
    "worse": "You were already worse, and this adds to it.",
    "level": "The game is still close, but this gives ground.",
    "better": "You are still better, but by less.",
    "winning": "You are still winning, but there was a quicker way.",
}
LOST_ANYWAY = "The best line gives up a {piece} too, but on better terms."
BETTER_WAS = "Better was {first}."
NOTHING = "This line shows no mate and no loss of material."
EASY_WIN = "This is no mistake: after {first} you still have an easy win against the bare king."
CHECKMATE = "This move is checkmate."

# What the better move does. Its name comes first, and two of these may be joined.
BETTER = {
    "mates": "is checkmate",
    "mates_in": "forces mate in {moves}",
    "saves_game": "saves half a point",
    "wins": "wins {won}",
    "wins_free": "wins {won}, since nothing can take back",
    "wins_after": "wins {won} after {line}",
    "promotes": "makes a {man}",
    "underpromotes": "makes a {man}, where a queen would be stalemate",
    "promotes_later": "gets a pawn through after {line}",
    "moves_away": "takes your {man} out of danger",
    "better_square": "finds your attacked {man} a better square",
    "trades_first": "trades your {man} before it can be won",
    "takes_attacker": "removes the attacker of your {man}",
    "defends": "defends your {man}",
    "shields": "blocks the attack on your {man}",
    "removes": "takes the {man} before it can play {reply}",
    "prevents": "prevents {reply}",
    "covers": "guards against {reply}",
    "steps_aside": "moves your {man} out of the way of {reply}",
    "avoids_mate": "avoids the mate",
    "trades_off": "trades off the {man}",
    "pins": "pins the {man} to the {back}",
    "unpins": "gets your {man} out of the pin",
    "aims_at": "attacks the {man}",
    "prepares": "prepares {move}",
    "joins_attack": "brings your {man} to bear on the king",
    "activates": "brings your {man} into play",
    "outpost": "puts your knight where no pawn can drive it away",
    "keeps_man": "keeps your {man} safe",
    "keeps_guard": "leaves your {man} defended",
    "keeps_going": "avoids the draw",
    "keeps_queens": "keeps the queens on",
    "keeps_pieces": "keeps pieces on the board",
    "takes": "takes the {man}",
    "threatens_mate": "threatens {mate}",
    "attacks": "attacks the {man}",
    "takes_and_attacks": "takes the {taken} and attacks the {man}",
    "checks_and_attacks": "attacks the {man} with check",
    "drives_king": "keeps the king on the run",
    "stops_castling": "stops the king from castling",
    "castles": "gets your king to safety",
    "offers_queens": "offers a trade of queens",
    "pushes_passer": "pushes your passed pawn",
    "stops_passer": "gets in front of the passed {man}",
    "behind_passer": "gets behind the passed {man}",
    "takes_free": "takes the undefended {man}",
    "takes_free_pawn": "takes the undefended {man}",
    "takes_passer": "takes the passed {man}",
    "breaks": "challenges the {man}",
    "takes_centre": "takes space in the centre",
    "takes_opposition": "takes the opposition",
    "king_up": "brings your king towards the centre",
    "centralises": "brings your {man} towards the centre",
    "develops": "develops your {man}",
    "seventh": "puts your rook on the seventh rank",
    "open_file": "puts your rook on the open {file}-file",
}
AS_GOOD = ("{first} and {other} were about equally good.", "{other} was about as good.")
