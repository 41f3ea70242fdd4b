// The page is in English, and its numbers are written as the engine's sentences and the downloaded file write them.
const whole = new Intl.NumberFormat('en');
const rounded = new Intl.NumberFormat('en', { maximumSignificantDigits: 4 });
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const list = new Intl.ListFormat('en-GB');

export const formatCount = (count: number): string => whole.format(count);

/** "1 row", "1,200 rows". */
export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Short enough for a label. */
export function formatNumber(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e15 || (size > 0 && size < 1e-4)) return value.toExponential(1);
  if (size >= 1e5) return compact.format(value);
  return size >= 1000 ? String(Math.round(value)) : rounded.format(value);
}

/** Never rounds a few to none, or most to all. */
export function formatShare(share: number): string {
  if (share > 0 && share < 0.01) return '<1%';
  return share > 0.99 && share < 1 ? '>99%' : `${Math.round(share * 100)}%`;
}

/** "Age, Fare and 3 more". */
export function listed(names: readonly string[], most = 3): string {
  return list.format(
    names.length > most + 1 ? [...names.slice(0, most), `${formatCount(names.length - most)} more`] : names,
  );
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "maxCategories" as "Max categories". */
export const spelledOut = (name: string): string =>
  capitalised(name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));

/** Without its middle, since long names, such as the questions of a survey, often differ only at the end. */
export function abridged(name: string, most: number): string {
  const letters = [...name];
  if (letters.length <= most) return name;
  const head = Math.floor(most * 0.4);
  return `${letters.slice(0, head).join('').trimEnd()}…${letters
    .slice(head + 1 - most)
    .join('')
    .trimStart()}`;
}
