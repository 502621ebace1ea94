/** Tonight as the worker sends it. The sources are in pylib/tiltclock/_tonight. */
import type { Figure } from "../../lib/python/types";
import type { Session } from "../shared/types";

/** Something to keep to. `code` is the form that links hold. */
export interface Rule {
  label: string;
  text: string;
  code: string;
}

export interface Status {
  state: "within" | "stop" | "no_limit";
  headline: string;
  reason: string;
  rule: Rule | null;
  is_playing: boolean;
  figures: Figure[];
  session: Session | null;
  age: string;
}

export interface Progress {
  promise: string;
  answer: string;
  evidence: string[];
}
