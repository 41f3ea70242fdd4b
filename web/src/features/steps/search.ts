import type { ColumnType, OptionManifest, StepManifest } from 'tablewash/worker';

/** In the order in which a recipe usually has them. */
const families: Record<string, string> = {
  columns: 'Columns',
  rows: 'Rows',
  values: 'Values',
  text: 'Text',
  categories: 'Categories',
  impute: 'Missing values',
  outliers: 'Outliers',
  transform: 'Transforms',
  bin: 'Ranges',
  encode: 'Categories to numbers',
  scale: 'Scaling',
  reduce: 'Fewer columns',
  sample: 'Sampling and balancing',
};

const prefixOf = (name: string): string => name.split('.')[0];
export const familyOf = (name: string): string => families[prefixOf(name)] ?? prefixOf(name);

/** Whether the steps of its family are different ways to one end. */
export const hasAlternatives = (name: string): boolean =>
  !['columns', 'rows', 'values', 'text', 'categories'].includes(prefixOf(name));

/** The steps for one cell or one row are made by pointing at it. */
export const isOffered = ({ name }: StepManifest): boolean => name !== 'values.edit' && name !== 'rows.remove';

export const columnsOption = ({ options }: StepManifest): OptionManifest | undefined =>
  options.find(({ name }) => name === 'columns');

export const takesType = (kind: StepManifest, type: ColumnType): boolean =>
  columnsOption(kind)?.takes?.types.includes(type) ?? false;

/** British and American spellings meet, and so do "one-hot" and "oneHot". */
const folded = (text: string): string =>
  text
    .toLowerCase()
    .replace(/iz(?=[aei]|\b)/g, 'is')
    .replaceAll('-', '');

function scoreOf(kind: StepManifest, query: string): number {
  const places = [kind.title, `${kind.keywords.join(', ')} ${kind.name}`, familyOf(kind.name), kind.help].map(folded);
  const weightOf = (part: string) => {
    const starts = places.findIndex((place) => ` ${place.replace(/[.,(]/g, ' ')}`.includes(` ${part}`));
    if (starts >= 0) return [8, 6, 3, 2][starts];
    return places.some((place) => place.includes(part)) ? 1 : 0;
  };
  // "duplicates" must find "duplicate rows".
  const weights = query.split(/\s+/).map((word) => weightOf(word.length > 3 ? word.replace(/s$/, '') : word));
  // A step's first keyword is what it is best known as.
  const keyword = kind.keywords.map(folded).indexOf(query);
  const phrase = 2 * weightOf(query) + (keyword < 0 ? 0 : 1 + 1 / (keyword + 1));
  return weights.includes(0) ? 0 : weights.reduce((sum, weight) => sum + weight, phrase);
}

/** The best matches first; with no query, family by family. */
export function searchSteps(kinds: readonly StepManifest[], typed: string): StepManifest[] {
  const query = folded(typed.trim());
  const rank = ({ name }: StepManifest) => Object.keys(families).indexOf(prefixOf(name));
  return kinds
    .map((kind) => ({ kind, score: query ? scoreOf(kind, query) : 1 }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || rank(a.kind) - rank(b.kind))
    .map(({ kind }) => kind);
}
