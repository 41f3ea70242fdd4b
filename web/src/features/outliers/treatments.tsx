import type { VNode } from 'preact';
import type { Control } from 'tablewash/worker';
import { Button } from '../../ui/button.tsx';
import type { Case } from './case.ts';
import type { Treatment } from './decisions.ts';
import { decide, mayDecide } from './turns.ts';

const treatments: [Treatment, label: string, help: string][] = [
  ['keep', 'Keep', 'Leave the values as they are'],
  ['drop', 'Drop', 'Remove from the table'],
  ['cap', 'Cap', 'Move each stray number to the edge of its usual range'],
  ['impute', 'Impute', 'Put the column’s median in the place of each stray number'],
];

interface TreatmentsProps {
  opened: Case;
  forOne?: boolean;
  canMend?: boolean;
  treat(treatment: Treatment, control: Control): Promise<void>;
}

export function Treatments({ opened, forOne, canMend = true, treat }: TreatmentsProps): VNode {
  return (
    <div class="row tight wrap">
      {treatments.map(([treatment, label, help]) => (
        <Button
          key={treatment}
          small={forOne}
          look={forOne ? 'quiet' : undefined}
          title={help}
          disabled={!mayDecide(opened) || (!canMend && (treatment === 'cap' || treatment === 'impute'))}
          onClick={() => decide((control) => treat(treatment, control))}
        >
          {forOne ? label : `${label} all`}
        </Button>
      ))}
    </div>
  );
}
