"""What follows from reviews: comparisons with opponents."""

from dataclasses import replace

from support.reviews import marked, reviewed
from tiltclock._sections.mistakes.areas import compare_areas
from tiltclock._sections.mistakes.blunders import blunders


def bad_at_endgames(n):
    """In tactics the two sides are even, and an inaccuracy is no mistake."""
    return [
        reviewed(marked("endgame", 30), marked(lost=10.1), marked(lost=9.8), marked(lost=40, own=False))
        for _ in range(n)
    ]


def test_mistakes_are_counted_and_compared_with_the_opponents():
    found = compare_areas(bad_at_endgames(35))
    assert [(a.area, a.own, a.opponents, a.claim.direction) for a in found.areas] == [
        ("opening", 0, 0, 0),
        ("tactics", 35, 35, 0),
        ("endgame", 35, 0, 1),
        ("time", 0, 0, 0),
    ]
    assert (found.comparison, found.evidence) == (
        "You go wrong more than your opponents in the endgame.",
        "You made 35 mistakes there, and they made 0.",
    )
    assert compare_areas([replace(game, mismatched=True) for game in bad_at_endgames(35)]).areas == []


def test_few_games_support_no_comparison():
    assert compare_areas(bad_at_endgames(4)).areas == []
    assert [area.claim.kind for area in compare_areas(bad_at_endgames(29)).areas] == ["too_few"] * 4


def test_blunder_rates_by_session_and_after_losses():
    early = [
        reviewed(marked(), marked(lost=14.8), marked(own=False), session=i, losses_before=i % 2) for i in range(30)
    ]
    late = [reviewed(*[marked()] * 4, session=i, games_before=3, losses_before=i % 2) for i in range(30)]
    by_game, by_loss = blunders(early + late).claims
    assert (by_game.answer, by_loss.kind) == ("You blunder more late in a session.", "not_found")
    assert "16.0 times late in a session, and 4.0 times otherwise." in by_game.evidence
    assert "10.0 times after a loss, and 10.0 times otherwise." in by_loss.evidence
    assert blunders(early + late[1:]).claims[0].kind == blunders([]).claims[0].kind == "too_few"
