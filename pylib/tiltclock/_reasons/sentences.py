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

_COULD_TAKE = "You could have taken the {front} on {front_at} with {line}."

# By kind and form.
TACTICS = {
    ("hangingPiece", ""): ("The {actor} on {actor_at} takes your {front}.", _COULD_TAKE),
    ("hangingPiece", "moved_into_attack"): (
        "You put your {front} on {front_at}, where the {actor} on {actor_at} takes it.",
        _COULD_TAKE,
    ),
    ("hangingPiece", "ignored_threat"): (
        "Your {front} on {front_at} was already under attack, and the {actor} on {actor_at} takes it.",
        _COULD_TAKE,
    ),
    ("hangingPiece", "lost_defender"): (
        "Your {front} on {front_at} has lost a defender, and the {actor} on {actor_at} takes it.",
        _COULD_TAKE,
    ),
    ("hangingPiece", "uncovered"): (
        "This opens a line for the {actor} on {actor_at}, which takes your {front} on {front_at}.",
        _COULD_TAKE,
    ),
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
}

# By whether anything is given in return.
OUTCOMES = {
    False: ("You lose {won}.", "That wins {won}."),
    True: ("You lose {won} for {given}.", "That wins {won} for {given}."),
}

# By what changes hands, and whether the line is short enough to spell out.
MATERIAL = {
    ("clear", True): ("{side} wins {won} with {line}.", "You could have won {won} with {line}."),
    ("clear", False): (
        "{side} wins {won} in a line that starts with {first}.",
        "You could have won {won} in a line that starts with {first}.",
    ),
    ("trade", True): (
        "{side} wins {won} for {given} after {line}.",
        "You could have won {won} for {given} with {line}.",
    ),
    ("trade", False): (
        "{side} wins {won} for {given} in a line that starts with {first}.",
        "You could have won {won} for {given} in a line that starts with {first}.",
    ),
    ("unlisted", True): ("{side} wins material with {line}.", "You could have won material with {line}."),
    ("unlisted", False): (
        "{side} wins material in a line that starts with {first}.",
        "You could have won material in a line that starts with {first}.",
    ),
}

# By whether there is a reply, and a better move.
NOTHING = {
    (True, True): "Better was {better}. {side} answers your move with {reply}.",
    (True, False): "{side} answers {reply}.",
    (False, True): "Better was {better}.",
    (False, False): "No reply to this move is shown.",
}
STALEMATE = "This is stalemate, and a draw."
CHECKMATE = "This move is checkmate."
