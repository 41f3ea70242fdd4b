// The public calls that compute, beside the steps. Each is a function of `{ api, table, bytes, all }` that prepares,
// and returns the work to time. `all(names)` adds the wide table's copies of those columns.
import { numbers, target } from './customers.mjs';

const cleaning = (all) => [
  { step: 'impute.median', columns: all(numbers) },
  { step: 'encode.oneHot', columns: all(['plan']) },
  { step: 'scale.standard', columns: all(numbers) },
];

/** For work that needs nothing prepared. */
const plain = (work) => (context) => () => work(context);

/** For work on what `prepare` makes. */
const after = (prepare, work) => async (context) => {
  const prepared = await prepare(context);
  return () => work(prepared, context);
};

const fitted = ({ api, table, all }) => api.fit(table, cleaning(all));
const detected = ({ api, table }) => api.fit(table, [{ step: 'outliers.hbos', columns: numbers }]);
const reviewed = (context) => context.api.reviewOutliers(context.table, detected(context));
const drain = (stream) => stream.pipeTo(new WritableStream());
const firstWindow = (view) => view.window({ row: 0, rowCount: 50 });

export const calls = {
  readCsv: plain(({ api, bytes }) => api.readCsv(bytes)),
  sampleCsv: plain(({ api, bytes }) => api.sampleCsv(bytes, { rows: 500 })),
  toCsv: plain(({ table }) => table.toCsv()),
  toCsvBytes: plain(({ table }) => table.toCsvBytes()),
  toCsvStream: plain(({ table }) => drain(table.toCsvStream())),
  countFormulas: plain(({ table }) => table.countFormulas()),
  toRows: plain(({ table }) => table.toRows()),
  toColumns: plain(({ table }) => table.toColumns()),
  toMatrix: plain(({ table, all }) => table.toMatrix({ columns: all(numbers) })),
  toArrow: after(
    () => import('apache-arrow'),
    (arrow, { table }) => table.toArrow(arrow),
  ),
  sourceRows: plain(({ table }) => table.sourceRows()),
  fromRows: after(
    ({ table }) => table.toRows(),
    (rows, { api }) => api.fromRows(rows),
  ),
  fromColumns: after(
    ({ table }) => table.toColumns(),
    (columns, { api }) => api.fromColumns(columns),
  ),
  fromArrow: after(
    ({ table }) => table.toArrow(),
    (arrow, { api }) => api.fromArrow(arrow),
  ),

  apply: after(fitted, ({ recipe }, { table }) => recipe.apply(table)),
  applyStream: after(fitted, ({ recipe }, { bytes }) => drain(recipe.applyStream(bytes))),
  invert: after(fitted, ({ recipe, table }) => recipe.invert(table)),
  'toJSON, loadRecipe': after(fitted, ({ recipe }, { api }) => api.loadRecipe(JSON.stringify(recipe))),
  split: plain(({ api, table }) => api.split(table, { test: 0.2, stratify: target })),

  profile: plain(({ table }) => table.profile()),
  advise: plain(({ api, table }) => api.advise(table, { target })),
  spellingGroups: plain(({ api, table }) => api.spellingGroups(table, 'city')),
  compareImputers: plain(({ api, table }) => api.compareImputers(table, { column: 'income', target })),
  compareTransforms: plain(({ api, table }) => api.compareTransforms(table, { target: 'spend' })),
  judgeRecipe: plain(({ api, table, all }) => api.judgeRecipe(table, cleaning(all), { target })),
  reviewOutliers: after(detected, (result, { api, table }) => api.reviewOutliers(table, result).flagged()),
  'review.effect': after(reviewed, (review) => review.effect()),
  'review.withCut': after(reviewed, (review) => review.withCut()),

  'view, sorted': plain(({ api, table }) => firstWindow(api.view(table, { sort: [{ column: 'income' }] }))),
  'view, sorted by text': plain(({ api, table }) => firstWindow(api.view(table, { sort: [{ column: 'name' }] }))),
  'view, filtered': plain(({ api, table }) =>
    firstWindow(api.view(table, { filters: [{ column: 'plan', values: ['pro'] }] })),
  ),
  'view, searched': plain(({ api, table }) => firstWindow(api.view(table, { search: 'lima' }))),
  'view, of changes': after(fitted, ({ table }, context) =>
    firstWindow(context.api.view(table, { before: context.table, onlyChanged: true })),
  ),
  findRow: after(
    ({ api, table }) => api.fit(table, [{ step: 'sample.over' }], { target }).table,
    (table, { api }) => api.findRow(table, 999),
  ),
  cellHistory: after(fitted, (result, { api, table }) =>
    api.cellHistory([table, result.table], { row: 999, column: 'age' }),
  ),
  editStep: plain(({ api, table }) => api.editStep(table, { row: 999, remove: true })),
  histograms: after(fitted, (result, { api, table }) => api.histograms([table, result.table], { column: 'income' })),
  boxes: plain(({ api, table }) => api.boxes(table, { column: 'income', by: 'city' })),
  valueCounts: plain(({ api, table }) => api.valueCounts([table], { column: 'city' })),
  scatter: plain(({ api, table }) => api.scatter(table, { x: 'visits', y: 'spend' })),
  missingMap: plain(({ api, table, all }) => api.missingMap(table, { columns: all(numbers) })),
  correlations: plain(({ api, table, all }) => api.correlations(table, { columns: all(numbers) })),
};

/** Their examples say how one column, or a few, become others. */
const onNamedColumnsOnly = ['columns.split', 'columns.join', 'rows.sort'];

/** A step of the manifest as a call: the fit of its example. */
export const callOfStep =
  ({ name, example }) =>
  ({ api, table, all }) => {
    const step = { step: name, ...example };
    if (step.columns && !onNamedColumnsOnly.includes(name)) step.columns = all(step.columns);
    return () => api.fit(table, [step], { target });
  };
