// What is exported is a promise, so nothing joins or leaves these lists by accident.
import * as direct from 'tablewash';
import * as worker from 'tablewash/worker';
import { expect, test } from 'vitest';

const stable = `TablewashError advise compareImputers compareTransforms configure extend fit formulaName formulaValue
  fromArrow fromColumns fromRows judgeRecipe loadRecipe manifest readCsv sampleCsv split status`;
const experimental = `boxes cellHistory correlations editStep findRow histograms missingMap reviewOutliers scatter
  spellingGroups valueCounts view`;
const classes = 'OutlierReview Recipe Table View';

const namesIn = (...lists) => lists.flatMap((list) => list.split(/\s+/)).sort();

test('each entry exports what docs/api.md lists', () => {
  expect(Object.keys(direct).sort()).toEqual(namesIn(stable, experimental, classes));
  expect(Object.keys(worker).sort()).toEqual(namesIn(stable, experimental));
});
