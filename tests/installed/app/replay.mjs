/** The header of `csv`, and `count` rows made from its own by changing their last decimals. */
function grown(csv, count) {
  const [header, ...lines] = csv.trimEnd().split('\n');
  let state = 1;
  const digit = () => {
    state = (state * 48271) % 2147483647;
    return state % 10;
  };
  const line = (_, row) => lines[row % lines.length].replace(/,\d+/g, (decimals) => `${decimals}${digit()}${digit()}`);
  return [header, ...Array.from({ length: count }, line)].join('\n');
}

async function digestOf(bytes) {
  return Array.from(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))).join();
}

/**
 * Digests of what a saved recipe makes of `csv`, of a table long enough to be cut up for threads, and when its steps are
 * fitted anew. `api` is either entry of the package.
 */
export async function replay(api, saved, csv) {
  const recipe = await api.loadRecipe(saved);
  const applied = async (input) => {
    const { table } = await recipe.apply(await recipe.readCsv(input), { keepRows: false });
    return digestOf(await table.toCsvBytes());
  };
  const refitted = await api.fit(await recipe.readCsv(grown(csv, 3000)), recipe.steps, { target: recipe.target });
  return {
    threads: (await api.status()).threads,
    applied: await applied(csv),
    appliedToLong: await applied(grown(csv, 40_000)),
    refitted: await digestOf(await refitted.table.toCsvBytes()),
    learned: await digestOf(new TextEncoder().encode(JSON.stringify(await refitted.recipe.toJSON()))),
  };
}
