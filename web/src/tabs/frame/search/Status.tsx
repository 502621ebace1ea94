/** How the search is going: its progress, its failure, and what is missing from the games that it brought. */
import { accounts, isSample } from "../../../data/sources/accounts";
import { fileSummary } from "../../../data/sources/fileSource";
import { downloadAddress } from "../../../data/sources/lichess";
import { LichessSource } from "../../../data/sources/lichessSource";
import { switchSite } from "../../../data/sources/navigate";
import {
  cancel,
  gameCount,
  gamesVersion,
  missing,
  restart,
  retry,
  search,
  sources,
} from "../../../data/sources/search";
import type { Source } from "../../../data/sources/source";
import { count } from "../../../lib/count";
import type { Failure } from "../../../lib/failure";
import { SITE_NAMES, type Site } from "../../../lib/net/queue";
import { python } from "../../../lib/python/client";
import { lazy } from "../../../lib/ui/lazy";
import { Notice } from "../../../lib/ui/Notice";
import { Progress } from "../../../lib/ui/Progress";
import { chooseFiles, FileProblems, NameChoices } from "./Files";

const SoFar = lazy(async () => (await import("./SoFar")).SoFar);

/** Trying again cannot help with these. */
const FINAL = ["bad_name", "unknown_player", "closed", "gone", "no_games", "not_the_player"];

/** A file can help with these. */
const TURNED_AWAY = ["rate_limited", "no_answer", "refused", "stopped_short"];

const GAMES_FOR_A_PARTIAL_REPORT = 300;

const IDLE: Record<string, string> = { ready: "Analysing…", waiting: "Waiting for your connection…" };

const withCount = (label: string, games: number) => (games ? `${label} · ${count(games, "game")}` : label);

export function SearchProgress() {
  const busy = sources.value.filter(({ step }) => step.value);
  const streaming = busy.some(({ slow, step }) => slow && step.value?.share !== undefined);
  const idle = IDLE[python.state.value] ?? "Starting the analyser…";
  return (
    <div class="search-progress">
      {busy.map(({ key, step, games, slow }) => (
        <Progress key={key} label={withCount(step.value!.label, slow ? 0 : games.value)} value={step.value!.share} />
      ))}
      {!busy.length && <Progress label={withCount(idle, gameCount.value)} />}
      {busy.length > 0 && (
        <div class="row">
          <button onClick={cancel}>{busy.some(({ slow }) => slow) && gameCount.value ? "Stop here" : "Cancel"}</button>
          {/* Not announced: it changes many times a second. */}
          {streaming && <p class="small">{withCount("Newest first", gameCount.value)}</p>}
          <p role="status">{busy.map(({ waiting }) => waiting.value).join(" ")}</p>
        </div>
      )}
      {streaming && !gamesVersion.value && gameCount.value >= GAMES_FOR_A_PARTIAL_REPORT && <SoFar />}
    </div>
  );
}

/** When Lichess keeps turning the page away, the player can fetch the same games by hand. */
function FileRoute({ source }: { source: Source }) {
  if (!(source instanceof LichessSource && TURNED_AWAY.includes(source.shortfall.value?.failure?.code ?? "")))
    return null;
  return (
    <p class="file-route">
      Or sign in to Lichess first, then{" "}
      <a href={downloadAddress(source.name)} target="_blank" rel="noreferrer">
        save your games from Lichess
      </a>{" "}
      and{" "}
      <button class="link" onClick={chooseFiles}>
        open the file here
      </button>
      .
    </p>
  );
}

/** A name that one site does not know may have been meant for the other. */
function OtherSite({ source }: { source: Source }) {
  const [site, name] = source.key.split(":") as [Site, string];
  const other = site === "lichess" ? "chesscom" : "lichess";
  const tried = sources.value.some(({ key }) => key === `${other}:${name}`);
  if (source.shortfall.value?.failure?.code !== "unknown_player" || tried) return null;
  return <button onClick={() => switchSite({ site, name }, other)}>Look on {SITE_NAMES[other]}</button>;
}

/** The ways on that belong to one source. */
const SourceWays = ({ source }: { source: Source }) => (
  <>
    <OtherSite source={source} />
    <FileRoute source={source} />
  </>
);

function WayOn({ code }: { code: string }) {
  if (code === "runtime" || code === "internal") return <button onClick={() => location.reload()}>Reload</button>;
  if (fileSummary.value?.candidates.length) return <NameChoices />;
  if (code === "no_files" || !accounts.value.length) return <button onClick={chooseFiles}>Choose files</button>;
  if (!FINAL.includes(code)) return <button onClick={restart}>Try again</button>;
  return <button onClick={() => document.getElementById("username")?.focus()}>Try another name</button>;
}

export function SearchFailure({ failure }: { failure: Failure }) {
  const unsaid =
    fileSummary.value?.problems.map(({ text }) => text).filter((text) => !failure.message.includes(text)) ?? [];
  return (
    <Notice tone="problem" text={[failure.message, ...unsaid].join("\n")}>
      <WayOn code={failure.code} />
      {sources.value.map((source) => (
        <SourceWays key={source.key} source={source} />
      ))}
    </Notice>
  );
}

function SourceNotices({ source }: { source: Source }) {
  const shortfall = search.value.status === "loaded" && source.shortfall.value;
  const text = shortfall ? [shortfall.failure?.message, missing.value[source.key]].join(" ").trim() : "";
  return (
    <>
      {source.notice.value && <Notice text={source.notice.value} />}
      {shortfall && (
        <Notice tone={shortfall.failure ? "problem" : "note"} text={text}>
          {shortfall.retry && <button onClick={() => void retry(source)}>{shortfall.retry}</button>}
          <SourceWays source={source} />
        </Notice>
      )}
    </>
  );
}

export function SearchNotices({ lead }: { lead?: string }) {
  return (
    <>
      {lead && <p role="alert">{lead}</p>}
      {isSample.value && <Notice text="This player is simulated: a program made these games up." />}
      {sources.value.map((source) => (
        <SourceNotices key={source.key} source={source} />
      ))}
      <FileProblems />
    </>
  );
}
