/** The kinds of failure, which docs/api.md describes. A later release may add to them. */
export type ErrorCode =
  | 'bad_input'
  | 'bad_encoding'
  | 'unknown_step'
  | 'unknown_option'
  | 'unknown_column'
  | 'bad_option'
  | 'bad_formula'
  | 'wrong_type'
  | 'bad_data'
  | 'bad_recipe'
  | 'too_large'
  | 'out_of_memory'
  | 'needs_whole_table'
  | 'cancelled'
  | 'disposed'
  | 'busy'
  | 'load_failed'
  | 'worker_failed';

/** Every failure of tablewash. The message says what happened, where, and what to do. */
export class TablewashError extends Error {
  override readonly name = 'TablewashError';
  /** The kind of failure, which stays the same between releases. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
