// The columns of the mixed file that the whole job works on.
export const measures = ['age', 'income', 'score', 'balance', 'visits', 'ratio'];
export const categories = ['city', 'plan', 'channel'];
