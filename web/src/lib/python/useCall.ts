import { useLayoutEffect, useState } from "preact/hooks";
import { asFailure, type Failure } from "../failure";
import { python, type ArgsOf, type Op, type ResultOf } from "./client";

export interface Answer<T> {
  /** The latest result. While `busy` it may be the one for earlier arguments. */
  data?: T;
  failure?: Failure;
  busy: boolean;
  progress: number;
}

/** Call an operation, and again whenever the arguments or `version` change. A null `op` asks nothing. */
export function useCall<O extends Op>(op: O | null, args: ArgsOf<O>, version?: unknown): Answer<ResultOf<O>> {
  const [answer, setAnswer] = useState<Answer<ResultOf<O>>>({ busy: op !== null, progress: 0 });
  // It asks at once: an ordinary effect would first wait for a frame.
  useLayoutEffect(() => {
    if (op === null) return setAnswer({ busy: false, progress: 0 });
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = (progress: number) => setAnswer(({ data }) => ({ data, busy: true, progress }));
    onProgress(0);
    python.call(op, args, { signal, onProgress }).then(
      (data) => setAnswer({ data, busy: false, progress: 1 }),
      (error) => signal.aborted || setAnswer({ failure: asFailure(error), busy: false, progress: 0 }),
    );
    return () => controller.abort();
  }, [op, JSON.stringify(args), version]);
  return answer;
}
