import { TablewashError } from '../error.ts';
import { loadRecipe, type SavedRecipe } from '../recipe.ts';
import { firstStepOf } from '../stream.ts';
import type { Command } from './command.ts';
import { outputFlags, readingFlags, readingOptions } from './csv-flags.ts';
import { bytesOf, inMemory, readJson } from './input.ts';
import { checkOutputs } from './output.ts';
import { outputPath, writeStream, writeTable } from './result.ts';
import { progressBar, tell, tellNotices } from './terminal.ts';

function savedRecipe(path: string): SavedRecipe {
  const saved = Object(readJson(path));
  if (saved.tablewash === undefined && Array.isArray(saved.steps ?? saved)) {
    throw new TablewashError(
      'bad_recipe',
      `${path} holds steps that are not fitted. Use: tablewash clean DATA.csv --steps ${path}`,
    );
  }
  return saved;
}

export const apply: Command = {
  usage: 'apply RECIPE.json [DATA.csv] [-o OUT.csv]',
  summary: 'Replay a fitted recipe on a file of any size.',
  details: `The file is read as the recipe's own was, and nothing is learned from it. It streams through, unless a step
needs the whole table. Without a file, or with -, it reads standard input.`,
  flags: {
    Options: {
      'keep-rows': { help: 'Let no step remove a row [if the recipe has a target]' },
      'remove-rows': { help: 'Let steps remove rows [if it has none]' },
      stream: { help: 'Fail if a step needs the whole table, as it must on part of a file' },
      whole: { help: 'Read the whole file into memory, so that each column is judged from all of its rows' },
    },
    Writing: outputFlags,
    Reading: readingFlags,
  },
  operands: [1, 2],
  async run(given) {
    const [recipePath, path = '-'] = given.operands;
    const keepRows = given.either('keep-rows', 'remove-rows');
    checkOutputs([outputPath(given)], [recipePath, path]);
    const recipe = await loadRecipe(savedRecipe(recipePath));
    const step = firstStepOf(recipe.steps, 'table');
    const streams = given.either('stream', 'whole');
    if (!step && streams !== false) return writeStream(given, recipe, path, keepRows);
    if (streams) throw new TablewashError('needs_whole_table', `${step} needs the whole table, so it cannot stream.`);

    if (step) tell(`${step} needs the whole table, so the file is read into memory.`);
    const wayOut = step ? `${step} keeps it from streaming: fit a recipe without that step.` : 'Leave out --whole.';
    await inMemory(path, wayOut, async () => {
      const table = await recipe.readCsv(bytesOf(path, 'Reading'), readingOptions(given));
      tellNotices(table.notices);
      await writeTable(given, recipe.apply(table, { keepRows, onProgress: progressBar('Applying') }));
    });
  },
};
