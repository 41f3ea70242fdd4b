// Made-up files with the faults of real ones. Each is the same every time.
import { type Control, TablewashError } from 'tablewash/worker';

interface Dice {
  /** From 0 to 1. */
  any(): number;
  normal(mean: number, deviation: number): number;
  /** Earlier choices are likelier. */
  pick(choices: string[]): string;
  /** Nothing in `share` of the calls. */
  gap(share: number, value: string | number): string | number;
}

export interface Example {
  fileName: string;
  title: string;
  about: string;
  rowCount: number;
  head: string;
  row(index: number, dice: Dice): string;
}

function newDice(): Dice {
  let state = 20_250_101;
  // Park and Miller's generator.
  const any = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  return {
    any,
    normal: (mean, deviation) => mean + deviation * 2 * (any() + any() + any() - 1.5),
    pick: (choices) => choices[Math.floor(any() ** 1.7 * choices.length)],
    gap: (share, value) => (any() < share ? '' : value),
  };
}

const hoursInto2024 = (hours: number): string => new Date(Date.UTC(2024, 0, 1, hours)).toISOString();

function customer(index: number, { any, normal, pick, gap }: Dice): string {
  const plan = pick(['Basic', 'Plus', 'Premium']);
  const calls = Math.floor(any() ** 2 * 8);
  const age = Math.round(normal(44, 9));
  const income = Math.round(normal(22_000 + age * 600, 9000) / 100) * (index % 97 === 20 ? 900 : 100);
  const cells = [
    `C-${1001 + index}`,
    gap(0.03, pick(['Lisbon', 'Madrid', 'São Paulo', 'Porto', 'Lisbon', 'lisbon', 'Sao Paulo', 'MADRID'])),
    index % 61 === 5 ? -999 : gap(0.08, age),
    gap(0.12, income),
    plan,
    `$${normal({ Basic: 19, Plus: 39 }[plan] ?? 69, 4).toFixed(2)}`,
    hoursInto2024(any() * 8700).slice(0, 10),
    calls,
    any() < 0.05 + calls * 0.06 ? 'yes' : 'no',
  ];
  return `${cells.join(',')}\n`.repeat(index % 83 === 10 ? 2 : 1);
}

function measurement(index: number, { any, normal, gap }: Dice): string {
  const warmth = 14 - 6 * Math.cos((index / 24) * 2 * Math.PI) + normal(0, 1.5);
  const dust = normal(18, 4) * (any() < 0.008 ? 9 : 1);
  const measured = [warmth, normal(88 - 2 * warmth, 5), dust].map((value) =>
    gap(0.02, value.toFixed(1).replace('.', ',')),
  );
  const time = hoursInto2024(index).replace(/(\d+)-(\d+)-(\d+)T(\d+:\d+).*/, '$3.$2.$1 $4');
  return `${[time, 'North', ...measured, any() < 0.05 ? -200 : Math.round(normal(60, 12))].join(';')}\n`;
}

function order(index: number, { any, normal, pick, gap }: Dice): string {
  const cells = [
    index + 1,
    hoursInto2024(index / 120).slice(0, 10),
    pick(['North', 'South', 'East', 'West']),
    gap(0.02, pick(['Garden', 'Kitchen', 'Books', 'Toys', 'Sport'])),
    1 + Math.floor(any() ** 3 * 9),
    gap(0.05, Math.exp(normal(3.2, 0.6)).toFixed(2)),
    any() < 0.07,
  ];
  return `${cells.join(',')}\n`;
}

export const examples: Example[] = [
  {
    fileName: 'synthetic-customers.csv',
    title: 'Customers',
    about: 'Gaps, misspelt cities, prices as text and repeated rows.',
    rowCount: 1200,
    head: 'customer,city,age,income,plan,monthly_fee,joined,support_calls,churned\n',
    row: customer,
  },
  {
    fileName: 'synthetic-air-sensor.csv',
    title: 'Air sensor',
    about: 'Title lines, decimal commas, and −200 for “no reading”.',
    rowCount: 4000,
    head: 'Hourly air quality (synthetic)\n\ntime;station;temperature;humidity;dust;ozone\n',
    row: measurement,
  },
  {
    fileName: 'synthetic-orders.csv',
    title: 'A million orders',
    about: 'A large file, to see how the page copes on your machine.',
    rowCount: 1_000_000,
    head: 'order,date,region,category,quantity,price,returned\n',
    row: order,
  },
];

const generated = new WeakMap<File, Example>();

export const exampleOf = (file: File): Example | undefined => generated.get(file);

/** Rows made between two chances for the page to draw. */
const batchRows = 10_000;

export async function generate(example: Example, { signal, onProgress }: Control): Promise<File> {
  const dice = newDice();
  const parts = [new Blob([example.head])];
  for (let start = 0; start < example.rowCount; start += batchRows) {
    const length = Math.min(batchRows, example.rowCount - start);
    parts.push(new Blob([Array.from({ length }, (_, index) => example.row(start + index, dice)).join('')]));
    if (signal?.aborted) throw new TablewashError('cancelled', 'The work was cancelled.');
    onProgress?.(start / example.rowCount);
    await new Promise((resume) => setTimeout(resume));
  }
  const file = new File(parts, example.fileName, { type: 'text/csv' });
  generated.set(file, example);
  return file;
}
