import { categories, measures } from './whole-job.mjs';

const setup = `
import io
import polars as pl
source = open(path, 'rb').read()
types = {'joined': pl.Datetime, 'zip': pl.String} if b',zip' in source[:200] else {'joined': pl.Date}
def written(frame):
    out = io.BytesIO()
    frame.write_csv(out)
    return out
def facts(frame):
    return [*frame.shape, frame['income'].abs().sum()]
def cells(frame):
    return [*frame.shape, sum(frame.null_count().row(0))]
`;
const read = 'frame = pl.read_csv(source, schema_overrides=types)';
const readBack = 'facts(pl.read_csv(out.getvalue()))';

export const load = { setup, run: read, answer: 'facts(frame)' };
export const write = { setup: setup + read, run: 'out = written(frame)', answer: readBack };
export const profile = {
  setup: setup + read,
  run: 'summary = frame.describe(); distinct = frame.select(pl.all().n_unique())',
  answer: "[distinct.width, summary.filter(statistic='mean')['income'][0]]",
};

export const wholeJob = {
  setup,
  run: `${read}
measures = pl.col(${JSON.stringify(measures)})
frame = frame.unique(maintain_order=True).with_columns(measures.fill_null(measures.median()))
low, high = (frame.select(measures.quantile(share, 'linear')).row(0, named=True) for share in (0.25, 0.75))
frame = frame.with_columns(
    pl.col(name).cast(pl.Float64).clip(2.5 * low[name] - 1.5 * high[name], 2.5 * high[name] - 1.5 * low[name])
    for name in low)
frame = frame.to_dummies(${JSON.stringify(categories)})
out = written(frame.with_columns((measures - measures.mean()) / measures.std(ddof=0)))`,
  answer: readBack,
};

const readShape = (separator) =>
  `frame = pl.read_csv(source, separator='${separator}', decimal_comma=${separator === ';' ? 'True' : 'False'}, try_parse_dates=True)`;

export const loadShape = (separator) => ({ setup, run: readShape(separator), answer: 'cells(frame)' });
export const writeShape = (separator) => ({
  setup: setup + readShape(separator),
  run: 'out = written(frame)',
  answer: 'cells(pl.read_csv(out.getvalue()))',
});
