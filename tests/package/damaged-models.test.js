// A fitted model that does not hold together is refused when it is loaded.
import { fit, fromColumns, loadRecipe } from 'tablewash';
import { describe, expect, test } from 'vitest';
import { draws } from '../bench/data.mjs';
import { failure } from './support/failure.js';

/** A case is a step, what it is damaged in, and a function that does that to its saved state. */
const refuses = (cases) =>
  test.each(cases)('%s: %s', async (step, _, damage) => {
    const { normal } = draws(1);
    const cells = () => Array.from({ length: 60 }, (_, row) => (row % 7 === 3 && normal() > 0 ? null : normal()));
    const saved = fit(await fromColumns({ x: cells(), y: cells() }), [{ step }]).recipe.toJSON();
    await loadRecipe(saved);
    damage(saved.steps[0].state);
    await expect(loadRecipe(saved)).rejects.toEqual(failure('bad_recipe', /is damaged/));
  });

const firstTree = ({ models }) => models.rounds[0][0].trees[0];
const lastCut = ({ children }) => children.findLastIndex((child) => child > 0);

describe('an index out of range is refused', () => {
  refuses([
    ['outliers.isolationForest', 'a column', ({ trees }) => trees[0].columns.fill(2)],
    ['outliers.isolationForest', 'a child', ({ trees }) => trees[0].children.splice(0, 1, 9999)],
    ['impute.forest', 'a column', (state) => firstTree(state).cuts.splice(0, 1, 2 * 256)],
    ['impute.forest', 'a column to fill', ({ chain }) => chain.order.fill(2)],
    ['impute.regression', 'an input', ({ models }) => models.rounds[0][0].inputs.fill(2)],
  ]);
});

describe('a tree with a cycle, or with a way that ends in no leaf, is refused', () => {
  refuses([
    ['outliers.isolationForest', 'back up', ({ trees }) => trees[0].children.splice(lastCut(trees[0]), 1, 1)],
    ['outliers.ensemble', 'back up', ({ trees }) => trees[9].children.splice(lastCut(trees[9]), 1, 1)],
    ['outliers.isolationForest', 'too deep', (state) => Object.assign(state, { sampleSize: 4 })],
    ['impute.forest', 'a leaf as the root', (state) => firstTree(state).cuts.reverse()],
  ]);
});

describe('lengths that differ are refused', () => {
  refuses([
    ['outliers.isolationForest', 'nodes', ({ trees }) => trees[0].values.pop()],
    ['outliers.lof', 'densities', ({ densities }) => densities.pop()],
    ['outliers.knn', 'cells', ({ points }) => points.cells.pop()],
    ['outliers.oneClassSvm', 'weights', ({ weights }) => weights.pop()],
    ['outliers.hbos', 'scores', ({ histograms }) => histograms[0].scores.pop()],
    ['outliers.ecod', 'ranks', ({ tails }) => tails[0].ends.pop()],
    ['outliers.mahalanobis', 'the centre', ({ shape }) => shape.centre.pop()],
    ['outliers.iqr', 'fences', ({ fences }) => fences.pop()],
    ['impute.knn', 'rows', ({ rows }) => rows[0].cells.pop()],
    ['impute.regression', 'weights', ({ models }) => models.rounds[0][0].weights.pop()],
    ['impute.regression', 'no rounds', ({ models }) => models.rounds.splice(0)],
    ['impute.forest', 'no rounds', ({ models }) => models.rounds.splice(0)],
  ]);
});

describe('numbers that no fit gives are refused', () => {
  refuses([
    ['outliers.lof', 'no threshold', (state) => Object.assign(state, { threshold: null })],
    ['outliers.lof', 'gaps as densities', ({ densities }) => densities.fill(null)],
    ['outliers.ecod', 'values out of order', ({ tails }) => tails[0].values.reverse()],
    ['outliers.ensemble', 'no spread', ({ scales }) => Object.assign(scales[0], { spread: 0 })],
    ['impute.regression', 'gaps as weights', ({ models }) => models.rounds[0][0].weights.fill(null)],
  ]);
});
