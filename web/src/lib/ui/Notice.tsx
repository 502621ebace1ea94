import type { ComponentChildren } from "preact";

interface Props {
  text: string;
  tone?: "note" | "problem";
  /** The way on: a button or a link. */
  children?: ComponentChildren;
}

export function Notice({ text, tone = "note", children }: Props) {
  return (
    <div class={`notice ${tone}`}>
      <p role={tone === "problem" ? "alert" : undefined}>{text}</p>
      {children}
    </div>
  );
}
