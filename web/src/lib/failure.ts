/** Something that went wrong, in words fit for the player. `code` is for the page to choose a way on. */
export class Failure extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  console.error(error);
  return new Failure("internal", "Something went wrong on our side. Reloading the page may help.");
}
