import type { VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import { showError } from '../../workspace/activity.ts';
import type { Run } from '../../workspace/run.ts';
import type { Source } from '../../workspace/source.ts';
import { Offer } from '../leaving/offer.tsx';

export function ReportOffer({ finished, opened }: { finished: Run; opened: Source }): VNode {
  const save = () => import('./report.tsx').then(({ saveReport }) => saveReport(opened, finished)).catch(showError);
  return (
    <Offer
      title="Report"
      about="What was done, with its plots, as one HTML file. It holds column names, labels and single values from your data."
    >
      <Button icon="download" aria-label="Save the report" onClick={save}>
        Save
      </Button>
    </Offer>
  );
}
