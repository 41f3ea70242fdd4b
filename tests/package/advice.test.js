import { readFileSync } from 'node:fs';
import { advise, fit, fromColumns, readCsv, spellingGroups } from 'tablewash';
import { expect, test } from 'vitest';
import { generatedCsv } from './support/cases.js';
import { failure } from './support/failure.js';

const customers = () => readCsv(readFileSync('docs/customers.csv'));
const stepsOf = (findings) => findings.flatMap(({ steps }) => steps);

test('spellings that differ in accents, case and punctuation merge, and other words do not', async () => {
  const cities = ['São Paulo', 'São Paulo', 'sao paulo', 'SAO PAULO.', 'Lima', 'Lome'];
  const table = await readCsv(generatedCsv('k,city', 60, (i) => `${i},${cities[i % 6]}`));
  expect([...new Set(fit(table, stepsOf(advise(table))).table.values('city'))]).toEqual(['São Paulo', 'Lima', 'Lome']);
  expect(spellingGroups(table, 'city')).toEqual([
    {
      label: 'São Paulo',
      sure: true,
      spellings: [
        { text: 'São Paulo', count: 20 },
        { text: 'sao paulo', count: 10 },
        { text: 'SAO PAULO.', count: 10 },
      ],
    },
  ]);
});

test('a vowel sign makes another word', async () => {
  expect(spellingGroups(await fromColumns({ word: ['काम', 'कम', 'कोम'] }), 'word')).toEqual([]);
});

test('the advice gives the same complete numbers with and without its groundwork', async () => {
  const [table, options] = [await customers(), { target: 'churned' }];
  const findings = advise(table, options);
  const whole = fit(table, stepsOf(findings), options).table;
  const brief = findings.flatMap(({ steps, groundwork }) => steps.slice(groundwork));
  expect(whole.columns.filter(({ type, missing }) => type !== 'number' || missing > 0)).toMatchObject([
    { name: 'churned' },
  ]);
  expect(fit(table, brief, options).table.columns).toEqual(whole.columns);
});

test('taking the first finding and asking again comes to an end', async () => {
  const [source, target] = [await customers(), 'churned'];
  const done = [];
  const mends = (table) => advise(table, { target, done }).filter(({ steps }) => steps.length > 0);
  let findings = mends(source);
  for (let round = 0; round < 30 && findings.length > 0; round++) {
    done.push(...findings[0].steps);
    findings = mends(fit(source, done, { target }).table);
  }
  expect(findings).toEqual([]);
});

test('a wrong target or column is an error that says what to do', async () => {
  const table = await customers();
  expect(() => advise(table, { target: 'churn' })).toThrow(failure('unknown_column', /churned/));
  expect(() => advise(table, { done: 'rows.dedupe' })).toThrow(failure('bad_option', /list of steps/));
  expect(() => spellingGroups(table, 'age')).toThrow(failure('wrong_type', /text/));
});
