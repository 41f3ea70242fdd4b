import type { VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import { Message } from '../../ui/message.tsx';
import { type Shown, shown } from '../../workspace/shown.ts';
import { useTask } from '../../workspace/use-task.ts';
import { clearBrowsing, filtersOn, onlyChangedRows, search, sortOn } from './browsing.ts';
import { Grid } from './grid.tsx';
import { openSheet } from './sheet.ts';
import { Toolbar } from './toolbar.tsx';
import './grid.css';
import './header.css';

export function TablePanel(): VNode {
  const { table, before, preview } = shown.value as Shown;
  const compared = preview && before;
  const options = {
    filters: filtersOn(table.columns).map(({ filter }) => filter),
    sort: sortOn(table.columns),
    search: search.value,
    onlyChanged: compared && onlyChangedRows.value,
  };
  const inputs = [table, compared, JSON.stringify(options)];
  const { value: sheet, error } = useTask(
    (control) => openSheet(table, { ...options, before: compared }, control),
    inputs,
    { label: 'Arranging the rows', urgency: compared ? 'preview' : 'asked' },
  );
  return (
    <div class="table-panel">
      {error && (
        <Message tone="danger">
          {error}{' '}
          <Button small onClick={clearBrowsing}>
            Show all rows
          </Button>
        </Message>
      )}
      {sheet && <Toolbar sheet={sheet} />}
      {sheet && <Grid sheet={sheet} />}
    </div>
  );
}
