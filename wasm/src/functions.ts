// The functions that run on the engine. Each is in `tablewash`, and with promises in `tablewash/worker`.
import './table.ts';

export { advise, spellingGroups } from './advice.ts';
export { compareImputers } from './compare-imputers.ts';
export { editStep, formulaName, formulaValue } from './editing.ts';
export { compareTransforms, judgeRecipe } from './experiments.ts';
export { fromArrow, fromColumns, fromRows } from './from.ts';
export { manifest } from './manifest.ts';
export { reviewOutliers } from './outliers.ts';
export { boxes, correlations, histograms, missingMap, scatter, valueCounts } from './plots.ts';
export { readCsv } from './read.ts';
export { extend, fit, loadRecipe } from './recipe.ts';
export { split } from './split.ts';
export { status } from './status.ts';
export { sampleCsv } from './stream.ts';
export { cellHistory, findRow, view } from './view.ts';
