// The whole job, and the columns of the mixed file that it works on.
export const measures = ['age', 'income', 'score', 'balance', 'visits', 'ratio'];
export const categories = ['city', 'plan', 'channel'];

export const steps = [
  { step: 'rows.dedupe' },
  { step: 'impute.median', columns: measures },
  { step: 'outliers.iqr', columns: measures, action: 'cap' },
  { step: 'encode.oneHot', columns: categories },
  { step: 'scale.standard', columns: measures },
];
