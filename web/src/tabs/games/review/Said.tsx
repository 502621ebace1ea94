/** The card beside the board: the story at the start, and then what is said of each move. */
import { useEffect, useRef } from "preact/hooks";
import type { Arrow, Frame, GameView } from "../../../lib/python/contract";
import { count } from "../../../lib/count";
import { useOnce } from "../../../lib/ui/CarefulButton";
import { AddToPractice } from "../../shared/AddToPractice";
import type { AnalysisState } from "../../shared/analysis/AnalysisBoard";
import { GLYPHS } from "../../shared/analysis/marks";
import type { Walk } from "./useWalk";

interface Props {
  game: GameView;
  board: AnalysisState;
  walk: Walk;
  /** Empty for a game that is not the player's. */
  id: string;
}

const arrowOf = (uci: string | null | undefined, tone: Arrow["tone"]): Arrow[] =>
  uci ? [{ start: uci.slice(0, 2), end: uci.slice(2, 4), tone }] : [];

export function arrowsFor(game: GameView, { ply, isAsking, isTry, isBefore, frame }: Walk): Arrow[] {
  const [played, comment] = [arrowOf(game.main_line[ply]?.uci, "bad"), game.moves[ply]?.comment];
  if (isAsking) return isTry ? [] : played;
  if (isBefore) return [...played, ...arrowOf(comment?.better[0]?.last_move, "good")];
  return (frame ?? comment)?.arrows ?? [];
}

/** 7...Kg8?? in the colour of its mark. */
function MoveName({ game, ply }: { game: GameView; ply: number }) {
  const { mark } = game.main_line[ply]!;
  return (
    <span class={`marked-move mark-${mark}`}>
      {game.moves[ply]!.name}
      {mark && GLYPHS[mark]}
    </span>
  );
}

function Moments({ game, walk }: Props) {
  const moments = game.review?.moments ?? [];
  if (!moments.length) return null;
  return (
    <div class="chips review-moments no-print" role="group" aria-label="Key moments">
      {moments.map((ply) => (
        <button key={ply} class="chip" aria-pressed={ply === walk.ply} onClick={() => walk.toMoment(ply)}>
          {!game.moves[ply]!.is_own && "Their "}
          <MoveName game={game} ply={ply} />
        </button>
      ))}
    </div>
  );
}

function Line({ name, frames, after, walk }: { name: string; frames: Frame[]; after: number; walk: Walk }) {
  if (!frames.length) return null;
  return (
    <div class="told-line">
      <dt>{name}</dt>
      <dd class="engine-moves">
        {frames.map((frame, at) => (
          <button
            key={at}
            aria-current={frame.fen === walk.frame?.fen}
            onClick={() => void walk.show(frames, after, at + 1)}
          >
            {frame.label}
          </button>
        ))}
      </dd>
    </div>
  );
}

function tryWords({ game, board, walk }: Props): string {
  const [verdict, { name, comment }] = [board.verdict.value, game.moves[walk.ply]!];
  if (!walk.isTry) return `${comment?.lead_in ?? ""} You played ${name} here. Move a piece to try another.`;
  if (board.isOnMainLine.value) return "That is the move that you played.";
  if (!board.hasEngine.value) return "It takes Stockfish to judge your move.";
  if (!verdict) return board.engineFailure.value?.message ?? "Stockfish is looking…";
  return verdict.works ? verdict.text : verdict.discreet_text;
}

function content(props: Props) {
  const { game, board, walk } = props;
  const { ply, isAsking, isTry } = walk;
  const move = game.moves[ply];
  if (!move) return { title: game.result || "Your game", text: game.review?.story ?? "" };
  if (isAsking) {
    const verdict = isTry && !board.isOnMainLine.value && board.verdict.value;
    return { title: verdict ? verdict.title : "Find a better move", text: tryWords(props) };
  }
  const { verdict = "", lead_in = "", text = "", better_text = "" } = move.comment ?? {};
  const title = (
    <>
      <MoveName game={game} ply={ply} /> {verdict}
    </>
  );
  return { title, text: `${lead_in} ${text} ${better_text}`.trim() };
}

/** On paper, where nothing can be pressed, the key moments are told all at once. */
export function PrintedMoments({ game }: { game: GameView }) {
  return (
    <ul class="card print-only unmarked stack">
      {game.review?.moments.map((ply) => {
        const { verdict, text, better_text } = game.moves[ply]!.comment ?? {};
        return (
          <li key={ply}>
            <MoveName game={game} ply={ply} /> {verdict}. {text} {better_text}
          </li>
        );
      })}
    </ul>
  );
}

export function Said(props: Props) {
  const { game, board, walk, id } = props;
  const { ply, isAsking, isTry } = walk;
  const once = useOnce();
  const [move, moments] = [game.moves[ply], game.review?.moments ?? []];
  const { line = [], side_line = [], better = [] } = (!isAsking && move?.comment) || {};
  const { title, text } = content(props);
  const facts = [...(game.review?.facts ?? []), game.book].filter((fact) => fact && !isTry && (fact.ply ?? -1) === ply);
  const actions = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  useEffect(() => {
    // "Show me" and "Try again" go once they are pressed.
    if (hadFocus.current && document.activeElement === document.body)
      actions.current?.querySelector("button")?.focus({ preventScroll: true });
    hadFocus.current = false;
  }, [isAsking, isTry]);
  const isBad = move?.is_own && !isAsking && /^(mistake|blunder)$/.test(game.main_line[ply]!.mark ?? "");
  const isSolved = isTry && !board.isOnMainLine.value && board.verdict.value?.works;
  const place = moments.includes(ply) && `${moments.indexOf(ply) + 1} of ${moments.length}`;
  const aside = move
    ? [!place && !facts.length && move.spent, place]
    : [moments.length > 0 && count(moments.length, "key moment")];
  return (
    <section class={`card titled review-said ${isBad ? "warns" : ""}`} aria-label="This move">
      <header>
        <h2 class={isSolved ? "good" : ""}>{title}</h2>
        <p class="card-aside small">{aside.filter(Boolean).join(" · ")}</p>
      </header>
      <div role="status">
        <span class="visually-hidden">{move && !isAsking && `${move.name} ${move.comment?.verdict ?? ""}.`}</span>
        {text && <p>{text}</p>}
        {facts.length > 0 && <p class="review-fact">{facts.map((fact) => fact!.text).join(" ")}</p>}
      </div>
      {line.length + better.length > 0 ? (
        <dl class="verdict-lines no-print">
          <Line name="Then" frames={line} after={ply + 1} walk={walk} />
          <Line name="Or" frames={side_line} after={ply} walk={walk} />
          <Line name="Better" frames={better} after={ply} walk={walk} />
        </dl>
      ) : (
        <Moments {...props} />
      )}
      <div ref={actions} class="review-actions no-print" onClick={() => (hadFocus.current = true)}>
        {moments.length > 0 && (
          <button class={isAsking && !isSolved ? "" : "primary"} onClick={once(walk.next)}>
            Next key moment
          </button>
        )}
        {isAsking && (
          <button key="reveal" class={isSolved ? "" : "primary"} onClick={once(walk.reveal)}>
            Show me
          </button>
        )}
        {isTry && !isSolved && board.hasEngine.value && <button onClick={once(walk.tryAgain)}>Try again</button>}
        {isTry && !board.hasEngine.value && <button onClick={board.askEngine}>Ask Stockfish (2 MB)</button>}
        {id && move?.is_own && better.length > 0 && <AddToPractice game={id} ply={ply} />}
      </div>
    </section>
  );
}
