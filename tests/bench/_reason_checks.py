"""Native Stockfish as the judge of what a reason claims. It shares no counting with the code that makes the claims."""

import json
import re
import shutil

import chess
import chess.engine

from bench._reason_corpus import FOLDER

NODES = 50_000
VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}
MATE = 100_000
CACHE = FOLDER / f"native-{NODES}.ndjson"
SAN = r"(?<![\w-])(?<!on )(?<!to )(?<!up )(?<!from )(?<!guarding )(O-O(?:-O)?|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8])(?!-)"


def is_all_shown(evaluation):
    """Whether each move that the reason names is played on the board or, being only a threat, ends an arrow."""
    reason, board = evaluation.reason, evaluation.move.before()
    played = " ".join(board.variation_san(line) for line in (*evaluation.told_lines, evaluation.better_line[:1]))
    shown, aims = (
        set(re.findall(SAN, played)),
        {arrow.end for arrow in (*reason.arrows, *(aim.arrow for aim in reason.aims))},
    )
    return all(move in shown or move[-2:] in aims for move in re.findall(SAN, reason.text))


def native_stockfish():
    return chess.engine.SimpleEngine.popen_uci(shutil.which("stockfish") or "/usr/games/stockfish")


def surplus(board, kind, colour):
    return len(board.pieces(kind, colour)) - len(board.pieces(kind, not colour))


def balance(board, colour):
    return sum(value * surplus(board, kind, colour) for kind, value in VALUES.items())


def played_out(board, moves):
    board = board.copy()
    for move in moves:
        board.push(move)
    return board


class Referee:
    def __init__(self, engine):
        self.engine = engine
        self.known = dict(map(json.loads, CACHE.read_text().splitlines())) if CACHE.exists() else {}

    def search(self, board, colour):
        """Centipawns for `colour`, and the best line."""
        if board.fen() not in self.known:
            found = self.engine.analyse(board, chess.engine.Limit(nodes=NODES), game=object())
            line = [move.uci() for move in found.get("pv", [])]
            self.known[board.fen()] = found["score"].white().score(mate_score=MATE), line
            with CACHE.open("a") as file:
                print(json.dumps([board.fen(), self.known[board.fen()]]), file=file)
        cp, line = self.known[board.fen()]
        return cp if colour else -cp, [chess.Move.from_uci(move) for move in line]

    def until_quiet(self, board):
        """The board after best play has had two plies running with no capture, promotion or check.

        A search that is stopped may give only one move, so another carries on from the end of its line.
        """
        board, quiet, line = board.copy(), 0, []
        while quiet < 2 and not board.is_game_over():
            line = line or self.search(board, board.turn)[1]
            move = line.pop(0)
            quiet = 0 if board.is_capture(move) or move.promotion or board.gives_check(move) else quiet + 1
            board.push(move)
        return board

    def settled(self, board, colour):
        """The material for `colour` once best play has gone quiet, or the score of a mate."""
        cp, _ = self.search(board, colour)
        return cp if abs(cp) > MATE / 2 else balance(self.until_quiet(board), colour)

    def bears_out(self, evaluation):
        """None if nothing is claimed. A mate must be found, and be no longer.

        Material must change hands in the line as claimed. With best play from its end, all but a pawn of that must
        stay won, and at least one; and the winner must stand better there than they do after the other move.
        """
        reason, before = evaluation.reason, evaluation.move.before()
        winner = before.turn == reason.missed
        better = [chess.Move.from_uci(move) for move in evaluation.before.line.split()]
        if reason.kind in ("mate", "backRankMate"):
            claimed = next(int(theme[-1]) for theme in reason.themes if theme.startswith("mateIn"))
            moves = MATE - self.search(before if reason.missed else evaluation.move.after(), winner)[0]
            return moves <= claimed or (claimed == 5 and moves < MATE / 2)  # that theme is for five or more
        if not reason.at_stake:
            return None
        start, end = (
            balance(before, winner),
            played_out(before, better[: reason.plies] if reason.missed else reason.line),
        )
        if not reason.missed and balance(end, winner) - start != reason.material:
            return False
        other = evaluation.move.after() if reason.missed else before
        is_kept = self.settled(end, winner) - start >= max(1, reason.at_stake - 1)
        return is_kept and self.search(end, winner)[0] > self.search(other, winner)[0]

    def plain_loss(self, move):
        """The dearest kind of piece that is lost and not traded, if the best reply takes a piece at once.

        That must cost two pawns' worth, and two more than best play would have.
        """
        before, after, colour = move.before(), move.after(), move.colour
        if not any(after.generate_legal_captures(to_mask=~after.pawns & after.occupied)):
            return None
        left, line = self.settled(after, colour), self.search(after, colour)[1]
        if after.piece_type_at(line[0].to_square) in (None, chess.PAWN) or abs(left) > MATE / 2:
            return None
        if left > min(balance(before, colour), self.settled(before, colour)) - 2:
            return None
        end = self.until_quiet(after)
        lost = [kind for kind in VALUES if surplus(end, kind, colour) < surplus(before, kind, colour)]
        return chess.piece_name(max(lost)) if lost and max(lost) != chess.PAWN else None
