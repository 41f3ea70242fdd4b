import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { root, run } from '../../wasm/toolchain/process.mjs';
import { expected } from '../installed/support/expected.js';
import { projectWith } from '../installed/support/project.js';

test('installing the last commit from its git URL builds the package', async () => {
  const commit = (await run('git', ['rev-parse', 'HEAD'], { capture: true })).trim();
  const project = await projectWith(`git+${pathToFileURL(root)}#${commit}`);
  expect(JSON.parse(await run(process.execPath, ['import.mjs'], { cwd: project, capture: true }))).toEqual(
    expected(2, 2),
  );
});
