// Tables with the columns of docs/customers.csv, which the steps' examples name, at any size and in several shapes.
import { dataset, sentence } from '../data.mjs';

export const target = 'churned';
export const numbers = ['age', 'income', 'visits', 'spend'];

function customer(draw, index) {
  const [age, visits] = [19 + draw.below(54), 1 + draw.below(24)];
  return {
    id: index + 1,
    name: `Customer ${index}`,
    age: draw.gap(0.1, age),
    income: draw.gap(0.08, Math.round(Math.exp(10.2 + 0.3 * draw.normal()) + 350 * age)),
    visits,
    spend: (visits * (9 + 20 * draw.uniform())).toFixed(2),
    city: draw.gap(0.05, draw.pick(['Oslo', 'Lima', 'Pune', 'Accra', 'Perth'])),
    plan: draw.pick(['basic', 'plus', 'pro']),
    member: draw.pick(['true', 'false']),
    joined: new Date(1.6e12 + draw.below(1200) * 864e5).toISOString().slice(0, 10),
    fee: `$${draw.pick([5, 12, 30])}.00`,
    churned: draw.uniform() < (visits < 9 ? 0.5 : 0.1) ? 'yes' : 'no',
  };
}

/** `reshape(rows, draw)` turns plain customers into the rows of the file. */
function reshaped(shape, count, reshape) {
  const start = (draw) => {
    const rows = reshape(
      Array.from({ length: count }, (_, index) => customer(draw, index)),
      draw,
    );
    return { header: Object.keys(rows[0]), line: (index) => Object.values(rows[index]) };
  };
  return dataset(`customers ${shape}`, count, start, { uses: [customer, reshape] });
}

export const customers = (count) => reshaped('plain', count, (rows) => rows);

const mapCells = (row, change) =>
  Object.fromEntries(Object.entries(row).map(([name, cell]) => [name, name === target ? cell : change(cell, name)]));

/** The wide table has each column but the target 50 times over: age, age_1, age_2… */
export const copiesOf = (name) =>
  name === target ? [name] : Array.from({ length: 50 }, (_, copy) => (copy ? `${name}_${copy}` : name));

function widened(row, draw) {
  const others = copiesOf('id').map((_, copy) => (copy ? customer(draw, draw.below(1e6)) : row));
  return Object.fromEntries(
    Object.keys(row).flatMap((name) => copiesOf(name).map((copyName, copy) => [copyName, others[copy][name]])),
  );
}

const rowCount = 100_000;
const quoted = (cell) => (cell === '' ? '' : `"${`${cell}`.replaceAll('"', '""')}"`);

/** Each has about as many cells as the plain one. */
export const shapes = {
  plain: customers(rowCount),
  wide: reshaped('wide', rowCount / 50, (rows, draw) => rows.map((row) => widened(row, draw))),
  'all text': reshaped('text', rowCount, (rows, draw) =>
    rows.map((row) =>
      mapCells(row, (cell, name) => {
        if (name === 'name') return `${cell}-${sentence(draw, 8).replaceAll(' ', '-')}`;
        return cell === '' || ['city', 'plan', 'fee'].includes(name) ? cell : `${sentence(draw, 2)} ${cell}`;
      }),
    ),
  ),
  'heavily quoted': reshaped('quoted', rowCount, (rows) =>
    rows.map((row) => mapCells({ ...row, name: `"${row.name}",\njr`, city: row.city && `${row.city}, "old"` }, quoted)),
  ),
  'mostly missing': reshaped('missing', rowCount, (rows, draw) =>
    rows.map((row) => mapCells(row, (cell, name) => (name === 'id' ? cell : draw.gap(0.8, cell)))),
  ),
  sorted: reshaped('sorted', rowCount, (rows) =>
    rows.sort((a, b) => a.income - b.income).map((row, index) => ({ ...row, id: index + 1 })),
  ),
  'many duplicates': reshaped('duplicates', rowCount, (rows, draw) => rows.map(() => rows[draw.below(1000)])),
  'many categories': reshaped('categories', rowCount, (rows, draw) =>
    rows.map((row) => ({ ...row, city: row.city && `${row.city} ${draw.below(4000 * draw.uniform())}` })),
  ),
};
