// Reports and progress, which go to standard error so that standard output holds only data.
import type { StepReport } from '../recipe.ts';
import type { Notice } from '../table.ts';

const barWidth = 30;
/** Milliseconds between drawings of the bar. */
const drawInterval = 100;
const clearLine = '\r\x1b[K';

let isQuiet = false;
let mayDrawBars = process.stderr.isTTY;
let isBarShown = false;

export function beQuiet(): void {
  isQuiet = true;
}

/** Once data goes to the terminal, a bar would be drawn over it. */
export function stopBars(): void {
  hideBar();
  mayDrawBars = false;
}

/** A terminal would obey the control characters in a file's text. */
export const printable = (text: string): string =>
  text.replace(/\p{Cc}/gu, (control) => (control === '\n' ? control : '\uFFFD'));

const barOf = (share: number) =>
  `${'█'.repeat(Math.round(share * barWidth)).padEnd(barWidth, '░')} ${Math.floor(share * 100)}%`;

export function hideBar(): void {
  if (isBarShown) process.stderr.write(clearLine);
  isBarShown = false;
}

/** Says something that the user should see even under `--quiet`. */
export function warn(line: string): void {
  hideBar();
  process.stderr.write(`${printable(line)}\n`);
}

export function tell(line: string): void {
  if (!isQuiet) warn(line);
}

export function tellNotices(notices: readonly Notice[], indent = ''): void {
  for (const { message } of notices) warn(`${indent}Note: ${message}`);
}

export function tellReport(report: StepReport[]): void {
  report.forEach(({ step, summary, notices }, index) => {
    tell(`${index + 1}. ${step}: ${summary}`);
    tellNotices(notices, '   ');
  });
}

/** Draws a bar on a terminal, once the work has lasted long enough to need one. Without a share, it counts the bytes. */
export function progressBar(label: string): (share: number | undefined, bytes?: number) => void {
  let drawnAt = performance.now();
  return (share, bytes = 0) => {
    if (isQuiet || !mayDrawBars || performance.now() - drawnAt < drawInterval) return;
    drawnAt = performance.now();
    isBarShown = true;
    process.stderr.write(
      `${clearLine}${label} ${share === undefined ? `${Math.round(bytes / 1e6)} MB` : barOf(share)}`,
    );
  };
}
