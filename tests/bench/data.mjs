// Synthetic files to time the jobs on. Each is made once, from a seed, and kept under build/bench.
import { createHash } from 'node:crypto';
import { closeSync, existsSync, mkdirSync, openSync, renameSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../wasm/toolchain/process.mjs';

/** Seeded draws, from Marsaglia's xorshift. */
export function draws(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  const uniform = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const below = (count) => Math.floor(uniform() * count);
  return {
    uniform,
    below,
    normal: () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()),
    pick: (items) => items[below(items.length)],
    gap: (share, value) => (uniform() < share ? '' : value),
  };
}

/**
 * Data for a job. `start(draw)` returns `{ header, line }`, where `line(index)` gives the cells of a row.
 * `name` must tell apart any two that differ in more than their code: that of `start`, and of the functions in `uses`.
 */
export function dataset(name, rows, start, { delimiter = ',', lineEnd = '\n', uses = [] } = {}) {
  const write = (path) => {
    const { header, line } = start(draws(1));
    const unfinished = `${path}.${process.pid}`;
    const file = openSync(unfinished, 'w');
    let text = header.join(delimiter) + lineEnd;
    for (let index = 0; index < rows; index++) {
      text += line(index).join(delimiter) + lineEnd;
      if (text.length < 1e6) continue;
      writeSync(file, text);
      text = '';
    }
    writeSync(file, text);
    closeSync(file);
    renameSync(unfinished, path);
  };
  const version = createHash('sha256')
    .update([start, ...uses].join())
    .digest('hex')
    .slice(0, 8);
  return {
    name,
    rows,
    path() {
      const folder = join(root, 'build/bench');
      const path = join(folder, `${name.replace(/\W+/g, '-')}-${rows}-${version}.csv`);
      mkdirSync(folder, { recursive: true });
      if (!existsSync(path)) write(path);
      return path;
    },
  };
}

const numbered = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);
const cities = ['Oslo', 'Lima', 'Pune', 'Zürich', 'Lagos', 'Kyoto', 'Quito', 'Perth', '"Washington, DC"', 'São Paulo'];
const words = 'late parcel left at the door asked for a refund twice very happy with it would order again'.split(' ');
export const sentence = (draw, length) => Array.from({ length }, () => draw.pick(words)).join(' ');
const day = (draw) => new Date(1.3e12 + draw.below(4000) * 864e5).toISOString().slice(0, 10);

/** 14 columns of every type and about 95 bytes a row, with gaps, outliers and a share of repeated rows. */
export const mixed = (rows, { duplicates = 0.02 } = {}) =>
  dataset(`mixed, ${duplicates * 100}% duplicates`, rows, (draw) => {
    const earlier = [];
    const fresh = (index) => [
      index + 1,
      draw.gap(0.05, 18 + draw.below(70)),
      draw.gap(0.08, Math.exp(10.5 + 0.6 * draw.normal()).toFixed(2)),
      draw.gap(0.03, (50 + 12 * draw.normal()).toFixed(3)),
      (900 * draw.normal() * (draw.uniform() < 0.01 ? 20 : 1)).toFixed(2),
      Math.floor(-6 * Math.log(draw.uniform())),
      draw.uniform().toFixed(4),
      draw.pick(cities),
      draw.pick(['free', 'basic', 'plus', 'enterprise']),
      draw.pick(['web', 'shop', 'phone']),
      draw.pick(['true', 'false']),
      day(draw),
      `C${draw.below(36 ** 6).toString(36)}`,
      draw.gap(0.4, sentence(draw, 1 + draw.below(5))),
    ];
    return {
      header: 'id,age,income,score,balance,visits,ratio,city,plan,channel,active,joined,account,note'.split(','),
      line(index) {
        earlier[index % 5000] = index > 0 && draw.uniform() < duplicates ? draw.pick(earlier) : fresh(index);
        return earlier[index % 5000];
      },
    };
  });

/**
 * Correlated numbers x0, x1… in five clusters. `missing` is the share of gaps, `outliers` that of scattered rows,
 * and `minority` that of the first cluster. With either of those two, a column `label` has 1 for such rows.
 */
export const clustered = (rows, columns, { missing = 0, outliers = 0, minority = 0 } = {}) =>
  dataset(`clustered ${columns} ${missing} ${outliers} ${minority}`, rows, (draw) => {
    const vector = (length, scale) => Array.from({ length }, () => scale * draw.normal());
    const factors = Math.ceil(columns / 3);
    const centres = Array.from({ length: 5 }, () => vector(columns, 3));
    const loadings = Array.from({ length: columns }, () => vector(factors, 1 / Math.sqrt(factors)));
    const labelled = outliers + minority > 0;
    return {
      header: [...numbered('x', columns), ...(labelled ? ['label'] : [])],
      line() {
        const [isOutlier, isMinority] = [draw.uniform() < outliers, draw.uniform() < minority];
        const centre = centres[isMinority ? 0 : minority > 0 ? 1 + draw.below(4) : draw.below(5)];
        const hidden = vector(factors, 1);
        const cells = loadings.map((weights, column) => {
          const shared = weights.reduce((sum, weight, factor) => sum + weight * hidden[factor], 0);
          return draw.gap(missing, (centre[column] + shared + (isOutlier ? 4 : 0.4) * draw.normal()).toFixed(5));
        });
        return labelled ? [...cells, Number(isOutlier || isMinority)] : cells;
      },
    };
  });

const uniformly = (name, rows, columns, cell, format) =>
  dataset(
    name,
    rows,
    (draw) => {
      const header = numbered('c', columns);
      return { header, line: (index) => header.map((_, column) => cell(draw, index, column)) };
    },
    { ...format, uses: [cell] },
  );

/** Other shapes, each of some tens of megabytes. */
export const shapes = {
  wide: uniformly('wide', 2000, 3000, (draw) => draw.normal().toFixed(3)),
  'all text': uniformly('text', 300_000, 8, (draw, _, column) => sentence(draw, 1 + column)),
  'heavily quoted': uniformly('quoted', 300_000, 8, (draw, _, column) =>
    column % 2 ? `"${draw.below(1e4)}"` : `"${sentence(draw, 2)}, ""${draw.pick(words)}""\n${draw.pick(words)}"`,
  ),
  'mostly missing': uniformly('missing', 500_000, 30, (draw, index, column) =>
    column ? draw.gap(0.9, draw.normal().toFixed(2)) : index,
  ),
  sorted: uniformly('sorted', 1e6, 6, (_, index, column) => Math.floor(index / 10 ** column)),
  'many duplicates': mixed(500_000, { duplicates: 0.9 }),
  'many categories': uniformly('categories', 1e6, 4, (draw, _, column) => `label ${draw.below(100 * 10 ** column)}`),
  'long decimals': uniformly('long', 300_000, 8, (draw) => draw.normal()),
  timestamps: uniformly('times', 500_000, 4, (draw) => new Date(1.3e12 + draw.below(4e8) * 1e3).toISOString()),
  'decimal commas and CRLF': uniformly(
    'commas',
    500_000,
    10,
    (draw) => (100 * draw.normal()).toFixed(2).replace('.', ','),
    { delimiter: ';', lineEnd: '\r\n' },
  ),
};

/** The same columns as pandas writes others: the shortest digits, timestamps, quoted names and postal codes. */
export const exported = (rows) =>
  dataset('exported', rows, (draw) => {
    const rounded = (value, decimals) => Number(value.toFixed(decimals));
    return {
      header: 'id,age,income,score,balance,visits,ratio,city,plan,channel,active,joined,name,zip'.split(','),
      line: (index) => [
        100_000 + index,
        draw.gap(0.1, `${18 + draw.below(70)}.0`),
        draw.gap(0.05, rounded(Math.exp(10.5 + 0.7 * draw.normal()), 2)),
        rounded(draw.normal(), 4),
        rounded(1000 + 3000 * draw.normal(), 2),
        draw.below(12),
        rounded(draw.uniform(), 5),
        `city ${draw.below(20)}`,
        draw.pick(['a', 'bb', 'ccc']),
        draw.pick(['North', 'South', 'East', 'West']),
        draw.pick(['True', 'False']),
        new Date(1.4e12 + draw.below(3e8) * 1e3).toISOString().slice(0, 19).replace('T', ' '),
        `"${draw.pick(words)}${draw.below(200)}, ${draw.pick(words)}"`,
        `${draw.below(1e5)}`.padStart(5, '0'),
      ],
    };
  });
