/** A session as the worker sends it. */
export interface Session {
  start_s: number;
  when: string;
  summary: string;
  games: {
    time: string;
    result: string;
    opponent: string;
    control: string;
    rating_change: string;
    url: string | null;
  }[];
}
