import type { VNode } from 'preact';
import type { Step } from 'tablewash/worker';
import { Button } from '../../ui/button.tsx';
import { saveFile } from '../../ui/save-file.ts';
import { showError, toast } from '../../workspace/activity.ts';
import { type Run, stepsThatRan } from '../../workspace/run.ts';
import { baseName, type Source } from '../../workspace/source.ts';
import { whatItHolds } from './holds.ts';
import { Offer } from './offer.tsx';
import { snippetOf } from './snippet.ts';
import { writeOptions } from './table-section.tsx';

const nameFirst = (step: Step): Step => Object.assign({ step: step.step }, step);

const saveJson = (ending: string, text: string): void =>
  saveFile(`${baseName.value}-${ending}.json`, new Blob([text, '\n'], { type: 'application/json' }));

export function RecipeOffers({ finished, opened }: { finished: Run; opened: Source }): VNode {
  const { recipe } = finished.result;
  const steps = stepsThatRan(finished.stages).map(nameFirst);
  const settings = { target: recipe.target, seed: recipe.seed };
  const fitted = whatItHolds(steps, true);
  const snippet = snippetOf({
    fileName: opened.file.name,
    baseName: baseName.value,
    reading: opened.options,
    splitting: finished.fits.splitting,
    steps,
    settings,
    writing: writeOptions(),
  });

  const saveSteps = () => saveJson('steps', JSON.stringify({ ...settings, steps: recipe.steps }, null, 2));
  const saveFitted = () => recipe.toJSON().then((saved) => saveJson('fitted', JSON.stringify(saved)), showError);
  const copy = () =>
    navigator.clipboard.writeText(snippet).then(() => {
      toast.value = { text: 'Copied the script.' };
    }, showError);

  return (
    <>
      <Offer title="Steps" about={`To do the same job afresh on another file. ${whatItHolds(steps, false).text}`}>
        <Button icon="download" aria-label="Save the steps" onClick={saveSteps}>
          Save
        </Button>
      </Offer>
      <Offer
        title="Fitted recipe"
        about={
          <>
            The steps and what they learned, to treat new rows exactly like these.{' '}
            <span class={fitted.hasRows ? 'holds-rows' : undefined}>{fitted.text}</span>
          </>
        }
      >
        <Button icon="download" aria-label="Save the fitted recipe" onClick={saveFitted}>
          Save
        </Button>
      </Offer>
      <Offer title="JavaScript" about="A script for Node that makes the same file, with the tablewash package.">
        <Button icon="copy" aria-label="Copy the script" onClick={copy}>
          Copy
        </Button>
      </Offer>
      <li>
        <details>
          <summary class="small">Show the script</summary>
          <textarea class="input mono snippet" aria-label="Script" readOnly rows={9} value={snippet} />
        </details>
      </li>
    </>
  );
}
