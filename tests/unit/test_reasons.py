"""Naming why a move was a mistake. Every case is run with the colours swapped too."""

import random
import re

import chess
import pytest

from support.reasons import both_colours, flip, moves_of, reason_for
from tiltclock import explain
from tiltclock._base.errors import InputError
from tiltclock._board.replay import material_lead
from tiltclock._reasons import why
from tiltclock._reasons.line import Line
from tiltclock._text.shapes import Arrow

# The kind; a board with White to move; White's line; the sentences when Black allows it, and when White misses it.
TACTICS = [
    (
        "mate",
        "7k/p7/5K2/8/8/8/P7/6Q1",
        "Qg7#",
        "This allows Qg7#, checkmate.",
        "You could have played Qg7#, checkmate.",
    ),
    (
        "backRankMate",
        "2r3k1/p4ppp/8/8/8/8/P3RPPP/4R1K1",
        "Re8+ Rxe8 Rxe8#",
        "This allows a back-rank mate in 2: Re8+ Rxe8 Rxe8#.",
        "You had a back-rank mate in 2: Re8+ Rxe8 Rxe8#.",
    ),
    (
        "hangingPiece",
        "6k1/p4ppp/8/3r4/8/2N5/P4PPP/6K1",
        "Nxd5 Kf8",
        "Your rook on d5 was already under attack, and the knight on c3 takes it.",
        "You could have taken the rook on d5 with Nxd5. Nothing can take back.",
    ),
    (
        "fork",
        "r3k3/p4ppp/8/3N4/8/8/P4PPP/6K1",
        "Nc7+ Ke7 Nxa8",
        "This allows Nc7+, forking your king and rook. You lose a rook.",
        "You could have played Nc7+, forking the king and rook. That wins a rook after Ke7 Nxa8.",
    ),
    (
        "pin",
        "4k3/p4ppp/8/4n3/8/8/P4PPP/4R1K1",
        "f4 Kd7 fxe5",
        "This allows f4, which attacks your knight on e5 while it is pinned to your king. You lose a knight.",
        "You could have played f4, attacking the knight on e5 while it is pinned to the king. "
        "That wins a knight after Kd7 fxe5.",
    ),
    (
        "pin",
        "6k1/p4pp1/6n1/8/8/1B1Q4/P4PPP/6K1",
        "Qxg6 Kf8",
        "This allows Qxg6, because your pawn on f7 is pinned to your king. You lose a knight.",
        "You could have played Qxg6, because the pawn on f7 is pinned to the king. That wins a knight.",
    ),
    (
        "skewer",
        "4r3/p7/8/4k3/8/8/P4K2/7R",
        "Re1+ Kd6 Rxe8",
        "After Re1+, the rook on e1 skewers your king and the rook behind it. You lose a rook.",
        "You could have played Re1+, skewering the king and the rook behind it. That wins a rook after Kd6 Rxe8.",
    ),
    (
        "discoveredAttack",
        "6k1/p4ppp/8/3q4/8/3B4/P4PPP/3R2K1",
        "Bxh7+ Kxh7 Rxd5",
        "This allows Bxh7+, a discovered attack: the rook on d1 hits your queen on d5. "
        "You lose a queen and a pawn for a bishop.",
        "You could have played Bxh7+, a discovered attack: your rook on d1 hits the queen on d5. "
        "That wins a queen and a pawn for a bishop after Kxh7 Rxd5.",
    ),
    (
        "trappedPiece",
        "6k1/p4ppp/8/8/8/6P1/P4P1b/5K2",
        "Kg2 Bxg3 fxg3",
        "After Kg2, your bishop on h2 is trapped. You lose a bishop for a pawn.",
        "You could have played Kg2, trapping the bishop on h2. That wins a bishop for a pawn after Bxg3 fxg3.",
    ),
    (
        "capturingDefender",
        "6k1/p4ppp/5n2/3b2B1/8/8/P4PPP/3R2K1",
        "Bxf6 gxf6 Rxd5",
        "This allows Bxf6, removing the knight that defends your bishop on d5. You lose a bishop.",
        "You could have played Bxf6, removing the knight that defends the bishop on d5. "
        "That wins a bishop after gxf6 Rxd5.",
    ),
    (
        "promotion",
        "8/p6k/2P5/8/8/8/P7/6K1",
        "c7 Kg6 c8=Q",
        "This lets a pawn promote: c7 Kg6 c8=Q.",
        "You could have promoted a pawn: c7 Kg6 c8=Q.",
    ),
    (
        "material",
        "6k1/p4ppp/8/4p3/8/5N2/P4PPP/6K1",
        "Nxe5 Kf8",
        "Your pawn on e5 was already under attack, and the knight on f3 takes it.",
        "You could have taken the pawn on e5 with Nxe5. Nothing can take back.",
    ),
]
each_tactic = pytest.mark.parametrize(
    ("kind", "men", "line", "allowed", "missed"), TACTICS, ids=[t[0] for t in TACTICS]
)


@both_colours
@each_tactic
def test_an_allowed_tactic_is_named(kind, men, line, allowed, missed, mirrored):
    reason = reason_for(f"{men} b - - 0 1", f"a6 {line}", mirrored=mirrored)
    assert (reason.kind, reason.missed, reason.text) == (kind, False, flip(allowed) if mirrored else allowed)
    assert (kind in reason.themes) == (kind != "material")


@both_colours
@each_tactic
def test_a_missed_tactic_is_named(kind, men, line, allowed, missed, mirrored):
    reason = reason_for(f"{men} w - - 0 1", "a3", line, mirrored)
    assert (reason.kind, reason.missed, reason.text) == (kind, True, flip(missed) if mirrored else missed)
    assert reason.how is None


@both_colours
@pytest.mark.parametrize(
    ("men", "line", "how", "piece"),
    [
        ("3r2k1/5ppp/8/8/8/2N5/5PPP/6K1", "Rd5 Nxd5", "moved_into_attack", "rook"),
        ("6k1/5ppp/8/3r4/8/2N5/5PPP/6K1", "h6 Nxd5", "ignored_threat", "rook"),
        ("6k1/5ppp/5n2/3b4/8/8/5PPP/3R2K1", "Ne8 Rxd5", "lost_defender", "bishop"),
        ("r5k1/5ppp/2n5/8/8/5B2/5PPP/6K1", "Na5 Bxa8", "uncovered", "rook"),
        ("6k1/5ppp/8/3q4/8/2N5/5PPP/R5K1", "h6 Ra8+ Kh7 Nxd5", "ignored_threat", "queen"),
    ],
)
def test_how_a_piece_came_to_hang(men, line, how, piece, mirrored):
    reason = reason_for(f"{men} b - - 0 1", line, mirrored=mirrored)
    assert (reason.kind, reason.how, reason.piece) == ("hangingPiece", how, piece)


@both_colours
@pytest.mark.parametrize(
    ("men", "line", "better"),
    [
        pytest.param("6k1/5ppp/8/8/1b6/2N5/1P3PPP/6K1", "Bxc3 bxc3", "", id="a recapture"),
        pytest.param("6k1/5ppp/4p3/3n4/8/2N5/5PPP/6K1", "h6 Nxd5 exd5", "", id="an even trade"),
        pytest.param("6k1/5ppp/4p3/3n4/8/2N5/5PPP/6K1", "h6 Nxd5", "", id="a trade cut off"),
        pytest.param("r3k3/5ppp/3b4/3N4/8/8/5PPP/6K1", "h6 Nc7+ Bxc7", "", id="a fork that is taken"),
        pytest.param("4k3/5ppp/3p4/4n3/8/8/5PPP/3R2K1", "h6 Re1 Kd7", "", id="a pin that wins nothing"),
        pytest.param("4r3/7p/8/4k3/8/8/5K2/7R", "h6 Re1+ Kf6 Kf1 Rxe1+ Kxe1", "", id="a skewer left unused"),
        pytest.param("6k1/5ppp/8/8/8/8/5PPP/4R1K1", "h6 Re8+ Kh7", "", id="a back rank with air"),
        pytest.param("6k1/5ppp/8/8/8/6P1/5PKb/8", "h6 Kxh2", "h5 Kxh2", id="lost either way"),
        pytest.param("7k/p7/5K2/8/8/8/8/6Q1", "a6 Qg7#", "a5 Qg7#", id="mated either way"),
        pytest.param("6k1/5ppp/8/8/8/8/5PPP/6K1", "h6", "", id="no reply"),
    ],
)
def test_a_near_miss_is_not_named(men, line, better, mirrored):
    reason = reason_for(f"{men} b - - 0 1", line, better, mirrored)
    assert (reason.kind, reason.material, reason.piece) == ("none", 0, None)
    assert better or not reason.themes
    assert not re.search("win|won|lose", reason.text)


def test_a_fork_is_shown_up_to_its_capture_with_both_prongs():
    reason = reason_for("r3k3/p4ppp/8/3N4/8/8/P4PPP/6K1 b - - 0 1", "a6 Nc7+ Ke7 Nxa8 h6 h3 g6")
    assert (reason.plies, reason.arrows_at, reason.piece) == (3, 1, "rook")
    assert reason.arrows == (Arrow("c7", "e8"), Arrow("c7", "a8"))


def test_a_fork_is_named_when_the_line_stops_short_of_its_capture():
    reason = reason_for("r3k3/p4ppp/8/3N4/8/8/P4PPP/6K1 b - - 0 1", "a6 Nc7+ Ke7")
    assert (reason.kind, reason.plies) == ("fork", 2)


def test_an_exchange_that_is_cut_off_is_counted_to_its_end():
    reason = reason_for("6k1/5ppp/4p3/3r4/8/2N5/5PPP/6K1 b - - 0 1", "h6 Nxd5")
    assert reason.text.endswith("You lose a rook for a knight.")
    assert (reason.kind, reason.plies, reason.themes) == ("hangingPiece", 1, ("enPrise", "ignoredThreat"))
    assert (len(reason.line), reason.material) == (3, 2)


def test_a_loss_is_net_of_what_the_move_took():
    reason = reason_for("3q2k1/5ppp/8/8/3N4/4P3/5PPP/6K1 b - - 0 1", "Qxd4 exd4")
    assert reason.text.endswith("You lose a queen for a knight.")


def test_the_larger_of_allowed_and_missed_leads():
    fen = "6k1/5ppp/5n2/3Q4/p7/8/5PPP/R5K1 b - - 0 1"
    reason = reason_for(fen, "h6 Rxa4 Nxd5", "Nxd5 Rxa4")
    assert reason.kind == "none"  # the queen is taken either way
    reason = reason_for(fen, "h6 Qa8+ Kh7 Qxa4", "Nxd5 Rxa4")
    assert (reason.kind, reason.missed, reason.piece) == ("hangingPiece", True, "queen")


def test_a_mate_beyond_the_line_rests_on_the_engines_count():
    reason = reason_for("2r3k1/p4ppp/8/8/8/8/P3RPPP/4R1K1 b - - 0 1", "a6 Re8+", allows_mate_in=2)
    assert (reason.themes, reason.text) == (("mate", "mateIn2"), "This allows mate in 2, starting with Re8+.")


@pytest.mark.parametrize(("move", "end"), [("g5g6", "stalemate"), ("g5g7", "checkmate")])
def test_a_move_that_ends_the_game_says_so(move, end):
    assert end in explain("7k/5K2/8/6Q1/8/8/8/8 w - - 0 1", move)["text"]


def test_a_pin_to_the_queen_counts_when_it_wins_the_pinned_piece():
    reason = reason_for("3q2k1/p4ppp/5n2/6B1/4P3/8/P4PPP/6K1 b - - 0 1", "a6 e5 Kf8 exf6 gxf6")
    assert (reason.themes, reason.arrows) == (("pin",), (Arrow("e5", "f6"), Arrow("g5", "d8")))


def test_chess960_castling_is_no_capture():
    board = chess.Board("1r4kr/pppp1ppp/8/8/8/8/PPPP1PPP/1R4KR w HBhb - 0 1", chess960=True)
    played, *punishment = moves_of(board, "O-O O-O h3")
    assert why(board, played, punishment, moves_of(board, "O-O-O O-O-O")).kind == "none"
    assert explain(board.fen(), "g1h1 g8h8")["themes"] == []


def test_explain_takes_a_string_or_a_list():
    # Puzzle 0000D of the Lichess puzzle database (CC0).
    fen, line = "5rk1/1p3ppp/pq3b2/8/8/1P1Q1N2/P4PPP/3R2K1 w - - 2 27", "d3d6 f8d8 d6d8 f6d8"
    assert explain(fen, line) == explain(fen, line.split())
    assert explain(fen, line)["text"].endswith(
        "attacks your queen on d6. You lose a queen for a rook after Qxd8+ Bxd8."
    )


@pytest.mark.parametrize(
    ("fen", "line", "cause"),
    [
        ("not a position", "e2e4", "FEN cannot be read"),
        pytest.param("x" * 100_000, "e2e4", "FEN cannot be read", id="huge FEN"),
        (None, "e2e4", "must be text"),
        ("8/8/8/8/8/8/4P3/4K3 w - - 0 1", "e2e4", "king is missing"),
        ("4k3/4R3/8/8/8/8/8/4K3 w - - 0 1", "e1e2", "not to move is in check"),
        ("4k3/8/8/8/8/8/8/4K3 w K - 0 1", "e1e2", "castling rights"),
        (chess.STARTING_FEN, " ", "empty"),
        (chess.STARTING_FEN, [], "empty"),
        (chess.STARTING_FEN, None, "must be moves"),
        (chess.STARTING_FEN, [1], "must be moves"),
        (chess.STARTING_FEN, "e2e4 e2e4", "Move 2 .* illegal"),
        (chess.STARTING_FEN, "e2e4 0000", "null move"),
        (chess.STARTING_FEN, "Nf3", "not in UCI"),
        pytest.param(chess.STARTING_FEN, "e" * 100_000, "not in UCI", id="huge move"),
        pytest.param(chess.STARTING_FEN, "g1f3 g8f6 f3g1 f6g8 " * 100, "too long", id="huge line"),
    ],
)
def test_bad_input_names_its_cause(fen, line, cause):
    with pytest.raises(InputError, match=cause) as raised:
        explain(fen, line)
    assert len(str(raised.value)) < 120


def random_line(board, plies, rng):
    """Legal moves, with a taste for captures."""
    board = board.copy(stack=False)
    while len(board.move_stack) < plies and (moves := list(board.legal_moves)):
        captures = list(board.generate_legal_captures())
        board.push(rng.choice(captures if captures and rng.random() < 0.4 else moves))
    return board.move_stack


def random_cases(seed):
    rng = random.Random(seed)
    board = chess.Board.from_chess960_pos(rng.randrange(960)) if seed % 2 else chess.Board()
    for move in random_line(board, 120, rng):
        yield board, random_line(board, rng.randint(1, 13), rng), random_line(board, rng.randint(0, 12), rng)
        board.push(move)


NAMED_MAN = r"(\w+) (?:passed |active |own )?(pawn|knight|bishop|rook|queen|king) on (\w\d)"


@pytest.mark.parametrize("seed", range(4))
def test_named_squares_hold_the_named_men_in_random_lines(seed):
    for board, (played, *punishment), better in random_cases(seed):
        untouched = board.copy()
        reason = why(board, played, punishment, better)
        assert (board, board.move_stack) == (untouched, untouched.move_stack)
        line = better if reason.missed else punishment
        assert 0 <= reason.arrows_at <= reason.plies <= len(line)
        end = board.copy(stack=False)
        for move in reason.line:
            assert end.is_legal(move)
            end.push(move)
        assert reason.material in (0, material_lead(board, board.turn) - material_lead(end, board.turn))
        boards = Line(board, better[: reason.plies] if reason.missed else reason.line).boards
        for owner, name, square in re.findall(NAMED_MAN, reason.text):
            is_own = owner.lower() == "your" or f"{square} from in front of your king" in reason.text
            men = {each.piece_at(chess.parse_square(square)) for each in boards}
            assert (
                chess.Piece(chess.PIECE_NAMES.index(name), board.turn == is_own) in men or reason.kind == "promotion"
            ), reason
        shown = boards[reason.arrows_at + (not reason.missed)]
        assert all(shown.piece_at(chess.parse_square(arrow.start)) for arrow in reason.arrows)
