/** Asking before something is deleted or restored. */
import { render } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sleep } from "../sleep";
import { CarefulButton, DOUBLE_TAP_MS } from "./CarefulButton";

interface Question {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  yes: string;
  /** Nothing is deleted by going ahead. */
  isHarmless?: boolean;
  act: () => Promise<unknown>;
}

const FAILED = "This browser would not delete it. Try again, or clear this site’s data in its settings.";

/** It stays for a moment after either answer, so that a second tap lands on it and not on what is behind. */
function Dialog({ title, text, yes, isHarmless, act, onClose }: Question & { onClose: () => void }) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const [state, setState] = useState<"asking" | "answered" | "failed">("asking");
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function answer(work?: Question["act"]) {
    if (state === "answered") return;
    setState("answered");
    Promise.all([work?.(), sleep(DOUBLE_TAP_MS)]).then(
      () => dialog.current?.close(),
      () => setState("failed"),
    );
  }

  return (
    <dialog ref={dialog} class={`card ask ${state}`} aria-labelledby={id} onClose={onClose}>
      <div class="stack">
        <h2 id={id} tabIndex={-1} autofocus>
          {title}
        </h2>
        <p>{text}</p>
        {state === "failed" && (
          <p class="field-problem" role="alert">
            {FAILED}
          </p>
        )}
        <div class="row">
          <CarefulButton onClick={() => answer()}>{isHarmless ? "Not now" : "Keep"}</CarefulButton>
          <CarefulButton class={isHarmless ? "primary" : "danger"} onClick={() => answer(act)}>
            {yes}
          </CarefulButton>
        </div>
      </div>
    </dialog>
  );
}

/** One question at a time. */
export function ask(question: Question): void {
  if (document.querySelector("dialog.ask[open]")) return; // a closed one stays until its event comes, a frame later
  const host = document.body.appendChild(document.createElement("div"));
  function close() {
    render(null, host);
    host.remove();
  }
  render(<Dialog {...question} onClose={close} />, host);
}
