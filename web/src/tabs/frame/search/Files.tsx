/** Choosing or dropping files, and what came of them. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fileSummary } from "../../../data/sources/fileSource";
import { addName, canAdd } from "../../../data/sources/navigate";
import { Notice } from "../../../lib/ui/Notice";
import { openChosen, removeOneFile } from "./Remembered";

const PROBLEMS_SHOWN = 5;

export function FilePicker() {
  const input = useRef<HTMLInputElement>(null);
  function chosen() {
    void openChosen([...(input.current?.files ?? [])]);
    input.current!.value = ""; // so that the same file can be chosen again
  }
  return (
    <>
      <button type="button" class="link" onClick={() => input.current?.click()}>
        {canAdd.value ? "Add files" : "Open PGN or JSON files"}
      </button>
      <input id="files" ref={input} type="file" multiple hidden onChange={chosen} />
    </>
  );
}

export const chooseFiles = () => document.getElementById("files")?.click();

/** The whole window takes a drop, on any tab. */
export function DropTarget() {
  const [over, setOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    function listener(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") void openChosen([...event.dataTransfer.files]);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, listener, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return over ? <p class="drop-target">Drop your games here. They stay on this device.</p> : null;
}

/** Names in the files that could be the player's. */
export function NameChoices() {
  return (
    <>
      {fileSummary.value?.candidates.map((name) => (
        <button key={name} onClick={() => addName(name)}>
          I am {name}
        </button>
      ))}
    </>
  );
}

export function FileProblems() {
  const [all, setAll] = useState(false);
  const problems = fileSummary.value?.problems ?? [];
  if (!problems.length) return null;
  const shown = all ? problems : problems.slice(0, PROBLEMS_SHOWN);
  return (
    <Notice tone="problem" text="Some files could not be used in full. The rest is analysed.">
      <ul class="file-problems">
        {shown.map(({ key, name, text }) => (
          <li key={key}>
            {text}{" "}
            <button class="link no-print" aria-label={`Remove ${name}`} onClick={() => removeOneFile(key, name)}>
              Remove
            </button>
          </li>
        ))}
      </ul>
      {shown.length < problems.length && <button onClick={() => setAll(true)}>Show all {problems.length} files</button>}
      <NameChoices />
    </Notice>
  );
}
