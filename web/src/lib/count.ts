/** "1 game", "1,200 games": for the shell's own labels. The report's sentences come from the library. */
export const count = (n: number, noun: string, plural = `${noun}s`) =>
  `${n.toLocaleString("en")} ${n === 1 ? noun : plural}`;
