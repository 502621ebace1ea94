/** "How this works". Its figures are the calibration's, as are those in docs/methods.md. */
import figures from "../../../../docs/calibration.json";
import type { Table } from "../../lib/python/contract";
import { TABS, type Tab } from "../../lib/pages";
import { Card } from "../../lib/ui/Card";
import { DataTable } from "../../lib/ui/DataTable";
import "./about.css";

const { runs, patterns, no_pattern: noPattern, plain } = figures;

const percent = (rate: number) => `${Math.round(100 * rate)}%`;

const TRIED = {
  "No pattern": noPattern.Flat.usual,
  "Stronger opponents, no tilt": noPattern["Opponents 90 points stronger from game 5"].usual,
  "Improving fast, no tilt": noPattern["Gains 900 points in the first third, played in the morning"].usual,
  "Worse from game 5": patterns["8 pp worse from game 5"][3000],
  "The same, easier opponents": patterns["The same, hidden by opponents 55 points weaker"][3000],
  "Worse after two losses": patterns["8 pp worse after two losses"][3000],
  "Worse after midnight": patterns["8 pp worse from 00:00 to 04:00"][3000],
};

const TRIALS: Table = {
  caption: `How often a made-up player got a verdict, over ${runs.toLocaleString("en")} tries each.`,
  columns: ["Player", "Plain", "Adjusted"],
  rows: Object.entries(TRIED).map(([player, rates]) => [player, percent(rates.plain), percent(rates.adjusted)]),
};

const PURPOSES: Record<Tab, [question: string, answer: string]> = {
  summary: ["What is new?", "The verdict, why you lost last, and what has changed since your last visit."],
  stop: ["When should I stop?", "Four charts of your score, then your sessions, habits and clock."],
  games: ["What happened?", "Every game by session, each with a review, and your openings."],
  improve: ["What should I study?", "Five of your own positions a day, a plan for the week, and your trends."],
  tonight: ["One more game?", "Go or stop, against a limit that you set or that your games gave."],
};

function Tour() {
  return (
    <section class="stack" aria-label="The five tabs">
      <dl class="tour">
        {Object.entries(PURPOSES).map(([tab, [question, answer]]) => (
          <div key={tab} class="card">
            <dt class="eyebrow">{TABS[tab as Tab]}</dt>
            <dd>
              <strong>{question}</strong> {answer}
            </dd>
          </div>
        ))}
      </dl>
      <p class="small">Filters choose which games are scored. The menu has exports, backups, Forget and Scan more.</p>
    </section>
  );
}

function Verdict() {
  return (
    <Card title="The verdict" span={6}>
      <p>
        We sort your games four ways: by their place in a session, the losses just before them, the time of day and the
        day of the week. Then we ask whether you score less in some of them, by more than luck can explain.
      </p>
      <p>
        The answer is two scores side by side, as in “After a loss you score 46%, otherwise 54%”. Both are your own.
        Part of any gap is luck, so “Table and checks”, under each chart, also gives a best guess for the future, which
        starts from other players and moves as your own games add up.
      </p>
      <p>
        Most players get no rule: after a loss they do about 1 game in 100 worse, and the hour and the day hardly
        matter.
      </p>
      <p>
        If you do get a rule, don’t expect all the rating you lost in those games back: a lower rating brings easier
        games, so most of it has come back already. What lasts is the share of your games that are affected times the
        drop, at about 7 rating points for each game in 100.
      </p>
    </Card>
  );
}

function Terms() {
  return (
    <Card title="The words we use" span={6}>
      <ul>
        <li>
          <strong>Score.</strong> A win is 1, a draw is ½ and a loss is 0, so draws count, as they do for your rating. A
          fall from 54% to 46% is “8 games in 100 worse”.
        </li>
        <li>
          <strong>Your usual.</strong> Your own score over the games that your filters leave. It is the dashed line on
          each chart.
        </li>
        <li>
          <strong>Session.</strong> Games with less than an hour between them. An hour keeps a tea break inside one
          sitting and keeps two evenings apart. Filters don’t change it: a blitz game after five bullet games is your
          sixth.
        </li>
        <li>
          <strong>Losing streak.</strong> Losses in a row in one session. A win, a draw or a new session ends it,
          because you never sat through yesterday’s losses today.
        </li>
        <li>
          <strong>Rating change.</strong> Lichess states it. Chess.com doesn’t, so we take the step from your previous
          rated game of the same kind. Your first game has none, and a refund lands on the next game you play.
        </li>
      </ul>
    </Card>
  );
}

function Bar() {
  return (
    <>
      <Card title="The bar a pattern must clear" span={6}>
        <p>
          It needs at least 30 games, a difference of at least 5 games in 100, and to be more than luck. We try up to 23
          patterns, and with that many tries luck often turns one up. So we widen the range that we allow for luck.
          Without widening, {percent(plain.unwidened)} of made-up players with no pattern at all got a verdict. With it,{" "}
          {percent(noPattern.Flat.usual.plain)} did.
        </p>
      </Card>
      <Card title="Why stopping rules" span={6}>
        <p>
          Game 6 alone holds too few of your games to show much. So we test rules such as “stop after game 4”, which set
          every game that you would have skipped against all the rest. For made-up players who were 8 in 100 worse from
          game 5, rules caught {percent(plain.rules)} and single games {percent(plain.single_games)}. If several rules
          pass, you get the one where your results change most.
        </p>
      </Card>
    </>
  );
}

function Methods() {
  return (
    <>
      <Card title="Two methods" span={5}>
        <p>
          The <strong>plain</strong> method compares raw scores. It is easy to follow, and easy to fool: if your late
          opponents are stronger, that looks like tilt.
        </p>
        <p>
          The <strong>adjusted</strong> method is the one you see first. It asks how you did against what each pairing
          predicted, compares games only with others from the same period and time class, and treats one bad evening as
          one piece of evidence rather than twenty. Where the two disagree, we say why. The switch is under “Table and
          checks”, on Stop. Games without ratings get the plain method.
        </p>
        <p>“Test this tool on me”, in the same place, tries the verdict on your own schedule with made-up results.</p>
      </Card>
      <Card title="Tried on made-up players" span={7}>
        <DataTable table={TRIALS} />
        <p class="small">
          The first three should get no verdict. The last four really are 8 in 100 worse, and should. Each played 3,000
          games, except the improver, who played 1,500.
        </p>
      </Card>
    </>
  );
}

function Doubts() {
  return (
    <Card title="What could still fool it">
      <ul class="doubts">
        <li>
          <strong>A changing rating.</strong> If you played mornings while you were improving, mornings look good. The
          adjusted method allows for slow change, but not for a sudden jump. Narrow the dates and see if the pattern
          stays.
        </li>
        <li>
          <strong>Opponents.</strong> We know only their ratings. Open a chart’s table on Stop and see whether the mean
          opponent is about the same in every row.
        </li>
        <li>
          <strong>The clock.</strong> The same table shows how you lost. If more flags fall late in a session, the
          trouble may be your speed, or a switch to faster games. Filter by one time class to check. Hours are in the
          time zone that you chose, so travel blurs them.
        </li>
        <li>
          <strong>The cause.</strong> Games show when you do worse, never why. Losses can bunch because they upset you
          or because it is a bad day. Stopping is sensible either way.
        </li>
      </ul>
    </Card>
  );
}

export function About() {
  return (
    <article class="cards about">
      <header>
        <h1>How this works</h1>
        <p class="lead">Tilt Clock answers two questions from your own games: when to stop, and what to study.</p>
      </header>
      <Tour />
      <Verdict />
      <Terms />
      <Bar />
      <Methods />
      <Doubts />
      <Card title="Your mistakes" span={6}>
        <p>
          Stockfish takes a quick look at every position of your newest games, on this device. That is enough to count
          how you lose, though a few games will be filed wrongly. A game that you open gets a closer look. Before a
          mistake is set for practice it looks a hundred times as hard, and drops any that does not hold up. None of
          this touches the verdict.
        </p>
      </Card>
      <Card title="Privacy" span={6}>
        <p>
          Your games go from Chess.com or Lichess straight to this browser and are analysed here. There is no account,
          no cookie and no analytics, and the page is barred from talking to any other address. Your name sits after the
          # in the page’s address, a part that is never sent to whoever hosts it. Nothing about you is stored unless you
          press “Remember on this device”, and “Forget”, in the menu, removes that player again.
        </p>
      </Card>
    </article>
  );
}
