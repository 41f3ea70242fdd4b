import { once } from 'node:events';
import { chmodSync, linkSync, openSync, statSync, symlinkSync, truncateSync } from 'node:fs';
import { get } from 'node:http';
import { fit, readCsv } from 'tablewash';
import { describe, expect, test, vi } from 'vitest';
import { generatedCsv } from '../package/support/cases.js';
import { firstOutput, folderWith } from './support/command.js';

const data = 'age;city;left\n20,5;Oslo;0\n;Rome;1\n40,5;Oslo;0\n';
const steps = [
  { step: 'impute.mean', columns: ['age'] },
  { step: 'encode.oneHot', columns: ['city'] },
];
const cleaned = 'age,city_Oslo,city_Rome,left\n20.5,1,0,0\n30.5,0,1,1\n40.5,1,0,0\n';
const recipeOf = async (list, csv = data) => fit(await readCsv(csv), list).recipe.toJSON();
const usual = async (more) =>
  folderWith({ 'data.csv': data, 'steps.json': steps, 'recipe.json': await recipeOf(steps), ...more });
const many = (rows) =>
  generatedCsv('age;city;left', rows, (i) => `${i % 9 ? `${i % 70},5` : ''};${i % 2 ? 'Oslo' : 'Rome'};${i % 2}`);

describe('profile', () => {
  test('prints a line for each column', async () => {
    const { status, stdout } = (await usual()).run('profile data.csv');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^age +number +1 +2 +20.5 +30.5 +30.5 +40.5$/m);
    expect(stdout).toMatch(/^city +text +0 +2 +Oslo \(2\)$/m);
  });

  test("prints the package's profile as JSON, from a pipe", async () => {
    const { stdout } = folderWith().run('profile --json', { input: data });
    expect(JSON.parse(stdout)).toMatchObject({ rowCount: 3, columns: (await readCsv(data)).profile() });
  });

  test("does not hand a file's control characters to the terminal", () => {
    expect(folderWith().run('profile', { input: 'a\x1b[2Jb,n\nx,1\n' }).stdout).toContain('a\uFFFD[2Jb');
  });
});

describe('clean', () => {
  test('sends data to standard output and the report to standard error', async () => {
    expect((await usual()).run('clean data.csv --steps steps.json')).toMatchObject({
      status: 0,
      stdout: cleaned,
      stderr: expect.stringMatching(/^1\. impute.mean: Filled 1 .*\n2\. encode.oneHot: .*\nWrote 3 rows\.\n$/),
    });
  });

  test('saves steps and a recipe that it and the package take again', async () => {
    const folder = await usual();
    const { stderr } = folder.run(
      'clean data.csv --steps steps.json --target left --seed 4 -o out.csv --save-steps s.json --save-fitted f.json',
    );
    const { recipe } = fit(await readCsv(data), steps, { target: 'left', seed: 4 });
    expect(folder.read('out.csv')).toBe(cleaned);
    expect(JSON.parse(folder.read('s.json'))).toEqual({ target: 'left', seed: 4, steps: recipe.steps });
    expect(JSON.parse(folder.read('f.json'))).toEqual(recipe.toJSON());
    expect(stderr).toMatch(/f\.json holds values of your data, for .*encode\.oneHot/);
    expect(stderr).not.toMatch(/s\.json holds/);
    for (const line of ['clean data.csv --steps s.json', 'clean data.csv --steps f.json', 'apply f.json data.csv']) {
      expect(folder.run(line).stdout).toBe(cleaned);
    }
  });

  test('without steps takes the advice that loses nothing, and lists the rest', () => {
    const input = generatedCsv(
      'n,city',
      40,
      (i) => `${i === 3 ? '' : (i * 7) % 41},${i === 5 ? '" Oslo"' : ['Oslo', 'Rome'][i % 2]}`,
    );
    const { stdout, stderr } = folderWith().run('clean', { input });
    expect(stdout).toBe(input.replace('" Oslo"', 'Oslo'));
    expect(stderr).toMatch(/Left as it is.*"step":"impute\./s);
  });

  test('takes the options of reading as flags, and says how many formulas it escaped', () => {
    const folder = folderWith({
      'none.json': [],
      'old.csv': Buffer.from('title\n1|03/04/2021|?|=caf\xe9\n2|05/06/2021|7|x\n', 'latin1'),
    });
    const flags =
      '--encoding windows-1252 --delimiter | --skip-rows 1 --no-header --date-order dmy --missing ? --types column_1=text';
    const { stdout, stderr } = folder.run(`clean old.csv --steps none.json ${flags} --out-delimiter \\t`);
    expect(stdout.split('\n').slice(1)).toEqual(["1\t2021-04-03\t\t'=café", '2\t2021-06-05\t7\tx', '']);
    expect(stderr).toMatch(/1 cell got a '/);
  });

  test('refuses a file past the memory limit at once, and offers a sample', async () => {
    const folder = await usual();
    truncateSync(folder.path('data.csv'), 5e9);
    expect(folder.run('clean data.csv')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/5\.0 GB.*--sample/),
    });
  });

  test('fits on a sample and applies to all', async () => {
    const folder = await usual({ 'data.csv': many(5000), 'sorted.json': [{ step: 'rows.sort', columns: ['age'] }] });
    const { stdout, stderr } = folder.run('clean data.csv --steps steps.json --sample 100 --save-fitted f.json');
    expect(stderr).toMatch(/sample of 100 rows.*Wrote 5,000 rows/s);
    expect(stdout).toBe(folder.run('apply f.json data.csv').stdout);
    expect(folder.run('clean data.csv --steps sorted.json --sample 100').stderr).toMatch(
      /Step 1 \(rows.sort\) needs the whole table/,
    );
  });

  test('lets no sampled row see its own target', async () => {
    const folder = await usual({ 'encode.json': [{ step: 'encode.target' }] });
    expect(folder.run('clean data.csv --steps encode.json --target age --sample 100')).toMatchObject({
      stdout: '',
      stderr: expect.stringMatching(/encode.target cannot be used with --sample/),
    });
  });
});

describe('apply', () => {
  test('works in a pipe, quietly', async () => {
    expect((await usual()).run('apply recipe.json -q', { input: data })).toMatchObject({
      status: 0,
      stdout: cleaned,
      stderr: '',
    });
  });

  test('writes no file where a late cell changes how a column is read, unless it reads the file whole', async () => {
    const days = `${'2021-04-03,a remark\n'.repeat(500_000)}2021-04-04 10:30,late\n`;
    const folder = await usual({ 'recipe.json': await recipeOf([]), 'days.csv': `day,remark\n${days}` });
    const line = 'apply recipe.json days.csv -o out.csv';
    expect(folder.run(line)).toMatchObject({ status: 1, stderr: expect.stringMatching(/"day" has days .* times/) });
    expect(folder.list()).not.toContain('out.csv');
    expect(folder.run(`${line} --whole`).status).toBe(0);
    expect(folder.read('out.csv').slice(0, 31)).toBe('day,remark\n2021-04-03T00:00:00,');
  });

  test('names a step that needs the whole table, and runs it in memory if the file fits', async () => {
    const folder = await usual({ 'recipe.json': await recipeOf([{ step: 'rows.dedupe', columns: ['city'] }]) });
    expect(folder.run('apply recipe.json data.csv')).toMatchObject({
      stdout: 'age,city,left\n20.5,Oslo,0\n,Rome,1\n',
      stderr: expect.stringMatching(/^Step 1 \(rows.dedupe\) needs the whole table/),
    });
    expect(folder.run('apply recipe.json data.csv --stream')).toMatchObject({ status: 1, stdout: '' });
    truncateSync(folder.path('data.csv'), 5e9);
    expect(folder.run('apply recipe.json data.csv')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/5\.0 GB.*rows.dedupe/),
    });
  });

  test('ends without complaint when its reader has had enough', async () => {
    const child = (await usual({ 'data.csv': many(300_000) })).start('apply recipe.json data.csv');
    await firstOutput(child);
    child.stdout.destroy();
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});

describe('an output file', () => {
  test('stays as it was when the work fails partway', async () => {
    const folder = await usual({
      'data.csv': `${many(2_000_000)}old;Oslo;1\n${'1;Oslo;1\n'.repeat(100)}`,
      'out.csv': 'earlier',
    });
    const before = folder.list();
    expect(folder.run('apply recipe.json data.csv -o out.csv')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/"age"/),
    });
    expect([folder.read('out.csv'), folder.list()]).toEqual(['earlier', before]);
  });

  test('leaves nothing behind when the command is interrupted', async () => {
    const folder = await usual();
    const before = folder.list();
    const child = folder.start('apply recipe.json -o out.csv');
    await vi.waitFor(() => expect(folder.list()).not.toEqual(before), 60_000);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    expect(folder.list()).toEqual(before);
  });

  test('keeps its permissions, and the link that leads to it', async () => {
    const folder = await usual({ 'private.csv': 'earlier' });
    chmodSync(folder.path('private.csv'), 0o600);
    symlinkSync('private.csv', folder.path('link.csv'));
    folder.run('apply recipe.json data.csv -o link.csv');
    expect([folder.read('private.csv'), statSync(folder.path('private.csv')).mode & 0o777]).toEqual([cleaned, 0o600]);
  });

  test('is never an input, under any name', async () => {
    const folder = await usual();
    symlinkSync('data.csv', folder.path('soft.csv'));
    linkSync(folder.path('data.csv'), folder.path('hard.csv'));
    const open = (flags) => openSync(folder.path('data.csv'), flags);
    const runs = [
      ...['./data.csv', 'soft.csv', 'hard.csv', 'recipe.json'].map((name) =>
        folder.run(`apply recipe.json data.csv -o ${name}`),
      ),
      folder.run('clean data.csv --save-steps data.csv'),
      folder.run('clean -o data.csv', { stdio: [open('r'), 'pipe', 'pipe'] }),
      folder.run('clean data.csv', { stdio: ['pipe', open('a'), 'pipe'] }),
    ];
    for (const run of runs) expect(run).toMatchObject({ status: 2, stderr: expect.stringMatching(/is also an input/) });
    expect(folder.read('data.csv')).toBe(data);
  });
});

test.each([
  ['', 2, /A command is needed/],
  ['wash', 2, /no command "wash"/],
  ['clean data.csv --step steps.json', 2, /Unknown option '--step'/],
  ['clean data.csv --seed x', 2, /--seed takes a whole number/],
  ['clean data.csv -o a.csv --save-steps a.csv', 2, /two outputs/],
  ['apply', 2, /Usage: tablewash apply/],
  ['clean absent.csv', 1, /absent\.csv: no such file/],
  ['clean data.csv -o absent/out.csv', 1, /absent: no such file/],
  ['clean data.csv --steps data.csv', 1, /data\.csv is not JSON/],
  ['clean data.csv --steps steps.json --target Left', 1, /"Left".*"left"/],
  ['apply steps.json data.csv', 1, /not fitted.*--steps steps\.json/],
])('"%s" exits with %i and says why', async (line, status, message) => {
  expect((await usual()).run(line)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
});

test.each([
  ['--help', /profile .*\n +clean .*\n +apply .*\n +steps .*\n +serve /],
  ['--version', /^\d+\.\d+\.\d+\n$/],
  ['clean --help', /-o, --output FILE.*--date-order/s],
  ['help apply', /^Usage: tablewash apply/],
  ['steps impute', /^impute\.median +\w/m],
  ['steps outliers.iqr', /fold +.*\[1\.5\]/],
])('"%s" helps', (line, text) => {
  expect(folderWith().run(line)).toMatchObject({ status: 0, stdout: expect.stringMatching(text) });
});

test('serve gives the page and nothing else, on loopback, with the headers that allow threads', async () => {
  const line = await firstOutput(folderWith().start('serve --port 0'));
  const [, port] = line.match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  const page = await fetch(`http://127.0.0.1:${port}/`);
  expect(Object.fromEntries(page.headers)).toMatchObject({
    'content-type': 'text/html; charset=utf-8',
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
  });
  for (const path of ['/../cli.js', '/..%2fcli.js', '/%', '/absent']) {
    const [response] = await once(get({ host: '127.0.0.1', port, path }), 'response');
    expect(response.resume().statusCode).toBe(404);
  }
  expect(folderWith().run(`serve --port ${port}`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/in use.*--port/),
  });
});
