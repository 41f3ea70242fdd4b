// What the manifest says of an option, in words, for the types and for the step reference.

const listed = (words, joiner) => [words.slice(0, -1).join(', '), words.at(-1)].filter(Boolean).join(` ${joiner} `);

/** "at least 0 and below 1", or nothing. */
export function boundsOf({ atLeast, above, atMost, below }) {
  const bounds = Object.entries({ 'at least': atLeast, above, 'at most': atMost, below });
  return bounds.flatMap(([word, bound]) => (bound === undefined ? [] : `${word} ${bound}`)).join(' and ');
}

function defaultColumns({ types, defaultTypes, byDefault, target }) {
  if (byDefault === 'none') return 'none';
  const taken = types.filter((type) => defaultTypes.includes(type));
  if (byDefault === 'predictors') {
    return `numbers${taken.includes('text') ? ' and categories with few labels' : ''}, but no id, flag, score or target`;
  }
  const columns = taken.length === 4 ? 'every column' : `every ${listed(taken, 'or')} column`;
  if (byDefault === 'measures') return `${columns} but ids, scores and the target`;
  return target === 'likeAnyOther' ? columns : `${columns} but the target`;
}

/** What the option is when it is left out, as Markdown; nothing where it has no default. */
export function defaultOf(option) {
  if (option.required) return undefined;
  if (option.takes) return defaultColumns(option.takes);
  return option.default === undefined ? undefined : `\`${JSON.stringify(option.default)}\``;
}

/** The option's type in TypeScript. */
export function typeOf({ kind, shape, choices }) {
  const named = { boolean: 'boolean', integer: 'number', number: 'number', value: 'Cell', columns: 'Columns' };
  const one = choices?.map((choice) => `'${choice}'`).join(' | ') ?? named[kind] ?? 'string';
  const list = choices ? `readonly (${one})[]` : `readonly ${one}[]`;
  return { one, list, map: `Record<string, ${one}>`, mapOfLists: `Record<string, ${list}>` }[shape];
}
