"""The built Stockfish worker, whose engine shares a thread with the script that must stop it."""

import chess

from support.internet import DIST
from tiltclock._engine.protocol import commands_for, read_output
from tiltclock._engine.search import Search

STOP_AND_GO = """async ([script, endless, many, last]) => {
  const worker = new Worker(script);
  const next = (key) => new Promise((done) => (worker.onmessage = ({ data }) => key in data && done(data[key])));
  const send = (order, key) => (worker.postMessage(order), next(key));
  const before = await send(last, "outputs");
  const [soFar, stopped] = [[], []];
  for (let round = 0; round < 5; round++) {
    soFar.push(await send(endless, "soFar"));
    stopped.push(await send("stop", "outputs"));
    for (const [batch, ms] of [[endless, round], [many, 20 * round]]) {
      worker.postMessage(batch);
      await new Promise((done) => setTimeout(done, ms));
      stopped.push(await send("stop", "outputs"));
    }
  }
  return [before, soFar, stopped, await send(last, "outputs")];
}"""


def batch(searches, is_watched=False):
    return {"searches": commands_for(searches), "lines": searches[0].lines, "is_watched": is_watched}


def test_it_reports_as_it_deepens_stops_anywhere_and_then_repeats_itself(open_page, site):
    script = site.url + next(DIST.rglob("stockfish.js")).relative_to(DIST).as_posix()
    endless, quick = Search(chess.STARTING_FEN, 10**12, lines=3), Search(chess.STARTING_FEN, 1000, ("e2e4",))
    batches = [batch([endless], is_watched=True), batch([quick] * 2000), batch([quick])]
    before, so_far, stopped, after = open_page("LICENSE.txt").evaluate(STOP_AND_GO, [script, *batches])
    assert [len(read_output(endless, output).lines) for output in so_far] == [3] * 5
    assert stopped == [None] * 15
    assert read_output(quick, *after) == read_output(quick, *before)
