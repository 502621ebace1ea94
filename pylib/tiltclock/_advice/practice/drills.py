"""The player's own mistakes as exercises."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import chess

from tiltclock._base.errors import InputError
from tiltclock._board.engine import (
    DEEP_NODES,
    INACCURACY,
    MISTAKE,
    Evaluation,
    Output,
    Search,
    read_output,
    settled,
    win_percent,
)
from tiltclock._board.motifs import moves_of
from tiltclock._board.replay import Colour, colour_name
from tiltclock._board.review import Area, Slip
from tiltclock._board.reviews import Reviewed
from tiltclock._sections.mistakes.kinds import NAMES


@dataclass(frozen=True, slots=True)
class Drill:
    id: str
    slip: Slip
    url: str | None


@dataclass(frozen=True, slots=True)
class Frame:
    """A position for the board, with the move that led to it."""

    fen: str
    last_move: str | None  # UCI
    label: str = ""


@dataclass(frozen=True, slots=True)
class Exercise:
    colour: Colour
    start: Frame
    legal: list[str]  # UCI
    prompt: str
    description: str  # of the position, for those who cannot see the board
    line: list[Frame]  # Stockfish's
    explanation: str
    url: str | None


@dataclass(frozen=True, slots=True)
class Attempt:
    state: Literal["right", "wrong", "unsure"]
    message: str
    after: Frame
    searches: list[Search]  # when unsure: run these and ask again


def drills(games: Sequence[Reviewed], area: Area | None = None) -> list[Drill]:
    """Costliest first. An oversight that lasted several moves is set once."""
    found: dict[tuple[str, str], Drill] = {}
    for game in games:
        record = game.review.record
        for slip in game.review.slips:
            if slip.colour == game.colour and slip.lost >= MISTAKE:
                best = slip.before.line.partition(" ")[0]
                found.setdefault((record.id, best), Drill(f"{record.id}#{slip.ply}", slip, record.url))
    return sorted(
        (drill for drill in found.values() if area in (None, drill.slip.area)), key=lambda drill: -drill.slip.lost
    )


def exercise(drill: Drill) -> Exercise:
    slip, board = drill.slip, chess.Board(drill.slip.fen)
    colour = colour_name(slip.colour)
    return Exercise(
        colour=colour,
        start=Frame(slip.fen, slip.previous.uci() if slip.previous else None),
        legal=[move.uci() for move in board.legal_moves],
        prompt=f"{colour.title()} to move. In the game you played {numbered(board, slip.played)}. Find better.",
        description=" ".join(_men(board, side) for side in chess.COLORS),
        line=_frames(board, moves_of(slip.before)),
        explanation=explain(slip),
        url=drill.url,
    )


def attempt(slip: Slip, text: str, outputs: Sequence[Output] | None = None) -> Attempt:
    """A move is right if it loses less than an inaccuracy against Stockfish's own."""
    board = chess.Board(slip.fen)
    move = _parse(board, text)
    name = numbered(board, move)
    board.push(move)
    frame, search = Frame(board.fen(), move.uci(), name), Search(board.fen(), DEEP_NODES)
    if move == slip.played:
        return Attempt("wrong", f"{name} is what you played in the game. Try another.", frame, [])
    if move in moves_of(slip.before)[:1]:
        return Attempt("right", f"Right: {name} is Stockfish's choice.", frame, [])
    after: Evaluation | None = read_output(search, outputs[0]) if outputs else settled(board)
    if after is None:
        return Attempt("unsure", f"Checking {name}…", frame, [search])
    best, reached = win_percent(slip.before.cp, slip.colour), win_percent(after.cp, slip.colour)
    if best - reached < INACCURACY:
        return Attempt("right", f"Right: {name} is about as good as Stockfish's choice.", frame, [])
    message = f"Not quite: {name} leaves you {reached:.0f}% winning chances, and {best:.0f}% is there. Try another."
    return Attempt("wrong", message, frame, [])


def explain(slip: Slip) -> str:
    sentences = [f"{numbered(chess.Board(slip.fen), slip.played)} cost you {slip.lost:.0f} win%."]
    if slip.kind:
        sentences.append(NAMES[slip.kind].sentence)
    if slip.area == "time":
        sentences.append("You were short of time.")
    return " ".join(sentences)


def numbered(board: chess.Board, move: chess.Move) -> str:
    """12.Nf3 or 12...Nf6."""
    return f"{board.fullmove_number}{'.' if board.turn else '...'}{board.san(move)}"


def _parse(board: chess.Board, text: str) -> chess.Move:
    """Nf3, nf3 or g1f3, with or without its number. "bxc4" is the pawn's move where there is one, else the bishop's."""
    typed = text.strip().rpartition(".")[2].strip().rstrip("!?")
    for spelling in (typed, typed.capitalize(), typed.lower(), typed.upper()):
        try:
            if move := board.parse_san(spelling):
                return move
        except chess.AmbiguousMoveError:
            raise InputError(f"More than one piece can play {spelling}: add its file or rank.", "bad_move") from None
        except ValueError:
            continue
    raise InputError(f"“{typed[:20]}” is not a legal move here. Write it like Nf3, e8=Q or g1f3.", "bad_move")


def _frames(start: chess.Board, moves: list[chess.Move]) -> list[Frame]:
    board = start.copy()
    frames: list[Frame] = []
    for move in moves:
        label = numbered(board, move) if board.turn or not frames else board.san(move)
        board.push(move)
        frames.append(Frame(board.fen(), move.uci(), label))
    return frames


def _men(board: chess.Board, colour: chess.Color) -> str:
    men = [
        f"{chess.piece_name(kind)} {chess.square_name(square)}"
        for kind in reversed(chess.PIECE_TYPES)
        for square in board.pieces(kind, colour)
    ]
    return f"{chess.COLOR_NAMES[colour].title()}: {', '.join(men)}."
