import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { fit, readCsv } from 'tablewash';
import { expect, test } from 'vitest';
import { commandPath, folderWith } from '../installed/support/command.js';
import { generatedCsv } from '../package/support/cases.js';

const line = (i) =>
  [
    `customer-${(i * 7919) % 1_000_003}`,
    i % 13 ? 18 + (i % 61) : '',
    (((i * 104_729) % 100_003) / 100).toFixed(2),
    ['north', 'south', 'east', 'west'][i % 4],
    `2021-0${1 + (i % 9)}-${10 + (i % 19)}`,
    i % 50 ? `a remark that is numbered ${i % 9973} and goes on a little` : '"two\nlines, and a comma"',
  ].join();

const steps = [
  { step: 'impute.median', columns: ['age'], by: ['region'] },
  { step: 'outliers.iqr', columns: ['spent'], action: 'cap', fold: 0.4 },
  { step: 'encode.oneHot', columns: ['region'] },
  { step: 'scale.standard', columns: ['age', 'spent'] },
];

/** Prints the process's peak memory in kB as it exits. */
const peakProbe = "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

function* repeated(csv, times) {
  const bytes = Buffer.from(csv);
  yield bytes;
  for (let time = 1; time < times; time++) yield bytes.subarray(csv.indexOf('\n') + 1);
}

test('5 GB go through `tablewash apply` in under 300 MB, with the bytes that apply gives in memory', async () => {
  const csv = generatedCsv('id,age,spent,region,joined,remark', 100_003, line);
  const times = Math.ceil(5e9 / csv.length);
  const { table, recipe } = fit(await readCsv(csv), steps);
  const wanted = createHash('sha1');
  for (const bytes of repeated(table.toCsv(), times)) wanted.update(bytes);

  const saved = folderWith({ 'recipe.json': recipe }).path('recipe.json');
  const child = spawn(process.execPath, ['--import', peakProbe, commandPath, 'apply', saved, '--quiet']);
  const written = createHash('sha1');
  child.stdout.on('data', (chunk) => written.update(chunk));
  const [printed, [status]] = await Promise.all([
    text(child.stderr),
    once(child, 'close'),
    pipeline(repeated(csv, times), child.stdin),
  ]);

  console.log(`Peak memory: ${Math.round((Number(printed) * 1024) / 1e6)} MB`);
  expect([status, written.digest('hex')]).toEqual([0, wanted.digest('hex')]);
  expect(Number(printed) * 1024).toBeLessThan(300e6);
});
