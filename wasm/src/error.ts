/** Every failure of tablewash. The message says what happened, where, and what to do. */
export class TablewashError extends Error {
  override readonly name = 'TablewashError';
  /** The kind of failure, which stays the same between releases. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
