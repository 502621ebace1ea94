/** With no time given, it lets other tasks run. */
export const sleep = (ms = 0) => new Promise<void>((resolve) => setTimeout(resolve, ms));
