// Prints each detector's ROC-AUC on labelled files, as a Markdown table. It is the mean over ten seeds.
//
//   node tests/bench/detection.mjs FOLDER
//
// Each CSV file in FOLDER has a column `label`, which is 1 for an outlier and 0 otherwise.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fit, readCsv } from 'tablewash';
import { Failure, main } from '../../wasm/toolchain/process.mjs';
import { rocAuc } from './roc-auc.mjs';

const detectors = ['ensemble', 'isolationForest', 'lof', 'knn', 'mahalanobis', 'oneClassSvm', 'hbos', 'ecod'];
const seeds = Array.from({ length: 10 }, (_, seed) => seed);

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function aucOf(table, detector, seed) {
  const result = fit(table, [{ step: `outliers.${detector}`, threshold: 0 }], { target: 'label', seed });
  const auc = rocAuc(result.table.numbers('outlier_score'), table.numbers('label'));
  result.dispose();
  return auc;
}

await main(async () => {
  const folder = process.argv[2];
  if (!folder) throw new Failure('Name a folder of labelled CSV files.');
  const files = readdirSync(folder).filter((file) => file.endsWith('.csv'));
  const tables = await Promise.all(files.map((file) => readCsv(readFileSync(join(folder, file)))));
  row('Detector', ...files.map((file) => basename(file, '.csv')), 'Mean');
  row('---', ...files.map(() => '---'), '---');
  for (const detector of detectors) {
    const aucs = tables.map((table) => mean(seeds.map((seed) => aucOf(table, detector, seed))));
    row(`\`${detector}\``, ...[...aucs, mean(aucs)].map((auc) => auc.toFixed(3)));
  }
});
