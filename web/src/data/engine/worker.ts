/**
 * The script of a Stockfish worker: it is sent a batch of searches and answers once. The engine prints a dozen lines
 * for each position, and passing them all to the page would take a seventh of the scan's time.
 */
import { UciSession, type Order } from "./uci";

declare const BUILT_ENGINE: string;
declare const self: {
  importScripts: (url: string) => void;
  onmessage: (event: { data: unknown }) => void;
  postMessage: (message: unknown) => void;
};

// The engine takes commands through `onmessage` and prints through `postMessage`, so both are taken over.
const report = self.postMessage.bind(self);
self.importScripts(BUILT_ENGINE);
const command = self.onmessage;
const session = new UciSession((data) => command({ data }), report);
self.postMessage = (line) => session.hear(String(line));
self.onmessage = ({ data }) => session.obey(data as Order);
