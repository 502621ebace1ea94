/** The parameters of the address that several layers go by. */

/** Whose games these are. */
export const SEARCH_PARAMS = ["chesscom", "lichess", "files", "player", "sample"];

/** Which of them are scored. */
export const FILTER_PARAMS = ["time", "period", "since", "until", "colour", "rated", "variant", "account", "tz"];
