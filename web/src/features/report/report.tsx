import { render } from 'preact';
import base from '../../ui/base.css?inline';
import { saveFile } from '../../ui/save-file.ts';
import tokens from '../../ui/tokens.css?inline';
import { counted } from '../../ui/words.ts';
import { track } from '../../workspace/activity.ts';
import type { Run } from '../../workspace/run.ts';
import { baseName, type Source } from '../../workspace/source.ts';
import totals from '../overview/totals.css?inline';
import chart from '../plots/chart.css?inline';
import figure from '../plots/figure.css?inline';
import { contentsOf } from './contents.ts';
import { Report } from './document.tsx';
import own from './report.css?inline';

/** All of the user's text goes through the DOM, which escapes it. The report may load nothing and run nothing. */
function pageOf(title: Element, body: Element): string {
  const policy = Object.assign(document.createElement('meta'), {
    httpEquiv: 'Content-Security-Policy',
    content: "default-src 'none'; style-src 'unsafe-inline'",
  });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
${policy.outerHTML}
<meta name="viewport" content="width=device-width, initial-scale=1">
${title.outerHTML}
<style>${[tokens, base, totals, chart, figure, own].join('\n')}</style>
${body.outerHTML}
</html>
`;
}

function remarksOn({ fits, result, stages }: Run): string[] {
  const failed = stages.filter(({ error }) => error).length;
  return [
    result.table.target !== undefined && `The target is ${result.table.target}.`,
    fits.test &&
      `It describes the training rows, without the ${counted(fits.test.rowCount, 'row')} set aside for testing.`,
    failed > 0 && `It leaves out ${counted(failed, 'step')} that failed.`,
  ].filter((remark) => typeof remark === 'string');
}

/** Downloads one HTML file that tells what was done, with its plots. */
export async function saveReport(opened: Source, finished: Run): Promise<void> {
  const contents = await track('Writing the report', (control) =>
    contentsOf(finished.fits.start.table, finished.result, control),
  );
  const [title, body] = [document.createElement('title'), document.createElement('body')];
  title.textContent = `${opened.file.name}: cleaning report`;
  render(<Report fileName={opened.file.name} remarks={remarksOn(finished)} {...contents} />, body);
  saveFile(`${baseName.peek()}-report.html`, new Blob([pageOf(title, body)], { type: 'text/html' }));
}
