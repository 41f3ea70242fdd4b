import { readFileSync } from 'node:fs';
import * as tablewash from 'tablewash';
import { expect, test } from 'vitest';
import { referencePath, stepReference } from '../../wasm/toolchain/step-reference.mjs';

test('docs/steps.md is what `npm run docs` would write', async () => {
  expect(readFileSync(referencePath, 'utf8')).toBe(await stepReference(tablewash));
});
