export { configure } from './engine/settings.ts';
export { TablewashError } from './error.ts';
export * from './functions.ts';
export { OutlierReview } from './outliers.ts';
export { type ApplyResult, type FitResult, Recipe } from './recipe.ts';
export { Table } from './table.ts';
export type * from './types.ts';
export { View } from './view.ts';
