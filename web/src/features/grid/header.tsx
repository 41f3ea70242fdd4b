// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot place a few rows out of millions.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid has the focus, and names its active cell.
import type { VNode } from 'preact';
import type { ColumnProfile } from 'tablewash/worker';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/icon.tsx';
import { abridged } from '../../ui/words.ts';
import { selectedColumn, shown } from '../../workspace/shown.ts';
import { currentTarget } from '../../workspace/target.ts';
import { sortKey } from './browsing.ts';
import { openColumnMenu } from './column-menu.tsx';
import { longestTitle, placed, type Sheet } from './sheet.ts';
import { Summary } from './summary.tsx';

interface HeaderProps {
  sheet: Sheet;
  index: number;
  profile?: ColumnProfile;
  /** Given while it is the grid's active cell. */
  id?: string;
}

export function ColumnHeader({ sheet, index, profile, id }: HeaderProps): VNode {
  const column = sheet.view.columns[index];
  const { name, type, change, oldName } = column;
  const sort = sortKey.value?.column === name ? sortKey.value : undefined;
  const isMadeByPreview = !shown.value?.base.columns.some((other) => other.name === name);
  return (
    <div
      role="columnheader"
      id={id}
      class={classes('column-header', change, id && 'active', name === selectedColumn.value && 'selected')}
      style={placed(sheet, index)}
      aria-colindex={index + 2}
      aria-sort={sort && (sort.descending ? 'descending' : 'ascending')}
    >
      <button
        type="button"
        class="column-title"
        tabIndex={-1}
        title={`${name} (${type})`}
        aria-label={`${name}, ${type}`}
        aria-haspopup="menu"
        disabled={isMadeByPreview || change === 'removed'}
        onClick={(event) => openColumnMenu(event.currentTarget, column, profile)}
      >
        <Icon name={type} size={13} />
        {oldName && <del class="clip">{oldName}</del>}
        <span class="clip name">{abridged(name, longestTitle)}</span>
        {name === currentTarget.value && <Icon name="target" size={13} />}
        {sort && <Icon name={sort.descending ? 'arrowDown' : 'arrowUp'} size={13} />}
        <span class="grow" />
        <Icon name={change === 'added' ? 'plus' : 'down'} size={14} />
      </button>
      {change === 'removed' ? (
        <div class="commonest all-different">Removed</div>
      ) : (
        profile?.type === type && <Summary profile={profile} />
      )}
    </div>
  );
}
