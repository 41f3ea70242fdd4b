// Writes docs/steps.md from the manifest. Each example is run, so the page shows what it really reports.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { boundsOf, defaultOf, typeOf } from './option-words.mjs';
import { root } from './process.mjs';

export const referencePath = join(root, 'docs/steps.md');

const introduction = `# Steps

This page is generated from the steps' own definitions by \`npm run docs\`. Each example is followed by what it reports on
[customers.csv](customers.csv), with the target \`churned\`:

\`\`\`js
import { readFile } from 'node:fs/promises';
import { fit, readCsv } from 'tablewash';

const table = await readCsv(await readFile('customers.csv'));
const { report } = fit(table, [{ step: 'rows.dedupe' }], { target: 'churned' });
console.log(report[0].summary);
\`\`\`

An option of the type \`Columns\` is a list of names, \`{ type: 'number' }\` or \`{ except: ['id'] }\`. It is turned into
names when the step is fitted. A \`Cell\` is a number, text, a boolean or \`null\`.`;

const holdings = {
  nothing: 'none of your data',
  statistics: 'statistics of your data',
  values: 'values from your data',
  rows: 'rows of your data',
};

const scopes = {
  table: 'It needs the whole table, so it cannot run on a stream.',
  fitOnly: 'It runs at fit only.',
};

/** A bar would end a table's cell, and an angle bracket outside code would start a tag. */
const escaped = (text) => text.replace(/`[^`]*`|</g, (found) => (found === '<' ? '\\<' : found));
const row = (cells) => `| ${cells.map((cell) => escaped(cell).replaceAll('|', '\\|')).join(' | ')} |`;
const table = (header, rows) => [header, header.map(() => '---'), ...rows].map(row).join('\n');
const sentences = (...parts) => escaped(parts.filter(Boolean).join(' '));

function optionRow(option) {
  const type = [`\`${typeOf(option).replaceAll('readonly ', '')}\``, boundsOf(option)].filter(Boolean).join(', ');
  return [`\`${option.name}\``, type, option.required ? 'required' : (defaultOf(option) ?? ''), option.help];
}

function facts({ scope, inverts, optionsHold, stateHolds, reference, differences }) {
  const fitted = stateHolds === 'nothing' || stateHolds === optionsHold ? '' : `; fitted, ${holdings[stateHolds]}`;
  return sentences(
    `Saved, the step holds ${holdings[optionsHold]}${fitted}.`,
    scopes[scope],
    inverts && '`recipe.invert` undoes it.',
    reference && `Its reference is ${reference}.`,
    differences,
  );
}

function entry(step, summaryOf) {
  const example = { step: step.name, ...step.example };
  return [
    `### ${step.name}`,
    sentences(`${step.title}.`, step.help),
    `\`\`\`json\n${JSON.stringify(example, null, 1).replace(/\n\s*/g, ' ').replaceAll('[ ', '[').replaceAll(' ]', ']')}\n\`\`\``,
    `> ${escaped(summaryOf(example))}`,
    step.options.length > 0 && table(['Option', 'Type', 'Default', 'Meaning'], step.options.map(optionRow)),
    facts(step),
  ].filter(Boolean);
}

/** The text of docs/steps.md, from the built package. */
export async function stepReference({ manifest, readCsv, fit }) {
  const customers = await readCsv(readFileSync(join(root, 'docs/customers.csv')));
  const summaryOf = (step) => fit(customers, [step], { target: 'churned' }).report[0].summary;
  const steps = await manifest();
  const familyOf = ({ name }) => name.split('.')[0];
  const families = [...new Set(steps.map(familyOf))].map((family) => [
    family,
    steps.filter((step) => familyOf(step) === family),
  ]);
  const link = ({ name }) => `[${name.split('.')[1]}](#${name.replace('.', '').toLowerCase()})`;
  const contents = table(
    ['Family', 'Steps'],
    families.map(([family, members]) => [`\`${family}\``, members.map(link).join(', ')]),
  );
  const sections = families.flatMap(([family, members]) => [
    `## ${family}`,
    ...members.flatMap((step) => entry(step, summaryOf)),
  ]);
  return `${[introduction, contents, ...sections].join('\n\n')}\n`;
}
