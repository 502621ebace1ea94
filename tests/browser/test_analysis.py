"""The analysis board, on a bare position with the real engine, and on a player's game."""

import io

import chess
import chess.pgn
from playwright.sync_api import expect

from support.blunders import hung_queen_as_white
from support.board import drag, square, type_move
from support.browser import go, open_panel, overflows, violations
from support.store import button, of_kind, remember, stored, wait_until_stored

SCHOLAR = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"
PROMOTES = "8/P7/8/8/8/8/5K2/7k w - - 0 1"
LADDER = "6k1/8/8/8/8/8/1R6/R3K3 w - - 0 1"

# How many batches of searches the workers have under way.
COUNT_SEARCHES = """window.searching = 0;
const post = Worker.prototype.postMessage;
const heard = ({ data }) => void ("outputs" in data && searching--);
Worker.prototype.postMessage = function (order, ...rest) {
    if (order?.searches) {
        searching++;
        this.addEventListener("message", heard);
    }
    post.call(this, order, ...rest);
};"""


def after(fen, sans):
    board = chess.Board(fen)
    for san in sans.split():
        board.push_san(san)
    return board.fen()


def shows(page, fen):
    expect(page.locator(".analysis")).to_have_attribute("data-fen", fen)


def verdict(page, title):
    expect(page.locator(".move-verdict[data-state=done] h2")).to_contain_text(title)
    return page.locator(".move-verdict")


def test_moves_are_judged_nest_survive_a_reload_and_go_into_the_pgn(open_page):
    page = open_page(f"#at=board:{SCHOLAR}", save_data=False, before=lambda page: page.add_init_script(COUNT_SEARCHES))
    shows(page, SCHOLAR)
    board = page.locator(".analysis")
    drag(board, "g7g6", chess.BLACK)
    verdict(page, "3...g6")
    type_move(page, "Qh9")
    expect(board.get_by_role("alert")).to_contain_text("not a legal move")
    type_move(page, "qf3")
    shows(page, after(SCHOLAR, "g6 Qf3"))
    page.keyboard.press("ArrowUp")
    shows(page, SCHOLAR)
    drag(board, "g8f6", chess.BLACK)
    expect(verdict(page, "3...Nf6 is a blunder")).to_contain_text("Qxf7#")
    expect(page.get_by_label("Evaluation #1")).to_be_visible()
    button(page, "4.Qxf7#").click()
    expect(verdict(page, "4.Qxf7#")).to_contain_text("Checkmate. White wins.")
    expect(board.locator("square.check")).to_have_count(1)
    button(page, "Delete this move").click()
    shows(page, after(SCHOLAR, "Nf6"))

    expect(page.get_by_label("Best lines")).to_have_count(0)
    for key in ["l", *["ArrowLeft", "ArrowRight", "ArrowRight", "ArrowLeft"] * 10, "x"]:
        page.keyboard.press(key, delay=60)
    shows(page, after(SCHOLAR, "g6"))
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".threat")).to_have_text("White threatens Qxf7#, checkmate.")
    lines = page.get_by_label("Best lines").get_by_role("listitem")
    expect(lines).to_contain_text(["3..."] * 3)
    expect(page.locator(".engine-panel")).to_contain_text("Depth")
    assert violations(page) == []

    with page.expect_download() as saving:
        button(page, "Download PGN").click()
    game = chess.pgn.read_game(io.StringIO(saving.value.path().read_text()))
    assert [move.uci() for move in game.mainline_moves()] == ["g7g6", "h5f3"]
    assert (game.variations[1].san(), game.variations[1].nags) == ("Nf6", {chess.pgn.NAG_BLUNDER})
    assert game.variations[1].is_end()

    lines.nth(1).get_by_role("button").nth(1).click()
    expect(page.locator(".move[aria-current=true][aria-label^='4.']")).to_be_visible()
    moves, fen = page.locator(".move").count(), board.get_attribute("data-fen")
    page.wait_for_function("searching && history.state.carried.cursors[0].moves.length == 2")
    go(page, "#at=about")
    page.wait_for_function("!searching", timeout=5000)  # the search would go on for far longer
    page.go_back()
    page.reload()
    shows(page, fen)
    expect(page.locator(".move")).to_have_count(moves)
    assert stored(page) == {}


def test_on_a_phone_it_fits_promotes_by_tap_and_plays_on_to_the_end(open_page):
    fetched = []
    page = open_page(
        "#at=board:8/8/8/8/8/8/8/K7 w - - 0 1",
        before=lambda page: page.on("request", lambda request: fetched.append(request.url)),
        viewport={"width": 390, "height": 760},
        has_touch=True,
        color_scheme="dark",
    )
    expect(page.get_by_role("main")).to_contain_text("The position is impossible: a king is missing.")
    shows(go(page, f"#at=board:{PROMOTES}"), PROMOTES)
    board = page.locator(".analysis")
    for name in ("a7", "a8"):
        page.touchscreen.tap(*square(board, name, chess.WHITE))
    page.get_by_role("group", name="Promote to").get_by_label("knight").tap()
    shows(page, after(PROMOTES, "a8=N"))
    assert not [url for url in fetched if "stockfish" in url]
    page.get_by_role("button", name="Ask Stockfish").tap()
    said = verdict(page, "1.a8=N is a blunder").get_by_role("status")
    page.evaluate("scrollTo(0, 0)")
    box = said.bounding_box()
    assert box["y"] + box["height"] <= page.get_by_role("navigation").bounding_box()["y"]
    assert (overflows(page), violations(page)) == (False, [])

    shows(go(page, f"#at=board:{LADDER}"), LADDER)
    button(page, "Play on from here").tap()
    type_move(page, "Rb7")
    expect(said).to_contain_text("Stockfish plays 1...K")
    type_move(page, "Ra8")
    expect(verdict(page, "2.Ra8#")).to_contain_text("Checkmate. White wins.")


def test_a_games_variations_and_the_sound_switch_are_stored_once_the_player_is_remembered(open_page, chesscom, site):
    game = hung_queen_as_white()
    chesscom.add("subject", [game])
    page = open_page(f"#chesscom=subject&at=game:{game.id}%234")
    shows(page, after(chess.STARTING_FEN, "e4 e5 Qh5 Nc6"))
    for move in ("Bc4", "g6"):
        type_move(page, move)
    shows(page, after(chess.STARTING_FEN, "e4 e5 Qh5 Nc6 Bc4 g6"))
    open_panel(page, "Menu").get_by_role("switch", name="Move sounds").uncheck()
    page.keyboard.press("Escape")
    assert stored(page) == {}

    remember(page)
    contents = wait_until_stored(page, lambda contents: of_kind(contents, "variations"))
    assert of_kind(contents, "variations") == [
        {"version": 1, "id": game.id, "game": game.id, "lines": [[4, "f1c4 g7g6"]]}
    ]
    page.goto(site.url + "LICENSE.txt")  # a new entry of the tab's history carries nothing
    page.goto(f"{site.url}#chesscom=subject&at=game:{game.id}")
    button(page, "3...g6").click()
    button(page, "Delete this move").click()
    wait_until_stored(page, lambda contents: of_kind(contents, "variations")[0]["lines"] == [[4, "f1c4"]])
    button(page, "Back to the game").click()
    shows(page, after(chess.STARTING_FEN, "e4 e5 Qh5 Nc6"))
    expect(open_panel(page, "Menu").get_by_role("switch", name="Move sounds")).not_to_be_checked()
