"""Draws by rule that throw away a win, or that would have saved a loss."""

import chess

from tiltclock._board.replay import material_lead
from tiltclock._reasons import sentences, wording
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.material import PIECE
from tiltclock._reasons.reason import Reason, arrow_of

DEAD_LEVEL = 0.15  # pawns
PERPETUAL = 3  # checks running, if a position then comes again; on the engine's word alone it takes one more
SPELLED_OUT = 7  # plies


def drawn(lines: MoveLines, *, missed: bool) -> Reason | None:
    """The draw that the move allows or, if `missed`, that the better move would have had."""
    swing, (line, _) = lines.swing, lines.sides(missed=missed)
    if swing and abs(swing.pawns_before if missed else swing.pawns_after) > DEAD_LEVEL:
        return None
    found = _draw(lines, missed=missed)
    if not found or (not swing and _draw(lines, missed=not missed)):
        return None
    theme, plies = found
    if theme == "repetition" and not missed and plies and line.takes(0) and not lines.before.is_capture(lines.played):
        return None  # what is taken first is the larger fact
    if theme == "repetition" and swing and not _is_by_rule(lines, plies, missed=missed):
        return None  # either side could still vary
    if theme == "perpetualCheck" and (cycle := _cycle(line)):
        line, plies = cycle, len(cycle)
    form = "at_once" if plies == missed else "short" if plies <= SPELLED_OUT else "long"
    text = sentences.DRAWS[theme, "at_once" if form == "at_once" else "later"][missed].format(
        first=line.san(1), line=line.san(plies) if form == "short" else f"{line.san(3)} and so on"
    )
    if theme == "repetition" and swing and form != "at_once":
        text = f"{text} {sentences.THIRD_TIME}"
    square = line.victims[0] if theme == "perpetualCheck" and not missed else None
    if square is not None and lines.reply.won(1) >= PIECE:
        text = f"{text} {sentences.ON_THE_WAY.format(first=line.san(1), man=wording.man_on(lines.after, square))}"
    arrows = (arrow_of(line.moves[0]),) if plies else ()
    if missed:  # the better line is shown as the engine gave it
        plies -= line.moves[:plies] != lines.instead.moves[:plies]
    return Reason("draw", (theme,), missed, text, plies, arrows, 0, line=tuple(line.moves[:plies]))


def _cycle(line: Line) -> Line | None:
    """Checks that just go back and forth, where the engine's line may take a longer way round."""
    for index in line.attacks()[1:3]:
        there = line.moves[index : index + 2]
        back = [chess.Move(move.to_square, move.from_square) for move in there]
        cycle = Line(line.boards[0], [*line.moves[: index + 2], *back])
        is_all_checks = cycle.checks_by(line.attacker, index + 4) == list(range(0, index + 4, 2))
        if is_all_checks and len(cycle) == index + 4 and cycle.boards[-1].epd() == line.boards[index].epd():
            return Line(line.boards[0], cycle.moves[:-1])
    return None


def _is_by_rule(lines: MoveLines, plies: int, *, missed: bool) -> bool:
    board = lines.before.copy()
    for move in lines.instead.moves[:plies] if missed else lines.whole.moves[: plies + 1]:
        board.push(move)
    return board.is_repetition()


def _draw(lines: MoveLines, *, missed: bool) -> tuple[str, int] | None:
    """The rule, and after how many plies of the line it is plain."""
    line, _ = lines.sides(missed=missed)
    board = lines.before.copy(stack=lines.before.halfmove_clock)
    if not missed:
        board.push(lines.played)
    saver = line.attacker
    for plies in range(missed, len(line) + 1):
        if plies:
            board.push(line.moves[plies - 1])
        if rule := _rule(board, may_be_stalemate=plies == len(line)):
            return ("perpetualCheck" if rule == "repetition" and _is_perpetual(line, plies) else rule), plies
        if plies >= 4 and board.is_repetition(2):
            if _is_perpetual(line, plies + 1):
                return "perpetualCheck", plies
            if lines.swing or (plies == len(line) and material_lead(board, saver) < 0):
                return "repetition", plies
    checks = line.checks_by(saver, len(line))
    if lines.swing and len(checks) > PERPETUAL and checks == list(line.attacks()):
        return "perpetualCheck", checks[PERPETUAL - 1] + 1
    return None


def _rule(board: chess.Board, *, may_be_stalemate: bool) -> str | None:
    if may_be_stalemate and board.is_stalemate():
        return "stalemate"
    if board.is_insufficient_material():
        return "insufficientMaterial"
    if board.is_fifty_moves():
        return "fiftyMoves"
    return "repetition" if board.is_repetition() else None


def _is_perpetual(line: Line, plies: int) -> bool:
    """Whether the attacker's last moves, up to there, are all checks."""
    last = line.moves_by(line.attacker, plies)[-PERPETUAL:]
    return len(last) >= PERPETUAL - 1 and all(line.boards[index + 1].is_check() for index in last[1 - PERPETUAL :])
