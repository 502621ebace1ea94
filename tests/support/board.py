"""Moving on the page's boards."""

import chess


def square(card, name, colour):
    """Where a square of a card's board is on the screen."""
    board = card.locator("cg-board")
    board.evaluate("board => board.scrollIntoView({block: 'center'})")
    box, index = board.bounding_box(), chess.parse_square(name)
    index = index if colour == chess.WHITE else 63 - index
    size = box["width"] / 8
    return box["x"] + size * (chess.square_file(index) + 0.5), box["y"] + size * (7.5 - chess.square_rank(index))


def drag(card, move, colour):
    page = card.page
    page.mouse.move(*square(card, move[:2], colour))
    page.mouse.down()
    page.mouse.move(*square(card, move[2:], colour), steps=4)
    page.mouse.up()


def type_move(page, text):
    page.get_by_label("type your move").fill(text)
    page.keyboard.press("Enter")
