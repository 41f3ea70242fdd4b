import { boundsOf, defaultOf, typeOf } from './option-words.mjs';

const comment = (...sentences) => `/** ${sentences.filter(Boolean).join(' ').replaceAll('*/', '*\\/')} */`;

/** "impute.knn" gives "ImputeKnnStep". */
const typeName = ({ name }) => `${name.replace(/(?:^|\.)(\w)/g, (_, first) => first.toUpperCase())}Step`;

function optionType(option) {
  const [bounds, byDefault] = [boundsOf(option), defaultOf(option)];
  return `  ${comment(option.help, bounds && `It must be ${bounds}.`, byDefault && `By default, ${byDefault}.`)}
  ${option.name}${option.required ? '' : '?'}: ${typeOf(option)};`;
}

const stepType = (step) => `${comment(`${step.title}.`, step.help)}
export interface ${typeName(step)} {
  ${comment(`${step.title}.`, step.help)}
  step: '${step.name}';
${step.options.map(optionType).join('\n')}
}
`;

/** The TypeScript types of the manifest's steps, with each option's help for the editor. */
export const stepTypes = (manifest) => `import type { Columns } from '../manifest.ts';
import type { Cell } from '../table.ts';

${manifest.map(stepType).join('\n')}
/** A step with its options. */
export type Step =
${manifest.map((step) => `  | ${typeName(step)}`).join('\n')};

export type { Cell, Columns };
`;
