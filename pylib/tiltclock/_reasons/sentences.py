"""Every sentence, whole. In a pair, the first is for what the player allowed and the second for what they missed.

`first` is a line's first move and `line` its moves up to the point. `front` and `back` are a motif's targets.
"""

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

# What the mistake did to make a mate possible.
MATE_CAUSES = {
    "blocks": "Your {man} takes away your king’s escape square.",
    "unguards": "Your {man} was guarding {square}.",
}

_COULD_TAKE = "You could have taken the {front} on {front_at} with {line}."
FOR_NOTHING = "Nothing can take back."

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
    "blocked": (
        "This cuts off the defence of your {front} on {front_at}, and the {actor} on {actor_at} wins it.",
        "",
    ),
    "uncovered": ("This opens a line for the {actor} on {actor_at}, which takes your {front} on {front_at}.", ""),
}
ALLOWS, IGNORES = "This allows", "This ignores the threat of"
OUTNUMBERED = "It has too few defenders."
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
    ("pin", "piled"): (
        "This allows {line}, which attacks your {front} on {front_at} while it is pinned to your {back}.",
        "You could have played {line}, attacking the {front} on {front_at} while it is pinned to the {back}.",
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
    ("discoveredAttack", "two"): (
        "This allows {line}, which attacks your {front} on {front_at} "
        "and uncovers an attack on your {back} on {back_at}.",
        "You could have played {line}, attacking the {front} on {front_at} "
        "and uncovering an attack on the {back} on {back_at}.",
    ),
    ("discoveredAttack", "double"): (
        "This allows {line}, a discovered check that also attacks your {back} on {back_at}.",
        "You could have played {line}, a discovered check that also attacks the {back} on {back_at}.",
    ),
    ("fork", "with_mate"): (
        "This allows {line}, which threatens both {threat} and your {front} on {front_at}.",
        "You could have played {line}, threatening both {threat} and the {front} on {front_at}.",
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
        "After {before}, a line is open for the {actor} on {actor_at} to take your {front} on {front_at}.",
        "You could have played {before}, opening a line from {actor_at} to the {front} on {front_at}.",
    ),
    ("capturingDefender", "unguarded"): (
        "After {before}, your {front} on {front_at} has lost a defender, and the {actor} on {actor_at} takes it.",
        "You could have played {before}, when the {front} on {front_at} has lost a defender.",
    ),
    ("material", "after_trade"): (
        "Your {front} on {front_at} has too few defenders: it falls after {line}.",
        "You could have played {line}, because the {front} on {front_at} has too few defenders.",
    ),
    ("material", "left"): (
        "Your {front} on {front_at} stays under attack, and falls after {line}.",
        "You could have played {line}, taking the {front} on {front_at}.",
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
    ("material", "no_recapture_fork"): (
        "This allows {line}, and taking back runs into a fork: {aside}.",
        "You could have played {line}, and taking back runs into a fork: {aside}.",
    ),
    ("material", "declined"): (
        "This allows {line}: your {front} on {front_at} only seemed defended.",
        "You could have played {line}: the {front} on {front_at} only seemed defended.",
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
        "This allows {line}, threatening {threat}.",
        "You could have played {line}, threatening {threat}.",
    ),
}

# By whether the point lies well beyond the moves that have been named.
OUTCOMES = {
    False: ("You lose {won}.", "That wins {won}."),
    True: ("You lose {won} after {line}.", "That wins {won} after {line}."),
}
# Where the sentence before has told another defence.
BEST_PLAY = ("After {line} instead, you lose {won}.", "After {line} instead, you win {won}.")
MATERIAL = ("You lose {won} after {line}.", "You could have won {won} with {line}.")
# By whether the better capture is answered too.
WRONG_CAPTURE = {
    True: "You took the wrong way: {first} takes your {dearer}, where you need only have given a {cheaper}.",
    False: "You took the wrong way: {first} takes your {dearer}, which you need not have given up.",
}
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

ON_THE_WAY = "{first} also takes your {man}."
THIRD_TIME = "That brings the same position for the third time."

# The defence that a player would try first, and what is wrong with it.
DEFENCES = {
    "takes_back": ("If you take back with {move}", "If {side} takes back with {move}"),
    "takes": ("If you take it with {move}", "If {side} takes it with {move}"),
    "steps_aside": ("If your king steps aside with {move}", "If the king steps aside with {move}"),
    "runs": ("If your {man} runs with {move}", "If the {man} runs with {move}"),
}
REFUTED = {
    "material": "{defence}, {line} wins {won}.",
    "shown": "{defence}, there follows {line}.",
    "mate": "{defence}, {line} leads to mate.",
    "blow": "{defence}, {line} {does}.",
}
PINNED = (
    "Your {front} is pinned to your {back}, so it cannot {takes}.",
    "The {front} is pinned to the {back}, so it cannot {takes}.",
)
OTHER_TAKER = "You could have taken with the {right}, and not the {wrong}."
FIRST = "You could have played {line} first, and then {played}."
COULD_WAIT = "The {man} could wait."

STANDING = {
    "lost": "losing",
    "worse": "clearly worse",
    "level": "level",
    "better": "clearly better",
    "winning": "winning",
}
CHANGE = ("You go from {before} to {after}.", "Your move takes you from {before} to {after}.")
STILL = {
    "lost": "This makes a lost position worse.",
    "worse": "You were already worse, and this adds to it.",
    "level": "The game is still close, but this gives ground.",
    "better": "You are still better, but by less.",
    "winning": "You are still winning, but there was a quicker way.",
}
LOST_ANYWAY = "The better line gives up a {piece} too, but leaves you better placed."
BETTER_WAS = "Better was {first}."
NOTHING = "This line shows no mate and no loss of material."
EASY_WIN = "This is no mistake: after {first} you still have an easy win against the bare king."
CHECKMATE = "This move is checkmate."

# What the better move wins, or how it meets the reply. Its name comes first.
BETTER = {
    "mates": "is checkmate",
    "mates_in": "forces mate in {moves}",
    "saves_game": "saves half a point",
    "wins": "wins {won}",
    "wins_after": "wins {won} after {line}",
    "underpromotes": "makes a {man}, where a queen would be stalemate",
    "promotes_later": "gets a pawn through after {line}",
    "moves_away": "takes your {man} out of danger",
    "safe_square": "finds your {man} a safe square",
    "trades_attacked": "trades off your attacked {man}",
    "blocks_check": "blocks the check with your {man}",
    "trades_first": "trades your {man} before it can be won",
    "takes_attacker": "removes {the} attacker of your {man}",
    "defends": "defends your {man}",
    "shields": "blocks the attack on your {man}",
    "removes": "takes the {man} before it can play {reply}",
    "prevents": "prevents {reply}",
    "cuts_off": "blocks the {man}, so that {reply} has no support",
    "covers": "guards against {reply}",
    "answers": "lets you meet {reply} with {answer}",
    "punishes": "lets you meet {reply} with {answer}, winning {won}",
    "unpins": "gets your {man} out of the pin",
    "comes_first": "comes first, and {played} can follow",
    "saves_later": "leaves time to save your {man}: {answer} {flight}",
    "saves_first": "gets your {man} away with check, and {played} can follow",
    "steps_aside": "moves your {man} out of the way of {reply}",
    "avoids_mate": "avoids the mate",
    "makes_room": "gives your king a way out",
    "keeps_checking": "keeps giving check, so there is no time for {reply}",
    "keeps_man": "keeps your {man} safe",
    "keeps_guard": "leaves your {man} defended",
    "keeps_going": "avoids the draw",
    "keeps_queens": "keeps the queens on",
    "keeps_pieces": "stays out of the pawn ending",
    "takes_first": "takes the {man} first, and after {answer} you still have {played}",
    "takes_and_saves": "saves your {man} by taking the {taken}",
    "takes_checker": "takes the {man} that gives check",
    "takes_mater": "keeps giving check, and after {answer} you take the {man} with {capture}",
    "gains_time": "{does}, so there is no time for {reply}",
    "at_once": "{does} straight away",
    "stalemates": "draws, since {capture} would be stalemate",
    "perpetual": "draws by perpetual check",
}
# By whether the better move has been named.
AS_GOOD = ("Better was {first}, and {other} was about as good.", "{other} was about as good.")
