"""Timing what shows on a page, and printing it beside its baseline."""

TIME_TO_VERDICT = """(fragment) => new Promise((done, fail) => {
  const before = document.querySelector("#verdict")?.dataset.games;
  const start = performance.now();
  new MutationObserver((_, observer) => {
    const { state, games } = document.querySelector("#verdict")?.dataset ?? {};
    if (state === "error") fail(document.querySelector("#verdict").innerText);
    if (state !== "ready" || games === before) return;
    observer.disconnect();
    done(performance.now() - start);
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
  location.hash = fragment;
})"""
# Gives the times at which these parts were first on the page, in order, once they all have been.
WHEN_SHOWN = """{
  const [waiting, times] = [new Set(%s), []];
  new MutationObserver(() => {
    for (const part of waiting) if (document.querySelector(part) && waiting.delete(part)) times.push(performance.now());
    if (!waiting.size) window.shownMs = times;
  }).observe(document, { subtree: true, childList: true, attributes: true });
}"""


def quiet(page):
    page.wait_for_timeout(500)
    page.locator("progress:not(#scan *)").first.wait_for(state="detached")
    page.wait_for_timeout(3000)


def row(what, ours, baseline, target):
    print(f"| {what} | {ours} | {baseline} | {target} |", flush=True)


def ratio(what, ours_ms, baseline, baseline_ms, limit):
    measured = f"{ours_ms:,.0f} ms, **{ours_ms / baseline_ms:.2f}×**"
    row(what, measured, f"{baseline}: {baseline_ms:,.0f} ms", f"at most {limit}×")


def shown_ms(page):
    return page.wait_for_function("() => window.shownMs", polling=250).json_value()


def time_to_verdict(page, fragment):
    return page.evaluate(TIME_TO_VERDICT, fragment)
