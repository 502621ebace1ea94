/** "How this works". */
export function About() {
  return (
    <article class="prose">
      <h1>How this works</h1>
      <h2>Privacy</h2>
      <p>
        Your games go from Chess.com or Lichess straight to this browser and are analysed here. There is no account, no
        cookie and no analytics, and the page is barred from talking to any other address. Your name sits after the # in
        the page’s address, a part that is never sent to whoever hosts it. Nothing about you is stored unless you tick
        “Remember on this device”, and “Forget” removes it all.
      </p>
    </article>
  );
}
