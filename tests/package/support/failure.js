import { expect } from 'vitest';

/** Matches a TablewashError with this code and a message that matches. */
export const failure = (code, message = /./) =>
  expect.objectContaining({ name: 'TablewashError', code, message: expect.stringMatching(message) });
