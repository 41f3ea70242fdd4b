// What an app and a script pay: one row before a prediction, and a stream.
import { createReadStream } from 'node:fs';
import { mixed } from '../data.mjs';
import { categories, measures } from '../peers/whole-job.mjs';

const steps = [
  { step: 'impute.median', columns: measures },
  { step: 'outliers.iqr', columns: measures, action: 'cap' },
  { step: 'encode.oneHot', columns: categories },
  { step: 'scale.standard', columns: measures },
];
const calls = 10_000;

export default [
  {
    // Under 1 s is under 0.1 ms a row.
    name: 'applyRow, 10,000 calls',
    data: mixed(calls),
    threads: 1,
    prepare: ({ api, table }) => ({ ...api.fit(table, steps), rows: table.toRows() }),
    run: ({ prepared: { recipe, rows, table } }) => ({ table, applied: rows.map((row) => recipe.applyRow(row)) }),
    answer: ({ table, applied }) => [
      applied.length,
      Number(JSON.stringify(applied) === JSON.stringify(table.toRows())),
    ],
    expect: ([rows, isSame]) => rows === calls && isSame === 1,
  },
  {
    name: 'applyStream',
    data: mixed(1_000_000),
    reads: true,
    streams: true,
    prepare: async ({ api, path }) =>
      api.fit(await api.readCsv(createReadStream(path), { maxRows: 50_000 }), steps).recipe,
    async run({ prepared: recipe, path }) {
      let rows;
      const onReport = ({ rowsWritten }) => {
        rows = rowsWritten;
      };
      await recipe
        .applyStream(createReadStream(path, { highWaterMark: 1 << 20 }), { onReport })
        .pipeTo(new WritableStream());
      return rows;
    },
    answer: (rows) => rows,
    expect: (rows) => rows === 1_000_000,
  },
];
