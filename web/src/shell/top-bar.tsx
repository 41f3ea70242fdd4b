import type { VNode } from 'preact';
import { isKeepingFile, keepFile } from '../features/keeping/keeping.ts';
import { askToForgetEverything, openSavedWork, otherWorkspaces } from '../features/keeping/saved-work.tsx';
import { openDownloads } from '../features/leaving/downloads.tsx';
import { exampleOf } from '../features/opening/examples.ts';
import { closeFile, pickFile } from '../features/opening/open.ts';
import { openReading } from '../features/opening/reading.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { openMenu } from '../ui/menu.tsx';
import { counted } from '../ui/words.ts';
import { canRedo, canUndo, redo, undo } from '../workspace/plan.ts';
import { type Source, source } from '../workspace/source.ts';
import logo from './logo.svg';
import { isDark } from './theme.ts';

function openMainMenu(anchor: Element): void {
  const isOpen = source.value !== undefined;
  const switchTheme = () => {
    isDark.value = !isDark.value;
  };
  openMenu(anchor, 'Menu', [
    [
      { label: 'Open a file…', icon: 'upload', run: pickFile },
      isOpen && { label: 'Load a recipe…', icon: 'code', run: pickFile },
      isOpen &&
        otherWorkspaces().length > 0 && {
          label: 'Use the steps of another file…',
          icon: 'history',
          run: openSavedWork,
        },
      isOpen && { label: 'Close the file', icon: 'close', run: closeFile },
    ],
    [{ label: isDark.value ? 'Light colours' : 'Dark colours', icon: 'moon', run: switchTheme }],
    [
      isOpen && {
        label: isKeepingFile.value ? 'Stop keeping the file in this browser' : 'Keep the file in this browser',
        icon: 'lock',
        run: () => keepFile(!isKeepingFile.value),
      },
      { label: 'Forget everything…', icon: 'trash', run: askToForgetEverything },
    ],
  ]);
}

function FileButton({ opened }: { opened: Source }): VNode {
  const { file, table } = opened;
  return (
    <button type="button" class="file-button row" onClick={() => openReading(opened)}>
      <Icon name="file" />
      <strong class="clip">{file.name}</strong>
      {exampleOf(file) && <span class="badge">Synthetic example</span>}
      {table.notices.length > 0 && <span class="badge warning">{counted(table.notices.length, 'note')}</span>}
      <span class="soft small how-read">How it was read</span>
    </button>
  );
}

export function TopBar(): VNode {
  return (
    <header class="top-bar row">
      <img src={logo} width="22" height="22" alt="" />
      <h1>tablewash</h1>
      {source.value && <FileButton opened={source.value} />}
      <span class="grow" />
      {source.value && (
        <>
          <IconButton icon="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
          <IconButton icon="redo" label="Redo" disabled={!canRedo.value} onClick={redo} />
          <Button look="primary" icon="download" onClick={openDownloads}>
            Download
          </Button>
        </>
      )}
      <IconButton
        icon="more"
        label="Menu"
        aria-haspopup="menu"
        onClick={(event) => openMainMenu(event.currentTarget)}
      />
    </header>
  );
}
