/**
 * For `underCap`. Fills the engine's memory with ever smaller tables until not even the least fits, and at each size
 * tries work of every kind. Returns how that ended, and whether the work then gives what it did at first.
 */
export async function exhaust({ advise, fit, fromColumns, loadRecipe, readCsv, status }, largest) {
  const lines = Array.from({ length: 70_000 }, (_, row) => `${row % 9 ? row % 1000 : ''},Zürich ${row % 700}\n`);
  const csv = `x,city\n${lines.join('')}`;
  const table = await readCsv(csv);
  const steps = [{ step: 'text.tidy', case: 'upper' }, { step: 'impute.random' }, { step: 'encode.frequency' }];
  const { recipe } = fit(table, steps);
  const saved = JSON.stringify(recipe);
  const used = (made, use) => {
    try {
      return use(made);
    } finally {
      made.dispose();
    }
  };
  const jobs = [
    async () => used(await readCsv(csv), (read) => read.rowCount),
    async () => used(await loadRecipe(saved), (loaded) => loaded.steps),
    () => used(fit(table, steps), (fitted) => fitted.table.toCsv()),
    () => recipe.applyRow({ x: null, city: 'Zürich 1' }),
    () => recipe.toJSON(),
    () => table.profile(),
    () => advise(table),
  ];
  const endings = new Set();
  const attempt = async (job) => {
    try {
      return JSON.stringify(await job());
    } catch (error) {
      endings.add(error.code ?? String(error));
    }
  };
  const tryAll = async () => {
    const results = [];
    for (const job of jobs) results.push(await attempt(job));
    return results;
  };

  const wanted = await tryAll();
  const before = await status();
  const ballast = [];
  for (let length = largest; length >= 1; length = Math.floor(length / 3)) {
    const x = Float64Array.from({ length }, (_, index) => Math.sqrt(index + 2));
    while (await attempt(async () => ballast.push(await fromColumns({ x }))));
    if ((await tryAll()).some((result, job) => result !== undefined && result !== wanted[job])) endings.add('wrong');
  }
  for (const held of ballast) held.dispose();
  const after = await status();
  return {
    endings: [...endings],
    isAsBefore: (await tryAll()).every((result, job) => result === wanted[job]),
    bytesLost: after.bytesInUse - before.bytesInUse,
    bytesReserved: after.bytesReserved,
  };
}
