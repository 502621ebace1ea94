/** A controller that also aborts with `parent`, and lets go of it once aborted. Safari 16 has no `AbortSignal.any`. */
export function childOf(parent: AbortSignal): AbortController {
  const controller = new AbortController();
  if (parent.aborted) controller.abort(parent.reason);
  else parent.addEventListener("abort", () => controller.abort(parent.reason), { signal: controller.signal });
  return controller;
}
