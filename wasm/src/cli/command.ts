import { parseArgs } from 'node:util';
import { messageOf } from '../error.ts';

export interface Flag {
  help: string;
  /** What the help calls its value. A flag without one is a switch. */
  value?: string;
  short?: string;
  repeats?: boolean;
}

export type Flags = Record<string, Flag>;

export interface Command {
  usage: string;
  summary: string;
  details: string;
  /** Under the headings of the help. */
  flags: Record<string, Flags>;
  /** The fewest and the most arguments that are not flags. */
  operands: [number, number];
  run(given: Given): Promise<void>;
}

/** A mistake in the command itself, which exits with 2. */
export class UsageError extends Error {}

/** What the user typed after the command's name. */
export class Given {
  readonly operands: string[];
  readonly #values: Record<string, unknown>;

  constructor(args: string[], flags: Flags) {
    const options = Object.entries(flags).map(([name, { value, short, repeats = false }]) => [
      name,
      { type: value ? 'string' : 'boolean', multiple: repeats, ...(short && { short }) },
    ]);
    try {
      const parsed = parseArgs({ args, options: Object.fromEntries(options), allowPositionals: true });
      [this.operands, this.#values] = [parsed.positionals, parsed.values];
    } catch (error) {
      throw new UsageError(messageOf(error).replace(/ To specify a positional.*/s, ''));
    }
  }

  has(name: string): boolean {
    return this.#values[name] !== undefined;
  }

  text(name: string): string | undefined {
    return this.#values[name] as string | undefined;
  }

  list(name: string): string[] {
    return (this.#values[name] as string[] | undefined) ?? [];
  }

  whole(name: string): number | undefined {
    const text = this.text(name);
    if (text !== undefined && !/^\d+$/.test(text))
      throw new UsageError(`--${name} takes a whole number, not "${text}".`);
    return text === undefined ? undefined : Number(text);
  }

  /** True for `--yes`, false for `--no`, and undefined for neither. */
  either(yes: string, no: string): boolean | undefined {
    if (this.has(yes) && this.has(no)) throw new UsageError(`Give --${yes} or --${no}, but not both.`);
    return this.has(yes) || this.has(no) ? this.has(yes) : undefined;
  }
}

/** Rows of cells as lines, with each column as wide as its widest cell. */
export function aligned(rows: string[][], isRightAligned = (_column: number) => false): string[] {
  const widths = (rows[0] ?? []).map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  const pad = (cell: string, column: number) => cell[isRightAligned(column) ? 'padStart' : 'padEnd'](widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

export function helpOf({ usage, summary, details, flags }: Command): string {
  const row = ([name, { help, value, short }]: [string, Flag]) => [
    `  ${short ? `-${short},` : '   '} --${name} ${value ?? ''}`,
    help,
  ];
  const groups = Object.entries(flags).map(([heading, group]) => [
    `${heading}:`,
    ...aligned(Object.entries(group).map(row)),
  ]);
  return [`Usage: tablewash ${usage}`, summary, details, ...groups.map((lines) => lines.join('\n'))].join('\n\n');
}
