"""The positions that could be set, by the quick look: the repeated first, and then the recent."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tiltclock._advice.practice import fair
from tiltclock._advice.practice.drills import move_id, slip_id
from tiltclock._advice.practice.puzzle import Exercise, Key
from tiltclock._advice.practice.stock import Stock
from tiltclock._engine.search import Evaluation, turn_in
from tiltclock._review.cache import Reviewed
from tiltclock._review.defeat import CLEARLY_WINNING
from tiltclock._review.marks import AREAS
from tiltclock._review.move import Look
from tiltclock._review.stored import read_game
from tiltclock._review.thresholds import LOSING, MISTAKE, win_percent
from tiltclock._sections.mistakes.defeats import groups_of, losses_among
from tiltclock._sections.mistakes.repeat_words import REPEAT, repeat_id

THROWN_AWAY = ("thrownAway", "any/winning")  # the kinds that are practised by winning again
_OUT_OF_THE_OPENING = 14  # plies; a safe move before that is known by heart


class Candidate(NamedTuple):
    key: Key
    strict: bool = True  # or else any mistake will do


def is_fit(candidate: Candidate, look: Look) -> bool:
    key = candidate.key
    if key.exercise != "better":
        return {"check": fair.to_check, "safe": fair.is_safe, "win": fair.to_win}[key.exercise](look)
    if candidate.strict:
        return fair.to_improve(look, repeated=key.game == REPEAT)
    return look.lost >= MISTAKE and win_percent(look.before.cp, look.choice.colour) >= LOSING


def repeated(stock: Stock) -> Iterator[Candidate]:
    return (Candidate(Key("better", repeat_id(each.habit))) for each in stock.repeats if each.status == "open")


def in_game(stock: Stock, game: Reviewed, exercise: Exercise, kind: str | None, *, strict: bool) -> Iterator[Candidate]:
    """Those of one game. `kind` is an area, or a heading under which losses are counted."""
    if exercise in ("safe", "win"):
        plies = _safe_moves(stock, game) if exercise == "safe" else _last_winning(stock, game)
        yield from (Candidate(Key(exercise, move_id(game.review.record, ply))) for ply in plies)
        return
    if exercise == "better" and kind in (None, "tactics", "missedChance"):
        yield from (Candidate(Key(exercise, move_id(game.review.record, ply))) for ply in _missed_mates(stock, game))
    deciding = game.review.defeat.slip if game.review.defeat and kind and kind not in AREAS else None
    for slip in sorted(game.review.slips, key=lambda slip: -slip.lost):
        if slip.colour != game.colour or not slip.look or (kind in AREAS and slip.area != kind):
            continue
        if deciding and slip is not deciding:
            continue
        if is_fit(candidate := Candidate(Key(exercise, slip_id(game, slip)), strict), slip.look):
            yield candidate


def games_of(games: Sequence[Reviewed], kind: str | None) -> Sequence[Reviewed]:
    if kind is None or kind in AREAS:
        return games
    return [loss.game for loss in groups_of(losses_among(games)).get(kind, [])]


def _evaluations(stock: Stock, game: Reviewed) -> list[Evaluation]:
    """Of every position, straight from the stored form: replaying each game would take seconds."""
    entry = stock.findings.entries.get(game.review.record.id)
    return [Evaluation(*found) if found else Evaluation(0, 0) for found in entry["found"]] if entry else []


def _own_plies(game: Reviewed, found: list[Evaluation]) -> range:
    fen = game.review.record.moves.fen
    return range((turn_in(fen) if fen else True) != game.colour, len(found) - 1, 2)


def _missed_mates(stock: Stock, game: Reviewed) -> Iterator[int]:
    """They cost nothing by the usual measure if the player stayed winning. Only a game's first is set."""
    found = _evaluations(stock, game)
    yield from [ply for ply in _own_plies(game, found) if fair.misses_mate(found[ply], found[ply + 1], game.colour)][:1]


def _last_winning(stock: Stock, game: Reviewed) -> Iterator[int]:
    """In a game that was not won, the last slip made after winning for three positions running."""
    if game.colour not in game.review.threw_away:
        return
    found = _evaluations(stock, game)
    winning = [win_percent(each.cp, game.colour) >= CLEARLY_WINNING for each in found]
    plies = [ply for ply in _own_plies(game, found) if ply >= 2 and all(winning[ply - 2 : ply + 1])]
    if plies and not winning[-1]:
        search = read_game(game.review.record, stock.findings.entries[game.review.record.id])
        yield from [ply for ply in plies if fair.to_win(search.look(ply))][-1:]


def _safe_moves(stock: Stock, game: Reviewed) -> Iterator[int]:
    if found := _evaluations(stock, game):
        search = read_game(game.review.record, stock.findings.entries[game.review.record.id])
        plies = [ply for ply in _own_plies(game, found) if ply >= _OUT_OF_THE_OPENING]
        for ply in plies:
            takes_back = search.moves[ply].to_square == search.moves[ply - 1].to_square
            if not takes_back and fair.is_safe(search.look(ply)):
                yield ply
