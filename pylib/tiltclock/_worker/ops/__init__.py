"""Operations that the shell may call. "games.add_month" is `add_month` in `games.py`.

Each takes the workspace, then its arguments by name (bytes arrive as `data`), and returns anything that
`_present.plain` can convert, or a `Job` of it. A module is imported when it is first called.
"""
