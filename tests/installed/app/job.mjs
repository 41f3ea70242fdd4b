// The main job, on enough rows for threads to share. It awaits everything, so it suits both entries.
const line = (i) =>
  `${i % 7 ? 20 + (i % 53) : ''},${((i * 7919) % 10_007) / 20},${['red', 'green', 'blue'][i % 3]},${i % 9 ? 0 : 1}`;

export async function job({ readCsv, fit, status }) {
  const source = await readCsv(
    `age,fare,colour,sold\n${Array.from({ length: 70_000 }, (_, i) => line(i)).join('\n')}\n`,
  );
  const steps = [
    { step: 'rows.dedupe' },
    { step: 'impute.median', columns: ['age'], by: ['colour'] },
    { step: 'outliers.iqr', columns: ['fare'], action: 'cap', fold: 0.4 },
    { step: 'encode.oneHot', columns: ['colour'] },
    { step: 'scale.standard', columns: ['age', 'fare'] },
    { step: 'sample.smote', using: ['age', 'fare'], ratio: 0.2 },
  ];
  const { table } = await fit(source, steps, { target: 'sold', seed: 1 });
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await table.toCsvBytes()));
  return { rows: table.rowCount, digest: digest.join(), threads: (await status()).threads };
}
