import { expect } from '@playwright/test';
import { fit, readCsv } from 'tablewash';
import { passengers } from './files.js';

const steps = [
  { step: 'impute.median', columns: ['age'] },
  { step: 'outliers.iqr', columns: ['fare'], action: 'cap' },
  { step: 'encode.oneHot', columns: ['sex', 'port'] },
  { step: 'scale.standard', columns: ['age', 'fare'] },
  { step: 'sample.smote' },
];

/** Opens a file, adds five steps, and expects the download to be byte for byte what the package gives under Node. */
export async function mainJourney(bench) {
  const csv = passengers();
  await bench.open(csv);
  await bench.predict('survived');
  await bench.addStep('impute.median', ['age']);
  await bench.addStep('outliers.iqr', ['fare'], { Action: 'Cap' });
  await bench.addStep('one-hot', ['sex', 'port']);
  await bench.addStep('scale.standard', ['age', 'fare']);
  await bench.addStep('sample.smote');

  const { table } = fit(await readCsv(csv), steps, { target: 'survived' });
  expect(table.rowCount).toBeGreaterThan(300);
  expect((await bench.download()).toString()).toBe(table.toCsv());
}
