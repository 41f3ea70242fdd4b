import { TablewashError } from '../error.ts';
import { manifest, type OptionManifest, type StepManifest } from '../manifest.ts';
import { aligned, type Command } from './command.ts';

function optionRow({ name, help, required, choices, default: byDefault }: OptionManifest): string[] {
  const stated = required ? 'required' : JSON.stringify(byDefault);
  return [
    `  ${name}`,
    [help, choices && `One of ${choices.join(', ')}.`, stated && `[${stated}]`].filter(Boolean).join(' '),
  ];
}

const described = ({ name, title, help, example, options }: StepManifest): string[] => [
  `${name}: ${title}`,
  help,
  '',
  `  ${JSON.stringify({ step: name, ...example })}`,
  '',
  ...aligned(options.map(optionRow)),
];

export const steps: Command = {
  usage: 'steps [WORD]',
  summary: 'List the steps, or describe one.',
  details: "With a step's name, it shows an example and the options. With another word, the steps that mention it.",
  flags: {},
  operands: [0, 1],
  async run({ operands: [word = ''] }) {
    const all = await manifest();
    const named = all.find(({ name }) => name === word);
    const found = all.filter(({ name, title, keywords }) =>
      `${name} ${title} ${keywords.join(', ')}`.toLowerCase().includes(word.toLowerCase()),
    );
    if (found.length === 0)
      throw new TablewashError('unknown_step', `No step mentions "${word}". "tablewash steps" lists them all.`);
    console.log((named ? described(named) : aligned(found.map(({ name, title }) => [name, title]))).join('\n'));
  },
};
