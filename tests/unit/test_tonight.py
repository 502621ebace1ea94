"""Limits, the session under way, entries, presets and the break."""

from random import Random
from zoneinfo import ZoneInfo

import pytest

from support.blunders import hung_queen_as_white, lost, mated_as_black
from support.engine import analysis_of, scripted, stockfish
from support.games import DAY, MONDAY_NOON, chesscom_months, daily_sessions, game, history_of, session, simulated
from support.habits import selection_of
from tiltclock._advice.tonight import losses
from tiltclock._advice.tonight.entries import parse_entries
from tiltclock._advice.tonight.limit import Limit, describe, format_limit, from_verdict, parse_limit
from tiltclock._advice.tonight.outcome import outcome
from tiltclock._advice.tonight.presets import presets
from tiltclock._advice.tonight.session import session_at
from tiltclock._advice.tonight.status import status
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import finish
from tiltclock._engine.queue import run_task
from tiltclock._records.record import Ending, Timing
from tiltclock._review.cache import EvaluationCache
from tiltclock._sections.verdict.section import verdict_section
from tiltclock._worker.ops import breaks, games, tonight
from tiltclock._worker.workspace import Workspace

UTC = ZoneInfo("UTC")
TONIGHT_S = MONDAY_NOON + 200 * DAY


def after(results, own=None, found=None, wait_s=10, earlier=()):
    records = [*daily_sessions(earlier, MONDAY_NOON - DAY * len(earlier)), *session(results)]
    return status(history_of(records).timeline, UTC, records[-1].end_s + wait_s, own and parse_limit(own), found)


def left(found):
    return [f"{meter.label}: {meter.figure} {meter.note}".strip() for meter in found.meters]


def workspace_of(records, **filters):
    workspace = Workspace()
    workspace.analysis = analysis_of(records, **filters)
    return workspace


def entry(result, at_s, known_s):
    return f"{result}{at_s:.0f}-{known_s:.0f}"


def with_entries(records, entries, now_s, limit=None):
    return status(history_of(records).timeline, UTC, now_s, limit, None, parse_entries(".".join(entries)))


@pytest.mark.parametrize(
    ("limit", "within", "over", "reason"),
    [
        ("games:3", "WW", "WWW", "You have played your 3 games."),
        ("losses:2", "LWD", "LWL", "You have had your 2 losses."),
        ("streak:2", "LDL", "WLL", "You have had your 2 losses in a row."),
        ("streak:1", "DW", "WL", "You lost your last game."),
        ("minutes:15", "WW", "WWW", "You have had your 15 minutes."),
        ("bedtime:12:15", "WW", "WWW", "It is past 12:15."),
    ],
)
def test_each_limit_turns_into_stop(limit, within, over, reason):
    assert after(within, limit).state == "within"
    assert (after(over, limit).state, after(over, limit).reason) == ("stop", reason)


@pytest.mark.parametrize(("results", "limit"), [("LLLW", "streak:3"), ("LWW", "streak:1"), ("LLLDL", "streak:3")])
def test_a_limit_that_was_reached_holds_until_the_session_ends(results, limit):
    found = after(results, limit)
    assert (found.state, found.reason) == ("stop", "You played past your limit earlier in this session.")
    assert after(results, limit, wait_s=3600).state == "within"


def test_each_part_of_a_limit_says_what_is_left():
    limit = "games:5,losses:3,streak:2,minutes:90,bedtime:15:30,weekday:1"
    found = after("LWL", limit, wait_s=40)  # 16 minutes after noon on a Monday
    assert left(found) == [
        "Games: 2 left of 5",
        "Losses: 1 left of 3",
        "Losses in a row: 1 left of 2",
        "Time: 74 min left of 90 min",
        "Bedtime: 3 h 14 until 15:30",
        "On Tuesdays: Not now",
    ]
    assert [(meter.left, meter.size) for meter in found.meters] == [
        (2, 5),
        (1, 3),
        (1, 2),
        (74, 90),
        (194, 210),
        (1, 1),
    ]
    assert all(meter.left == meter.size > 0 for meter in after("LWL", limit, wait_s=3600).meters)


def test_a_part_that_was_played_past_has_nothing_left():
    assert left(after("LLW", "games:5,streak:2")) == ["Games: 2 left of 5", "Losses in a row: 0 left of 2"]


def test_the_session_shown_has_entries_in_their_place_and_is_else_the_last():
    records = rated("WL", (1508, 1500))
    end_s = records[1].end_s
    lines = with_entries(records, [entry("D", end_s + 900, end_s)], end_s + 900).session.games
    assert [(line.id, line.score) for line in lines] == [(records[0].id, 1), (records[1].id, 0), ("", 0.5)]
    assert (lines[1].rating_change, lines[2].description) == ("−8", "Drew, entered by you")
    assert with_entries(records, [], end_s + DAY).session.games == lines[:2]
    assert with_entries(records, [entry("D", end_s + DAY, end_s)], end_s + DAY).session.games == lines[2:]


def test_a_bedtime_holds_for_a_session_that_outlasts_the_night():
    morning_s = MONDAY_NOON - 4.5 * 3600  # 07:30
    records, limit = session("WWW", morning_s - 700), parse_limit("bedtime:23:30")
    assert [with_entries(records, [], morning_s + wait_s, limit).state for wait_s in (300, 3900)] == ["stop", "within"]


@pytest.mark.parametrize("seed", range(30))
def test_tonight_says_stop_exactly_when_one_more_game_would_count_as_breaking_the_limit(seed):
    random = Random(seed)
    parts = [f"games:{random.randint(3, 9)}", f"losses:{random.randint(2, 5)}", f"streak:{random.randint(1, 3)}"]
    parts += [f"minutes:{random.randint(20, 200)}", "bedtime:06:00", "bedtime:14:00", "block:3", "weekday:1"]
    limit, zone = parse_limit(",".join(random.sample(parts, random.randint(1, 2)))), ZoneInfo("Europe/Paris")
    records, opened_s = [game(start=MONDAY_NOON - 9 * DAY)], None
    now_s = MONDAY_NOON + 3600 * random.choice([-2, 0, 2, 10])
    for _ in range(12):
        opened_s = now_s if now_s - records[-1].end_s >= 3600 else opened_s
        said = status(history_of(records).timeline, zone, now_s, limit, None).state
        records.append(game(random.choice("WDLL"), now_s, random.randint(30, 900)))
        kept = finish(outcome(history_of(records).timeline, zone, limit, opened_s)).keeping
        assert kept.startswith(f"Sessions in which you kept to it: {int(said == 'within')} of 1")
        now_s = records[-1].end_s + random.choice([0, 10, 10, 600, 3599, 3600])


def test_a_game_once_seen_stays_when_an_older_copy_of_the_month_comes():
    workspace, records = Workspace(), session("LLLW")
    for played, held in ((records[:3], 3), (records[:2], 3), ([*records[:2], records[3]], 4)):
        assert games.add_month(workspace, "subject", "2024/01", chesscom_months(played)["2024/01"]) == held
    assert workspace.history.timeline.score.tolist() == [0, 0, 0, 1]


@pytest.mark.parametrize(("hour", "state"), [(23.4, "within"), (23.5, "stop"), (26, "stop"), (31.5, "within")])
def test_a_bedtime_is_local_and_lasts_past_midnight_even_with_no_session(hour, state):
    now_s = MONDAY_NOON + 3600 * (hour - 12 - 1)
    found = status(
        history_of(session("W")).timeline, ZoneInfo("Europe/Paris"), now_s, parse_limit("bedtime:23:30"), None
    )
    assert found.state == state


def test_a_session_ends_after_an_hour():
    assert after("LL", "games:2", wait_s=3599).state == "stop"
    rested = after("LL", "games:2", wait_s=3600)
    assert (rested.state, rested.games, rested.score) == ("within", 0, "")
    assert rested.age.startswith("Your newest game here ended 60 minutes ago. Chess.com can be slow")


def rated(results, ratings, **fields):
    records = session(results, **fields)
    return [one._replace(white=one.white._replace(rating=r)) for one, r in zip(records, ratings, strict=True)]


def test_a_bad_run_leads_with_no_limit_set():
    earlier = daily_sessions((["WLLL"] + ["WL"] * 8) * 2, MONDAY_NOON - 18 * DAY)
    records = earlier + rated("LLL", (1494, 1488, 1483))
    found = status(history_of(records).timeline, UTC, records[-1].end_s + 120, None, None)
    assert (found.state, found.headline, found.offers_break) == ("no_limit", "Time to stop?", True)
    assert f"{found.score} {found.how_usual}" == "Lost 3, −17. That happens in one of your sessions in nine."


@pytest.mark.parametrize(
    ("results", "earlier", "usual"),
    [
        ("WLL", ["LL", "W", "W", "LDL"] * 3, "Losing 2 in a row happens in one of your sessions in four."),
        ("LL", ["LLW"] * 9 + ["W"], "That happened in 9 of your last 10 sessions."),
        ("LL", ["LL"] + ["W"] * 9, "That happened in 1 of your last 10 sessions."),
        ("LL", ["LL"] * 5 + ["L"] * 100, "That has not happened in your last 100 sessions."),
        ("LDL", ["LDLWW", "WLL", "L"] * 3, "Being 2 games down happens in one of your sessions in three."),
        ("LL", ["LL"] * 7, ""),
        ("LWL", ["LL"] * 20, ""),
    ],
)
def test_how_usual_a_bad_session_is(results, earlier, usual):
    assert after(results, earlier=earlier).how_usual == usual


def test_ratings_of_two_pools_are_not_added_up():
    blitz, bullet = rated("WL", (1500, 1490)), rated("WL", (900, 880), start=MONDAY_NOON + 700, time_class="bullet")
    assert with_entries(blitz, [], MONDAY_NOON + 1400).score == "Won 1, lost 1, −10."
    assert with_entries(blitz + bullet, [], MONDAY_NOON + 1400).score == "Won 2, lost 2."


def test_a_game_is_due_only_when_it_could_reach_the_limit():
    assert after("WL", "losses:3").due is None
    assert after("WL", "streak:2").due == (MONDAY_NOON + 610 + 300, MONDAY_NOON + 610 + 900)


def test_the_players_own_limit_replaces_the_finding_and_is_marked():
    by_finding, by_own = after("WWW", found=Limit(games=3)), after("WWW", "games:5", Limit(games=3))
    assert (by_finding.state, by_finding.rule.label) == ("stop", "Found in your games")
    assert (by_own.state, by_own.rule.label, left(by_own)) == ("within", "Your own limit", ["Games: 2 left of 5"])


@pytest.mark.parametrize(
    ("traits", "limit"),
    [
        ({"late_drop": 0.2}, "games:4"),
        ({"drop_after_two_losses": 0.25}, "streak:2"),
        ({"night_drop": 0.25}, "block:0"),
    ],
)
def test_a_finding_becomes_a_limit(traits, limit):
    verdict = verdict_section(selection_of(simulated(**traits)), "plain")
    assert limit in format_limit(from_verdict(verdict)).split(",")


def test_bad_hours_and_days_say_stop():
    assert after("W", found=parse_limit("block:3,weekday:0")).reason == "It is between 12:00 and 16:00. It is Monday."
    assert after("W", found=parse_limit("block:0,weekday:1")).state == "within"


def test_a_limit_survives_a_link_and_names_its_zone():
    text = "games:5,losses:3,streak:2,minutes:90,block:0,weekday:0,bedtime:00:00"
    assert format_limit(parse_limit(text)) == text
    assert describe(parse_limit("games:5,bedtime:23:30")) == "Stop after 5 games or at 23:30."
    assert after("W", "bedtime:23:30").rule.text == "Stop at 23:30. That is UTC."


def test_filters_change_no_limit_and_no_preset():
    records = simulated(late_drop=0.2)
    now_s = records[-1].end_s + 60
    whole, cut = workspace_of(records), workspace_of(records, since="2100-01-01")
    assert tonight.status(whole, now_s, "").rule.label == "Found in your games"
    assert tonight.status(cut, now_s, "") == tonight.status(whole, now_s, "")
    assert tonight.presets(cut, now_s) == tonight.presets(whole, now_s)


def test_a_preset_counts_the_sessions_that_went_on_past_it():
    records = daily_sessions(["LL", "LLW", "LLLW", "LWLWLW", "WWWW", "W"]) + session("LLLL", TONIGHT_S)
    found = presets(session_at(history_of(records).timeline, TONIGHT_S + 1300).past, ZoneInfo("Asia/Tokyo"))
    assert [(preset.code, preset.label, preset.stopped) for preset in found.presets] == [
        ("streak:2", "After 2 losses in a row", "2 of 6"),
        ("streak:3", "After 3 losses in a row", "1 of 6"),
        ("games:5", "After 5 games", "1 of 6"),  # three would have stopped half of them
        ("losses:3", "After 3 losses", "2 of 6"),
        ("minutes:30", "After 30 minutes", "0 of 6"),
        ("bedtime:22:00", "At 22:00 Tokyo time", "0 of 6"),
    ]


def test_games_with_no_time_of_day_still_take_presets_and_entries():
    workspace = workspace_of([game(timing=Timing.DATE_ONLY)])
    assert {preset.stopped for preset in tonight.presets(workspace, TONIGHT_S).presets} == {""}
    assert tonight.status(workspace, TONIGHT_S, "streak:1").state == "within"
    assert tonight.status(workspace, TONIGHT_S, "streak:1", entry("L", TONIGHT_S, 0)).state == "stop"


def test_an_entry_counts_until_its_game_is_listed():
    old, *played = rated("W", [1500], start=MONDAY_NOON - DAY) + rated("LL", (1492, 1485))
    entries = [entry("L", played[1].end_s + 20, played[0].end_s)]
    now_s, limit = played[1].end_s + 200, Limit(streak=2)
    waiting, listed = (with_entries([old, *played[:n]], entries, now_s, limit) for n in (1, 2))
    assert (waiting.state, waiting.score, waiting.entries_note) == (
        "stop",
        "Lost 2, −8 so far.",
        "1 game entered by you.",
    )
    assert (listed.state, listed.score, listed.entries_note) == ("stop", "Lost 2, −15.", "")


def answered(entries, question, label):
    (answer,) = (answer for answer in question.answers if label in answer.label)
    return [answer.entry if code == question.entry else code for code in entries]


@pytest.mark.parametrize(
    ("result", "after_s", "known", "score", "asks"),
    [
        ("L", 20, 0, "Won 1, lost 1.", False),
        ("L", 20, 1, "Won 1, lost 2.", True),  # the site may have been quicker
        ("L", 320, 1, "Won 1, lost 2.", False),  # time for another game
        ("W", 20, 0, "Won 1, lost 1.", False),  # the wrong button
        ("W", 20, 1, "Won 1, lost 1.", True),  # the same, for a game on the page
        ("W", 400, 0, "Won 1, lost 1.", True),  # the same, pressed late, or else the loss was not entered
        ("L", -90, 0, "Won 1, lost 1.", False),  # the device's clock is slow
        ("L", 1500, 0, "Won 1, lost 2.", True),  # entered late, or else the loss was not entered
    ],
)
def test_which_game_an_entry_means(result, after_s, known, score, asks):
    records = session("WL")
    at_s = records[1].end_s + after_s
    found = with_entries(records, [entry(result, at_s, records[known].end_s)], at_s + 100)
    assert (found.score, bool(found.question)) == (score, asks)


@pytest.mark.parametrize(("result", "limit"), [("L", Limit(streak=3)), ("W", Limit(games=3))])
def test_an_entry_that_may_be_a_listed_game_is_asked_about_and_stops_meanwhile(result, limit):
    records = session("LL")
    at_s = records[1].end_s + 120
    entries = [entry(result, at_s, records[1].end_s)]
    asked = with_entries(records, entries, at_s, limit)
    assert asked.state == "stop"
    assert asked.question.text.startswith("Is this the game that is already listed, your loss against Rival")
    same, another = (answered(entries, asked.question, label) for label in ("Same", "Another"))
    found = with_entries(records, same, at_s, limit)
    assert (found.state, found.entries_note, found.question) == ("within", "That game is counted already.", None)
    for listed in (records, [*records, game(result, at_s - 110, 100)]):
        found = with_entries(listed, another, at_s, limit)
        assert (found.state, found.games, found.question) == ("stop", 3, None)


def test_a_win_entered_after_the_limit_does_not_undo_it():
    records = session("LLL")
    at_s = records[2].end_s + 400
    found = with_entries(records, [entry("W", at_s, records[2].end_s)], at_s, Limit(streak=3))
    assert (found.state, found.score) == ("stop", "Won 1, lost 3.")


@pytest.mark.parametrize("limit", [Limit(losses=3), Limit(streak=3)])
@pytest.mark.parametrize("pause_s", [10, 3500])
def test_a_game_on_one_site_does_not_erase_an_entry_for_the_other(limit, pause_s):
    *listed, late = session("LLL")
    entries = [entry("L", late.end_s + 5, listed[1].end_s)]
    win = game("W", late.end_s + pause_s, site="lichess")
    for records, entered in (([*listed, win], 1), ([*listed, late, win], 0)):
        found = with_entries(records, entries, win.end_s + 10, limit)
        assert (found.state, found.games, found.entered) == ("stop", 4, entered)


def test_an_entry_lapses_once_every_site_lists_a_later_game():
    records = session("LW", MONDAY_NOON + 400)
    assert with_entries(records, [entry("D", MONDAY_NOON, 0)], records[1].end_s).score == "Won 1, lost 1."


def test_several_results_entered_at_once_give_way_to_their_games_unasked():
    old, played = session("W", MONDAY_NOON - DAY), session("LLW")
    at_s = played[2].end_s + 30
    entries = [entry(result, at_s + n, old[0].end_s) for n, result in enumerate("LLW")]
    for listed in range(4):
        found = with_entries(old + played[:listed], entries, at_s + 5)
        assert (found.score, found.question) == ("Won 1, lost 2.", None)


def test_a_long_game_entered_by_hand_carries_the_session_on_unless_the_player_says_otherwise():
    records, limit = session("LL"), Limit(losses=3)
    at_s = records[1].end_s + 60 * (20 + 45)
    entries = [entry("L", at_s, records[1].end_s)]
    asked = with_entries(records, entries, at_s, limit)
    yes, no = (with_entries(records, answered(entries, asked.question, word), at_s, limit) for word in ("Yes", "No"))
    assert (asked.state, yes.state, yes.question) == ("stop", "stop", None)
    assert (left(no), no.question) == (["Losses: 2 left of 3"], None)
    next_day = with_entries(records, [entry("L", at_s + DAY, records[1].end_s)], at_s + DAY, limit)
    assert (next_day.games, next_day.question) == (1, None)


def test_entries_alone_make_a_session_which_ends_like_any_other():
    records, entries = session("W"), [entry("L", TONIGHT_S + n, MONDAY_NOON + 300) for n in range(3)]
    assert left(with_entries(records, entries, TONIGHT_S + 60, Limit(games=4))) == ["Games: 1 left of 4"]
    assert with_entries(records, entries, TONIGHT_S + 3700).games == 0


@pytest.mark.parametrize("seed", range(25))
def test_entered_games_are_counted_once_and_judged_as_the_real_ones_whatever_the_lag(seed):
    """The player enters each game within two minutes, and answers truly. Only Chess.com lags."""
    random = Random(seed)
    sites, lag_s = random.choice([["chesscom"], ["chesscom", "lichess"]]), random.choice([0, 30, 400, 1800])
    old = [game(start=MONDAY_NOON - DAY * day, site=site) for day, site in enumerate(sites, 1)]
    played = [one._replace(site=random.choice(sites)) for one in session(random.choices("WDLL", k=8))]
    limit = random.choice([Limit(streak=2), Limit(losses=3), Limit(games=5)])

    def listed(at_s):
        return old + [one for one in played if one.end_s + lag_s * (one.site == "chesscom") <= at_s]

    entries = []
    for number, one in enumerate(played, 1):
        at_s = one.end_s + random.randrange(120)
        entries.append(entry("LDW"[int(2 * one.white_score)], at_s, max(known.end_s for known in listed(at_s))))
        truth = with_entries(old + played[:number], [], at_s, limit)
        found = with_entries(listed(at_s), entries, at_s, limit)
        assert found.state == "stop" or truth.state == "within"
        if found.question:
            entries = answered(entries, found.question, "Same" if one in listed(at_s) else "Another")
            found = with_entries(listed(at_s), entries, at_s, limit)
        assert (found.state, found.games, found.question) == (truth.state, number, None)
    done = with_entries(old + played, entries, played[-1].end_s + 1800)
    assert (done.games, done.entered) == (8, 0)


def test_an_entry_that_was_answered_replaces_its_unanswered_copy():
    assert [one.code for one in parse_entries("L9-1.W12-1.L9-5a")] == ["L9-5a", "W12-1"]


def test_a_damaged_entry_names_itself():
    with pytest.raises(InputError, match="L17"):
        parse_entries("W1-1.L17")
    with pytest.raises(InputError, match="limit of 1,000"):
        parse_entries("W1-1." * 1001)


def test_the_break_finds_the_deciding_move_of_losses_that_the_filters_leave_out():
    queen, mate = hung_queen_as_white(), mated_as_black(0.01)
    workspace = workspace_of([hung_queen_as_white(-1), queen, mate], rated=False)
    shown = breaks.losses(workspace, mate.end_s + 400, entry("L", mate.end_s + 390, mate.end_s))
    assert [one.id for one in shown.games] == [mate.id, queen.id]
    assert shown.note.endswith("1 loss.")
    with stockfish() as run:
        for record, played in ((mate, "g8f6"), (queen, "h5e5")):
            run_task(breaks.look_into(workspace, record.id), run)
            found = breaks.decider(workspace, record.id)
            assert (found.text, found.lesson.played) == ("This move decided the game.", played)
            run_task(breaks.look_into(workspace, record.id), lambda _: pytest.fail("searched again"))


@pytest.mark.parametrize(
    ("evaluations", "deep", "text", "played"),
    [
        ({}, None, "You ran out of time in a position that was not lost. Stockfish finds no clear mistake", None),
        ({0: 500, 5: 0}, None, "You ran out of time in a position that was not lost. This mistake cost", "c2c3"),
        ({5: -900}, {}, "No one move decided this game. Stockfish finds no clear mistake", None),
    ],
)
def test_a_loss_with_no_deciding_move_says_so(evaluations, deep, text, played):
    record = lost("a3 a6 b3 b6 c3 c6 d3 d6", white=True, ending=Ending.TIME)
    chosen, cache = analysis_of([record]).selection, EvaluationCache()
    run_task(losses.look_into(chosen, cache), scripted(record, evaluations, deep=deep))
    found = losses.decider(chosen, cache)
    assert found.text.startswith(text)
    assert (found.lesson and found.lesson.played) == played


def test_a_night_with_no_loss_to_show_offers_earlier_ones():
    earlier = [hung_queen_as_white(day) for day in range(5)]
    shown = breaks.losses(workspace_of(earlier + session("W", TONIGHT_S)), TONIGHT_S + 400, "")
    assert [one.id for one in shown.games] == [record.id for record in earlier[:1:-1]]
    assert shown.note.startswith("You have no loss tonight")
    assert breaks.losses(workspace_of(session("L")), MONDAY_NOON + 400, "").games == []
