/** The one page to hand over, and the button that prints it. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { confirm } from "../../../data/engine/tasks";
import { today } from "../../../data/report/options";
import { report } from "../../../data/report/state";
import { Diagram } from "../../../lib/board/Diagram";
import { asFailure, Failure } from "../../../lib/failure";
import { python } from "../../../lib/python/client";
import type { Handout } from "../../../lib/python/contract";
import { printSheet } from "../../../lib/ui/sheet";
import { filterSummary } from "../../shared/filterWords";
import { siteAddress } from "../../shared/siteAddress";
import "./handout.css";

/** Long answers or a wide font get smaller type, never a second page. */
function fit(page: HTMLElement): void {
  for (let points = 10; points > 6 && page.scrollHeight > page.clientHeight; points -= 0.25)
    page.style.fontSize = `${points}pt`;
}

function Page({ handout: { basis, positions, pace, weeks, target } }: { handout: Handout }) {
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => fit(page.current!), []);
  return (
    <article ref={page} class="handout">
      <header>
        <h1>{report.peek() ? `Four weeks for ${report.peek()!.player}` : "Four weeks of study"}</h1>
        <p>
          {basis} ({filterSummary()})
        </p>
      </header>
      <div class="handout-three">
        {positions.map(({ title, evidence, frame, colour, description, prompt }, index) => (
          <section>
            <h2>
              {index + 1}. {title}
            </h2>
            <p>{evidence}</p>
            <Diagram frame={frame} colour={colour} alternative={description} />
            <p>{prompt}</p>
          </section>
        ))}
      </div>
      <h2>{pace}</h2>
      <div class="handout-weeks">
        {weeks.map(({ title, tasks }) => (
          <section>
            <h3>{title}</h3>
            <ul>
              {tasks.map(([text, url]) => (
                <li>
                  {text}
                  {url && <i> {url.replace("https://", "")}</i>}
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
      <p class="handout-target">
        <strong>Target.</strong> {target}
      </p>
      <footer>
        <h3>Answers: fold this part back</h3>
        <div class="handout-three">
          {positions.map(({ answer }, index) => (
            <p>
              <strong>{index + 1}.</strong> {answer}
            </p>
          ))}
        </div>
        <p class="handout-site">Tilt Clock · {siteAddress()}</p>
      </footer>
    </article>
  );
}

/** Each position gets its deep look before it is printed. */
async function prepare(hours: string, signal: AbortSignal): Promise<Handout> {
  for (let last = ""; ;) {
    const next = await python.call("plan.handout", { hours, today: today() }, { signal });
    if (typeof next !== "string") return next;
    if (next === last) throw new Failure("engine_failed", "Stockfish could not check a position. Try again.");
    await confirm((last = next), signal);
  }
}

export function PrintHandout({ hours }: { hours: string }) {
  const [status, setStatus] = useState("");
  const running = useRef<AbortController | null>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function print() {
    if (running.current) return;
    const { signal } = (running.current = new AbortController());
    setStatus("Checking the positions…");
    try {
      printSheet(<Page handout={await prepare(hours, signal)} />);
      setStatus("");
    } catch (error) {
      setStatus(asFailure(error).message);
    }
    running.current = null;
  }

  return (
    <div class="row no-print">
      <button class="link" onClick={() => void print()}>
        Print a four-week page
      </button>
      <p class="small" role="status">
        {status}
      </p>
    </div>
  );
}
