import { categories, measures } from './whole-job.mjs';

const source = "read_csv('data.csv')";
const prepare = ({ query }) => query(`CREATE TABLE loaded AS FROM ${source}`);
const each = (part) => measures.map(part).join(', ');

function facts(query, table) {
  const [{ count, total }] = query(`SELECT count(*) AS count, sum(abs(income)) AS total FROM ${table}`);
  return [count, query(`DESCRIBE FROM ${table}`).length, total];
}

/** In slices, which is several times faster than one COPY, whose buffer grows as it goes. */
function written({ query, db }, table) {
  const [{ count }] = query(`SELECT count(*) AS count FROM ${table}`);
  const parts = [];
  for (let first = 0; first < count; first += 50_000) {
    db.registerFileBuffer('part.csv', new Uint8Array());
    const slice = `FROM ${table} WHERE rowid >= ${first} AND rowid < ${first + 50_000}`;
    query(`COPY (${slice}) TO 'part.csv' (HEADER ${first === 0}, USE_TMP_FILE false)`);
    parts.push(db.copyFileToBuffer('part.csv'));
    db.dropFile('part.csv');
  }
  return parts;
}

function readBack(parts, { query, db }) {
  db.registerFileBuffer('written.csv', Buffer.concat(parts));
  return facts(query, "read_csv('written.csv')");
}

export const load = {
  run: ({ query }) => query(`CREATE TABLE made AS FROM ${source}`),
  answer: (_, { query }) => facts(query, 'made'),
};

export const profile = {
  prepare,
  run: ({ query }) => query('SUMMARIZE loaded'),
  answer: (rows) => [rows.length, Number(rows.find((row) => row.column_name === 'income').avg)],
};

export const write = { prepare, run: (context) => written(context, 'loaded'), answer: readBack };

function cleaned({ query }) {
  query(`CREATE OR REPLACE TABLE rows AS SELECT DISTINCT * FROM ${source}`);
  const [medians] = query(`SELECT ${each((name) => `median(${name})::DOUBLE AS ${name}`)} FROM rows`);
  const filled = (name) => `coalesce(${name}, ${medians[name]}::DOUBLE)`;
  const [quartiles] = query(
    `SELECT ${each((name) => `quantile_cont(${filled(name)}, [0.25, 0.75]) AS ${name}`)} FROM rows`,
  );
  const capped = (name) => {
    const [low, high] = quartiles[name];
    return `least(greatest(${filled(name)}, ${2.5 * low - 1.5 * high}::DOUBLE), ${2.5 * high - 1.5 * low}::DOUBLE)`;
  };
  const [moments] = query(
    `SELECT ${each((name) => `[avg(${capped(name)}), stddev_pop(${capped(name)})] AS ${name}`)} FROM rows`,
  );
  const scaled = (name) => {
    const [mean, deviation] = moments[name];
    return `(${capped(name)} - (${mean})::DOUBLE) / ${deviation}::DOUBLE AS ${name}`;
  };
  const indicators = categories.flatMap((name) =>
    query(`SELECT DISTINCT ${name} AS label FROM rows`).map(
      ({ label }) => `(${name} = '${label}')::TINYINT AS "${name}_${label}"`,
    ),
  );
  query(`CREATE TABLE made AS SELECT * EXCLUDE (${categories}) REPLACE (${each(scaled)}), ${indicators} FROM rows`);
  return 'made';
}

export const wholeJob = { run: (context) => written(context, cleaned(context)), answer: readBack };
