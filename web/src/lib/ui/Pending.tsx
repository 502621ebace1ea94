import type { ComponentChildren } from "preact";
import type { Answer } from "../python/useCall";
import { Notice } from "./Notice";
import { Progress } from "./Progress";

interface Props<T> {
  answer: Answer<T>;
  label: string;
  children: (data: T) => ComponentChildren;
}

/** Draws an answer from the library once there is one, and until then its progress or its failure. */
export function Pending<T>({ answer, label, children }: Props<T>) {
  if (answer.failure) return <Notice tone="problem" text={answer.failure.message} />;
  if (answer.data === undefined) return <Progress label={label} value={answer.progress || undefined} />;
  return <>{children(answer.data)}</>;
}
