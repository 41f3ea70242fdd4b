// The limits of docs/limits.md that must hold before input reaches the engine, whose own are in core/base/limits.hpp.
import { TablewashError } from './error.ts';

const mostRows = 200_000_000;
const mostWorkingBytes = 3e9;
const mostRecipeBytes = 500_000_000;

/** Refuses values that are too many to lay out for the engine, at eight bytes each. */
export function requireRoomForValues(rowCount: number, columnCount: number): void {
  const [rows, columns, limit] = [rowCount, columnCount, mostRows].map((count) => count.toLocaleString('en'));
  const refuse = (cause: string) => new TablewashError('too_large', `${cause} Take a part of the data.`);
  if (rowCount > mostRows) throw refuse(`The table would have ${rows} rows, and the limit is ${limit}.`);
  if (8 * rowCount * columnCount > mostWorkingBytes) {
    throw refuse(`${rows} rows of ${columns} columns need more memory than the limit of ${mostWorkingBytes / 1e9} GB.`);
  }
}

/** `what` is the subject of a sentence. */
export function requireRoomForRecipe(bytes: number, what: string): void {
  if (bytes <= mostRecipeBytes) return;
  const limit = `${mostRecipeBytes / 1e6} MB, which is the limit for a recipe`;
  throw new TablewashError('too_large', `${what} is over ${limit}. Check that it is the right file.`);
}
