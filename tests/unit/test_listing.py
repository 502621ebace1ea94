"""The Games tab's cards, with an engine that says what it is told to."""

from support.blunders import HUNG_QUEEN, hung_queen_as_white, lost, mated_as_black
from support.browsing import page_of
from support.engine import scripted
from support.games import DAY, MONDAY_NOON, daily_sessions, game
from tiltclock._base.jobs import finish
from tiltclock._board.opening_names import opening_of, openings_of
from tiltclock._engine.queue import run_task
from tiltclock._records.moves import MoveText
from tiltclock._records.record import Side, Timing
from tiltclock._report import scan
from tiltclock._worker.ops import browse, listing, mistakes

ANY = {"result": "", "opening": "", "opponent": "", "against": "", "decided": ""}
FALLS = {5: -800}


def listed(page, number=0, *, daily=False, edition=0, **chosen):
    return finish(listing.page(page, ANY | chosen, daily, number, edition)).games


def cards(page, **chosen):
    return [card for group in listed(page, **chosen).groups for card in group.games]


def look_at(page, *records):
    for record in records:
        run_task(listing.scan_game(page, record.id), scripted(record, FALLS))


def test_games_go_by_session_newest_first_and_a_page_at_a_time():
    untimed = game("D", MONDAY_NOON + 2 * DAY + 400, timing=Timing.DATE_ONLY)
    records = daily_sessions(["WL" * 12, "W", "LLW"])
    page = page_of([*records, untimed])
    first, last = listed(page, -1), listed(page, 9)
    assert [(group.title, len(group.games)) for group in first.groups] == [
        ("3 January 2024", 1),
        ("Wed 3 January 2024, 12:00 UTC", 3),
        ("Tue 2 January 2024, 12:00 UTC", 1),
        ("Mon 1 January 2024, 12:00 UTC", 19),
    ]
    assert [card.id for card in last.groups[0].games] == [record.id for record in records[4::-1]]
    assert last.groups[0].summary.startswith("24 games · 12 won, 12 lost")
    assert (first.paging.position, last.paging.position) == ("1 to 24 of 29 games", "25 to 29 of 29 games")


def test_the_filters_combine():
    french = lost("e4 e6 d4 d5", white=True, day=2)._replace(black=Side("Anna", 1500))
    won = game("W", moves=MoveText("d4 e6 e4 d5 e5"))._replace(black=Side("Ann", 1500))
    page = page_of([won, mated_as_black(1), french])

    def ids(**chosen):
        return [card.id for card in cards(page, **chosen)]

    assert finish(listing.openings(page, False)) == ["French Defense", "Bishop's Opening"]
    assert ids(opening="French Defense") == ids(opponent=" @aNN") == [french.id, won.id]
    assert ids(opening="French Defense", result="Won") == ids(against="ann@chesscom") == [won.id]
    assert (ids(opponent="bob"), listed(page, opponent="bob").paging.position) == ([], "No game fits.")


def test_naming_many_openings_agrees_with_naming_each():
    lines = ["e4 e5 Nf3 Nc6 Bb5", "e4 e5 Nf3", "e4 e5 Ke3", "e4 e5 Ke3 a6", "e4 c5 h4 h5 a3", "Nf3 Nc6 e4 e5 Bb5", ""]
    records = [game(moves=MoveText(line)) for line in lines]
    names = finish(openings_of(records))
    assert names == {record.id: opening_of(record) for record in records}
    assert names[records[5].id] == "Ruy Lopez"


def test_a_card_shows_what_is_known_then_the_scan_and_then_a_deeper_look():
    record = hung_queen_as_white()
    page = page_of([record])
    (card,) = cards(page)
    assert (card.result, card.about, card.frame.last_move) == ("Lost by resignation", "3+0 · 4 moves", "e5g6")
    assert (card.sentence, card.accuracy, card.chances) == ("", None, ())

    look_at(page, record)
    (card,) = cards(page)
    assert card.sentence.startswith("3.Qxe5+ ") and card.frame.label == "The position before 3.Qxe5+"
    assert (card.turning_point.position, card.chances[4:6]) == (5, (50, 5))

    cache = scan.evaluations(page.analysis)
    run_task(cache.confirm(cache.evaluated(record).played(2)), scripted(record, FALLS, deep={3: -100}))
    (deeper,) = cards(page)
    assert (card.chances[3], deeper.chances[3]) == (50, 40.9) and deeper.accuracy != card.accuracy


def test_a_game_that_cannot_be_scanned_says_why():
    records = [
        game(moves=MoveText("1-0")),
        lost("e4 e5 Ke3 d5 d4", white=True, day=1),
        lost("e4 d5 exd5 Qxd5 P@e4", white=True, day=2, variant="crazyhouse"),
        lost("e4", white=False, day=3),
    ]
    page = page_of(records, variant=None)
    for record in records:
        run_task(listing.scan_game(page, record.id), None)
    assert [(card.sentence, card.frame and card.frame.last_move) for card in cards(page)][::-1] == [
        ("It came without its moves.", None),
        ("It has an illegal move or position, so it is not scanned.", "e7e5"),
        ("Only standard chess is scanned.", None),
        ("It is too short to scan.", "e2e4"),
    ]


def test_daily_games_are_listed_apart_unless_they_are_all_there_is():
    daily = lost(HUNG_QUEEN, white=True, time_class="daily", base_s=0)
    mixed = page_of([daily, mated_as_black(1)])
    look_at(mixed, daily)
    (group,) = listed(mixed, daily=True).groups
    assert (group.title, group.games[0].chances[5], len(cards(mixed))) == ("Daily, begun on 1 January 2024", 5, 1)
    alone = finish(listing.page(page_of([daily]), ANY, True, 0, 0))
    assert (alone.has_daily, alone.games.paging.position) == (False, "1 game")


def test_what_decided_it_says_what_it_covers_holds_still_and_can_scan_the_rest():
    records = [hung_queen_as_white(day) for day in range(3)]
    page = page_of(records)
    look_at(page, records[0])
    (kind,) = listed(page).deciders
    found = listed(page, decided=kind)
    assert (found.paging.position, found.covered) == ("1 game", "What decided it is known for 1 of 3 games.")

    look_at(page, records[2])
    found = listed(page, decided=kind)
    assert (found.paging.position, found.is_outdated, found.unscanned) == ("1 game", True, 1)
    assert listed(page, decided=kind, edition=1).paging.position == "2 games"

    scan.reach(page.analysis).games = 0
    finish(listing.scan_rest(page, ANY | {"decided": kind}))
    assert [record.id for record in finish(scan.agenda(page.analysis)).scanned.games.record] == [records[1].id]


def test_older_games_that_were_looked_at_are_not_among_your_last_losses():
    records = [hung_queen_as_white(day) for day in range(16)]
    page = page_of(records)

    def counted():
        lost = finish(browse.facets(page, dict.fromkeys(["kind", "opening", "phase", "date", "order"], ""))).kind[
            "lost"
        ]
        return finish(mistakes.defeats(page)).games, lost

    look_at(page, *records[-3:], *records[0:10:2])
    assert counted() == (3, "Where a game was lost (3)")
    look_at(page, *records[1:12:2], records[10])  # the one gap that is left is bridged
    assert counted() == (15, "Where a game was lost (15)")
