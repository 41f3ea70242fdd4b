// How the page shares its one worker between the recipe, previews and advice.
import { expect, test } from './support/workbench.js';

const csv = 'id,x\nsecret,1\nb,3\nc,\nd,5\n';

/** Notes the page's workers and each call to them. With `bytesInUse`, the engine seems to hold that much. */
async function watchWorkers(page, bytesInUse) {
  await page.addInitScript((bytes) => {
    Object.assign(globalThis, { workers: [], calls: [] });
    globalThis.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        workers.push(this);
        this.addEventListener('message', ({ data }) => {
          if (bytes && data.value?.bytesInUse) data.value.bytesInUse = bytes;
        });
      }
      postMessage(message, ...rest) {
        if (message.type === 'call') calls.push(message.name);
        super.postMessage(message, ...rest);
      }
    };
  }, bytesInUse);
  await page.reload();
}

const countOf = (page, name) => page.evaluate((wanted) => calls.filter((call) => call === wanted).length, name);

/** So many rows of twenty numbers with gaps, on which impute.knn takes long. */
function gappy(rowCount) {
  const names = Array.from({ length: 20 }, (_, column) => `c${column}`);
  const row = (index) =>
    names.map((_, column) =>
      (index + column) % 5 ? Math.round(1000 * Math.sin(index * (column + 1) + column ** 2)) : '',
    );
  return [names, ...Array.from({ length: rowCount }, (_, index) => row(index))].join('\n');
}

test('work goes on after the worker has crashed', async ({ bench, page }) => {
  await watchWorkers(page);
  await bench.open(csv);
  await bench.addStep('impute.mean');
  await page.evaluate(() => workers[0].dispatchEvent(new ErrorEvent('error', { message: 'crashed' })));
  await bench.addStep('scale.minMax');
  expect(await page.evaluate(() => workers.length)).toBe(2);
  expect((await bench.download()).toString()).toBe('id,x\nsecret,0\nb,0.5\nc,0.5\nd,1\n');
});

test('a step that is added during its preview is not begun again, and Stop switches it off', async ({
  bench,
  page,
}) => {
  await watchWorkers(page);
  await bench.open(gappy(200_000));
  await bench.draft('impute.knn');
  await expect.poll(() => countOf(page, 'extend')).toBe(1);
  await bench.button('Add step').click();
  await expect(page.getByRole('progressbar', { name: /neighbours|similar/i })).toBeVisible();
  await bench.button('Stop').click();
  await expect(bench.steps).toContainText(['Off']);
  await bench.settled();
  await expect(bench.size).toHaveText('200,000 rows · 20 columns');
  expect(await countOf(page, 'extend')).toBe(1);
});

test('an undo fits nothing and asks for no advice', async ({ bench, page }) => {
  await watchWorkers(page);
  await bench.open(csv);
  await bench.addStep('impute.mean');
  await bench.addStep('scale.minMax');
  await page.evaluate(() => calls.splice(0));
  await bench.button('Undo').click();
  await expect(bench.cell(2, 1)).toHaveText('3');
  await bench.settled();
  expect([await countOf(page, 'extend'), await countOf(page, 'advise')]).toEqual([0, 0]);
});

for (const [memory, bytesInUse, refits] of [
  ['plentiful, the tables between steps are held', undefined, 0],
  ['short, the tables between steps are let go and made again', 2e9, 1],
]) {
  test(`where memory is ${memory}`, async ({ bench, page }) => {
    await watchWorkers(page, bytesInUse);
    await bench.open(csv);
    for (const step of ['impute.mean', 'scale.minMax', 'scale.standard', 'scale.maxAbs']) await bench.addStep(step);
    await expect(bench.cell(0, 1)).toHaveText('-1');
    await page.evaluate(() => calls.splice(0));
    await bench.steps
      .first()
      .getByRole('button', { name: /Filled/ })
      .click();
    await expect(bench.cell(2, 1)).toHaveText('3');
    expect(await countOf(page, 'extend')).toBe(refits);
    expect((await bench.download()).toString()).toBe('id,x\nsecret,-1\nb,0\nc,0\nd,1\n');
  });
}
