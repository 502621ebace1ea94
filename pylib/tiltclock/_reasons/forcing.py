"""Whether the defender's moves in a line are ones that a player would have to make."""

from tiltclock._reasons.line import Line
from tiltclock._reasons.motifs.attacks import MIN_GAIN
from tiltclock._reasons.static_exchange import cheapest_capture, exchange, mate_threat, threat, threatened


def is_forced(line: Line, index: int) -> bool:
    """Whether the defender's move at this index answers a check, takes back, or deals with a new threat."""
    if index >= len(line):
        return True
    board, earlier, after = line.boards[index], line.boards[index - 1], line.boards[index + 1]
    if board.is_check() or line.retakes(index):
        return True
    fresh = [s for s in threatened(board, board.turn) if threat(board, s) >= max(MIN_GAIN, threat(earlier, s) + 1)]
    if not fresh:
        return bool(mate_threat(board))
    return line.moves[index].from_square in fresh or threat(after, fresh[0]) < MIN_GAIN


def is_forced_until(line: Line, plies: int) -> bool:
    return all(is_forced(line, index) for index in range(1, plies, 2))


def is_offered_at(line: Line, index: int) -> bool:
    """Whether the defender gives up a man that was safe. That is the engine's idea of counterplay, and not forced."""
    board, move = line.boards[index], line.moves[index]
    if not line.retakes(index + 1) or line.retakes(index) or board.is_check():
        return False
    return exchange(board, move) < 0 and not threat(board, move.from_square)


def is_forcing(line: Line, index: int) -> bool:
    """Whether the attacker's move is a capture, a check or a promotion."""
    return bool(line.takes(index) or line.moves[index].promotion) or line.boards[index + 1].is_check()


def is_unfinished(line: Line, plies: int) -> bool:
    """Whether the count ends on a capture that can be taken back at a profit, whatever the line plays next."""
    if plies % 2 == 0 or not line.takes(plies - 1):
        return False
    board = line.boards[plies]
    recapture = cheapest_capture(board, line.moves[plies - 1].to_square)
    return recapture is not None and exchange(board, recapture) > 0
