"""The opening explorer and the record against each opponent."""

import random

import chess
import pytest

from support.blunders import mated_as_black
from support.browsing import page_of
from support.engine import stockfish
from support.games import DAY, MONDAY_NOON, game
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import finish
from tiltclock._records.moves import MoveText
from tiltclock._records.record import Side
from tiltclock._sections.openings.tree import SPARE_PLIES, MoveTree
from tiltclock._worker.ops import mistakes, openings, opponents


def played(*lines, white=True):
    """Each line begins with its result."""
    return [
        game(line[0], MONDAY_NOON + DAY * day, white=white, moves=MoveText(line[2:])) for day, line in enumerate(lines)
    ]


def explored(page, line="", colour="white"):
    board = chess.Board()
    return finish(openings.explore(page, colour, [board.push_san(san).uci() for san in line.split()]))


def counts(found):
    return [(move.label, move.results.games, move.results.score) for move in found.moves]


def test_moves_have_counts_scores_and_names_for_one_colour():
    records = played("W e4 e5 Nf3", "L e4 c5", "D e4 e5 Ke3", "W d4") + played("L c4 e5", white=False)
    page = page_of(records)
    root, open_game = explored(page), explored(page, "e4 e5")
    assert counts(root) == [("1.e4", 3, "50%"), ("1.d4", 1, "100%")]
    assert (root.moves[0].name, root.summary) == ("King's Pawn Game", "You score 63% in 4 games as White.")
    assert counts(open_game) == [("2.Nf3", 1, "100%")]  # the illegal move leads nowhere, but its game is counted
    assert [(each.game.id, each.ply) for each in open_game.games] == [(records[2].id, 2), (records[0].id, 2)]
    assert explored(page, "c4").summary == "None of your games as White came here."
    alone = explored(page, "c4", "black")
    assert (alone.summary, alone.moves, len(alone.games)) == ("Only one of your games as Black came here.", [], 1)
    with pytest.raises(InputError, match="cannot be played"):
        finish(openings.explore(page, "white", ["junk"]))


def test_transpositions_are_joined_even_by_other_moves_or_a_move_late():
    page = page_of(
        played(
            "W e4 e6 d4 d5 Nc3 dxe4 Nxe4 Nd7",
            "L d4 e6 e4 d5 Nd2 dxe4 Nxe4 Nd7",
            "W e3 e6 d4 d6 e4 d5 Nc3 dxe4 Nxe4 Nf6",
        )
    )
    found = explored(page, "e4 e6 d4 d5 Nc3 dxe4 Nxe4")
    assert counts(found) == [("4...Nd7", 2, "50%"), ("4...Nf6", 1, "100%")]
    assert [each.ply for each in found.games] == [9, 7, 7]


def test_the_tree_finds_what_a_replay_of_every_game_finds():
    rng, lines = random.Random(1), []
    moves = "e4 e3 d4 Nf3 Ng1 Be2 O-O exd5 dxe5 Nxe5 e5 e6 d5 Nf6 Ng8 Be7 exd4 dxe4 Nxe4".split()  # noqa: SIM905
    for _ in range(150):
        board, line = chess.Board(), []
        while len(line) < 12 and (legal := [san for san in map(board.san, board.legal_moves) if san in moves]):
            board.push_san(san := rng.choice(legal))
            line.append((san, board.epd()))
        lines.append(line)
    tree, transposed = MoveTree({row: MoveText(" ".join(san for san, _ in line)) for row, line in enumerate(lines)}), 0
    for line in lines[:25]:
        board = chess.Board()
        for ply, (san, position) in enumerate(line, 1):
            board.push_san(san)
            if position != chess.Board().epd():
                rows = [
                    row
                    for row, other in enumerate(lines)
                    if position in dict(map(reversed, other[: ply + SPARE_PLIES]))
                ]
                assert [visit.row for visit in finish(tree.visits(board))] == rows
                transposed += any(lines[row][:ply] != line[:ply] for row in rows)
    assert transposed > 50


def test_it_goes_as_deep_as_two_games_agree():
    line = " ".join(f"{file}{rank}" for pair in ("36", "45") for file in "abcdefgh" for rank in pair)
    page = page_of(played(f"W {line} Ra2 Ra7", f"L {line} Rh2 Rh7"))
    assert counts(explored(page, line)) == [("17.Rh2", 1, "0%"), ("17.Ra2", 1, "100%")]
    assert explored(page, f"{line} Ra2").moves == []


def test_a_repeated_mistake_is_marked_on_the_way_to_it_and_has_a_board():
    with stockfish() as run:
        page = page_of([*map(mated_as_black, range(3)), *played("W d4 d5 c4 e6", white=False)], run)
    assert [(move.label, move.repeats_ahead) for move in explored(page, "", "black").moves] == [
        ("1.e4", 1),
        ("1.d4", 0),
    ]
    (move,) = explored(page, "e4 e5 Qh5 Nc6 Bc4", "black").moves
    (row,) = finish(mistakes.repeats(page)).rows
    assert (move.label, move.is_repeat, move.repeats_ahead) == ("3...Nf6", True, 0)
    assert (row.path[-2:], row.colour, "Qxf7#" in row.why) == (["d1h5", "g8f6"], "black", True)
    assert [arrow.tone for arrow in row.frame.arrows] == ["bad", "good"]


def test_a_line_comes_with_its_moves_for_the_board():
    found = finish(openings.lines(page_of(played(*["W e4 e5 Nf3"] * 30, white=False))))
    assert ([line.moves for line in found.section.lines], found.paths) == (["1.e4 e5"], [["e2e4", "e7e5"]])


def test_the_record_against_each_opponent():
    met = [("Ann", "W"), ("Bob", "L"), ("ANN", "D"), ("Bob", "L"), ("Ann", "W"), ("", "W"), ("Cy", "W")]
    records = [
        game(result, MONDAY_NOON + DAY * day)._replace(black=Side(name, 1400 + day))
        for day, (name, result) in enumerate(met)
    ]
    page = page_of(records)

    def listed(order="games", search=""):
        return [(each.name, each.match) for each in finish(opponents.page(page, search, order, 0)).opponents]

    assert listed() == [("Ann", "2½–½"), ("Bob", "0–2"), ("Cy", "1–0")]
    assert [[name for name, _ in listed(order)] for order in ("newest", "ahead", "behind")] == [
        ["Cy", "Ann", "Bob"],
        ["Ann", "Cy"],
        ["Bob"],
    ]
    assert (listed(search=" @bO"), listed(search="chess")) == ([("Bob", "0–2")], [])
    assert finish(opponents.page(page, "", "games", 0)).headline == (
        "You have played 3 opponents, 2 of them more than once. No opponent is named in 1 game."
    )
    ann = finish(opponents.one(page, "ann@chesscom"))
    assert (ann.about, ann.results.text) == ("1404 · last played 5 January 2024", "Won 2, drew 1")
    assert [each.id for each in ann.games] == [record.id for record in records[0:5:2]]
    with pytest.raises(InputError, match="against that opponent"):
        finish(opponents.one(page, "ann@lichess"))
