// The types that both entries export.

export type { AdviceOptions, Finding, SpellingGroup } from './advice.ts';
export type { CsvInput } from './bytes.ts';
export type { CompareImputersOptions, ImputerComparison, ImputerScore } from './compare-imputers.ts';
export type { Edit } from './editing.ts';
export type { Disposal } from './engine/disposal.ts';
export type { Settings } from './engine/settings.ts';
export type { ErrorCode } from './error.ts';
export type {
  ColumnTransforms,
  CompareTransformsOptions,
  CrossValidationOptions,
  Judgement,
  JudgeRecipeOptions,
  TransformComparison,
  TransformName,
  TransformScore,
} from './experiments.ts';
export type { FromOptions } from './from.ts';
export type * from './generated/steps.ts';
export type { Value } from './incoming.ts';
export type { Columns, Holds, OptionManifest, StepManifest } from './manifest.ts';
export type {
  CutOptions,
  Effect,
  EffectLine,
  EffectOptions,
  EffectStatistics,
  Explanation,
  FlaggedOptions,
  FlaggedRows,
  Reason,
  ReviewOptions,
} from './outliers.ts';
export type { Box, MissingMap, Scatter, ScatterLayer, ScatterOptions, ValueCounts } from './plots.ts';
export type * from './profile.ts';
export type { ProgressOptions } from './progress.ts';
export type { PerColumn, Reading, ReadOptions } from './read-options.ts';
export type { ApplyOptions, FitOptions, SavedRecipe, StepReport } from './recipe.ts';
export type { SplitOptions, SplitResult } from './split.ts';
export type { Status } from './status.ts';
export type { SampleOptions, StreamOptions } from './stream.ts';
export type { StreamReport } from './stream-report.ts';
export type { Cell, Column, ColumnType, Matrix, MatrixOptions, Notice } from './table.ts';
export type {
  CellHistory,
  CellState,
  Change,
  Filter,
  SortKey,
  ViewColumn,
  ViewOptions,
  WindowOptions,
  WindowRow,
} from './view.ts';
export type { WriteOptions } from './write.ts';
