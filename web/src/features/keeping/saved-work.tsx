import type { VNode } from 'preact';
import { Button, IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { closeLayer, openLayer } from '../../ui/layer.tsx';
import { Message } from '../../ui/message.tsx';
import { counted, listed } from '../../ui/words.ts';
import { source } from '../../workspace/source.ts';
import { offerSavedSteps } from '../reusing/saved-steps.ts';
import { isSameFile, type Workspace } from './format.ts';
import { forget, forgetEverything, goOnWith, newerFormatMessage } from './keeping.ts';
import { hasNewerFormat, saved } from './saved.ts';
import './keeping.css';

function Line({ workspace }: { workspace: Workspace }): VNode {
  const { file, entries, isExample, isFileKept } = workspace;
  const [label, act] = source.value
    ? ['Use its steps', () => offerSavedSteps(workspace)]
    : [isExample || isFileKept ? 'Go on' : 'Open it again', () => goOnWith(workspace)];
  return (
    <li class="row" aria-label={file.name}>
      <Icon name="file" />
      <strong class="clip">{file.name}</strong>
      <span class="soft grow clip">
        {entries.length > 0 ? counted(entries.length, 'step') : 'Your choices'}
        {isFileKept && ' and the file'} kept in this browser
      </span>
      <Button small look="tinted" disabled={!!source.value && entries.length === 0} onClick={act}>
        {label}
      </Button>
      <IconButton small icon="trash" label={`Forget ${file.name}`} onClick={() => forget(workspace)} />
    </li>
  );
}

/** All but the open file's. */
export const otherWorkspaces = (): Workspace[] =>
  saved.value.filter(({ file }) => !source.value || !isSameFile(file, source.value.file));

export function SavedWork(): VNode {
  const workspaces = otherWorkspaces();
  return (
    <>
      {hasNewerFormat.value && <Message tone="warning">{newerFormatMessage}</Message>}
      {workspaces.length > 0 && (
        <ul class="saved-work card scrolls" aria-label="Saved work">
          {workspaces.map((workspace) => (
            <Line key={`${workspace.file.size} ${workspace.file.name}`} workspace={workspace} />
          ))}
        </ul>
      )}
    </>
  );
}

export function openSavedWork(): void {
  openLayer(
    <Dialog title="Steps kept in this browser" onClose={closeLayer}>
      <SavedWork />
    </Dialog>,
  );
}

export function askToForgetEverything(): void {
  const names = saved.peek().map(({ file }) => file.name);
  const confirm = () => {
    closeLayer();
    forgetEverything();
  };
  const footer = (
    <>
      <Button onClick={closeLayer}>Cancel</Button>
      <Button look="primary" icon="trash" onClick={confirm}>
        Forget everything
      </Button>
    </>
  );
  openLayer(
    <Dialog title="Forget everything?" onClose={closeLayer} footer={footer}>
      <p>
        This browser will erase all the steps and files that it keeps{names.length > 0 && `, for ${listed(names)}`}.
        That cannot be undone. The files on your disk stay as they are.
      </p>
    </Dialog>,
  );
}
