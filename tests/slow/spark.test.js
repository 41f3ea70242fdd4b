import { readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fit, readCsv } from 'tablewash';
import { expect, test } from 'vitest';
import { condaEnvironment } from '../../wasm/toolchain/conda.mjs';
import { root, run } from '../../wasm/toolchain/process.mjs';
import { folderWith } from '../installed/support/command.js';
import { pack, projectWith } from '../installed/support/project.js';
import { generatedCsv } from '../package/support/cases.js';

const notes = ['"two\nlines"', '"a ""quote""; and a \\"', 'Total', '', 'café', '=1+1', '"\nfirst a break"'];
const line = (i) =>
  `${String(i).padStart(5, '0')};${i % 11 ? `${i % 500},50` : ''};${['a', 'b', 'c'][i % 3]};${notes[i % 7]}`;
const steps = [
  { step: 'impute.median', columns: ['price'] },
  { step: 'outliers.bounds', columns: ['price'], max: 490, action: 'drop' },
  { step: 'encode.oneHot', columns: ['kind'] },
  { step: 'scale.standard', columns: ['price'] },
];

const rowsOf = async (csv) =>
  (await readCsv(csv, { types: 'text', header: true, footerRows: 0, escapeFormulas: false })).toRows();
const byId = (a, b) => a.id.localeCompare(b.id);

test('the example for Spark gives, from five partitions, the rows of one process', async () => {
  const spark = await condaEnvironment('spark', ['pyspark=4', 'openjdk=17', 'python=3.12']);
  const project = await projectWith(await pack());
  const { recipe } = fit(await readCsv(generatedCsv('id;price;kind;note', 1000, line)), steps);
  const folder = folderWith({ 'recipe.json': recipe, 'data.csv': generatedCsv('id;price;kind;note', 20_000, line) });

  const env = {
    PATH: [join(project, 'node_modules/.bin'), join(spark, 'bin'), dirname(process.execPath), process.env.PATH].join(
      delimiter,
    ),
    JAVA_HOME: join(spark, 'lib/jvm'),
    SPARK_LOCAL_IP: '127.0.0.1',
  };
  const local = ['--master', 'local[2]', '--conf', 'spark.ui.enabled=false', '--conf', 'spark.driver.host=127.0.0.1'];
  const example = [join(root, 'docs/spark/apply_recipe.py'), 'recipe.json', 'data.csv', 'cleaned', '5'];
  await run('spark-submit', [...local, ...example], { cwd: folder.path('.'), env, capture: true });

  const parts = readdirSync(folder.path('cleaned')).filter((name) => name.endsWith('.csv'));
  const rows = await Promise.all(parts.map((name) => rowsOf(readFileSync(folder.path(`cleaned/${name}`)))));
  const wanted = await rowsOf(folder.run('apply recipe.json data.csv').stdout);
  expect(parts).toHaveLength(5);
  expect(wanted.length).toBeGreaterThan(19_000);
  expect(rows.flat().sort(byId)).toEqual(wanted);
});
