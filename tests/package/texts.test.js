// Steps that make text, against JavaScript's own strings, on more rows than one piece of the parallel loop.
import { fit, fromColumns, view } from 'tablewash';
import { describe, expect, test } from 'vitest';

const awkward = [null, '\uFEFFΟΔΟΣ', 'a\0B \0', ' Straße  zwei ', 'İx,y,,z'];
const column = (kinds) =>
  Array.from({ length: 70_000 }, (_, row) =>
    row % 1000 < awkward.length ? awkward[row % 1000] : `No ${row % kinds},x`,
  );

describe.each([
  ['few labels', column(7)],
  ['ids', column(1e6)],
])('on %s', (_, x) => {
  const n = x.map((_, row) => (row % 3 ? row % 5 : null));
  const after = async (step) => fit(await fromColumns({ x, n }), [step]).table;
  const derived = async (formula) => (await after({ step: 'columns.derive', name: 'y', formula })).values('y');
  const each = (change) => x.map((text, row) => (text === null ? null : change(text, row)));

  test('letter case follows Unicode', async () => {
    expect(await derived('lower(x)')).toEqual(each((text) => text.toLowerCase()));
    expect(await derived('upper(x)')).toEqual(each((text) => text.toUpperCase()));
  });

  test('a formula joins only what is there, and columns.join leaves gaps out', async () => {
    expect(await derived('x & n')).toEqual(each((text, row) => (n[row] === null ? null : text + n[row])));
    const joined = await after({ step: 'columns.join', columns: ['x', 'n'], separator: '/' });
    expect(joined.values('x_n')).toEqual(
      x.map((text, row) => [text, n[row]].filter((cell) => cell !== null).join('/') || null),
    );
  });

  test('the last part of a split holds the rest', async () => {
    const table = await after({ step: 'columns.split', columns: ['x'], parts: 2 });
    expect(table.values('x_1')).toEqual(each((text) => text.split(',')[0].trim()));
    expect(table.values('x_2')).toEqual(each((text) => text.split(',').slice(1).join(',') || null));
  });

  test('a list of values and a search find their rows', async () => {
    const wanted = ['No 6,x', 'İx,y,,z'];
    expect(await derived('x in ("No 6,x", "İx,y,,z", null)')).toEqual(each((text) => wanted.includes(text)));
    expect(view(await fromColumns({ x }), { search: 'STRAßE' }).rowCount).toBe(70);
  });
});
