// The review of spellings: each proposed group can be accepted, renamed, or have a spelling taken out.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type SpellingGroup, spellingGroups } from 'tablewash/worker';
import { Button } from '../../ui/button.tsx';
import { Check } from '../../ui/fields.tsx';
import { Busy } from '../../ui/message.tsx';
import { counted, formatCount } from '../../ui/words.ts';
import { useTask } from '../../workspace/use-task.ts';
import type { ControlProps } from './control.ts';
import { useCommonest } from './rows-editor.tsx';

interface Group {
  label: string;
  isAccepted: boolean;
  members: { value: string; count?: number; isIn: boolean }[];
}

const pageSize = 30;

const groupsIn = (given: unknown): Group[] =>
  Object.entries((given ?? {}) as Record<string, unknown[]>).map(([label, values]) => ({
    label,
    isAccepted: true,
    members: values.map((value) => ({ value: String(value), isIn: true })),
  }));

/** The groups of the step, with counts where they are known, and then the proposals that it lacks. */
function withProposals(groups: Group[], proposals: SpellingGroup[]): Group[] {
  const taken = new Set(groups.flatMap(({ members }) => members.map(({ value }) => value)));
  const counts = new Map(
    proposals.flatMap((group) => group.spellings.map(({ text, count }) => [text, count] as const)),
  );
  const fresh = proposals.filter((group) => !group.spellings.some(({ text }) => taken.has(text)));
  // A group's own label is one of its spellings, and must follow when the group is renamed.
  const membersOf = ({ label, members }: Group) =>
    counts.has(label) && !taken.has(label) ? [{ value: label, isIn: true }, ...members] : members;
  return [
    ...groups.map((group) => ({
      ...group,
      members: membersOf(group).map((member) => ({ ...member, count: counts.get(member.value) })),
    })),
    ...fresh.map(({ label, sure, spellings }) => ({
      label,
      isAccepted: sure && groups.length === 0,
      members: spellings.map(({ text, count }) => ({ value: text, count, isIn: true })),
    })),
  ];
}

function optionOf(groups: Group[]): Record<string, string[]> | undefined {
  const merged = new Map<string, string[]>();
  for (const { label, isAccepted, members } of groups) {
    const values = members.filter(({ value, isIn }) => isIn && value !== label).map(({ value }) => value);
    if (isAccepted && label && values.length > 0) merged.set(label, [...(merged.get(label) ?? []), ...values]);
  }
  return merged.size > 0 ? Object.fromEntries(merged) : undefined;
}

function GroupCard({ group, onChange }: { group: Group; onChange(group: Group): void }): VNode {
  const { label, isAccepted, members } = group;
  const add = ({ currentTarget: box }: { currentTarget: HTMLInputElement }) => {
    if (box.value && !members.some(({ value }) => value === box.value))
      onChange({ ...group, members: [...members, { value: box.value, isIn: true }] });
    box.value = '';
  };
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    add(event);
  };
  return (
    <li class="spelling-group card stack">
      <div class="row">
        <Check
          label="Merge into"
          checked={isAccepted}
          onChange={(checked) => onChange({ ...group, isAccepted: checked })}
        />
        <input
          class="input grow"
          aria-label="The spelling to keep"
          value={label}
          onInput={(event) => onChange({ ...group, label: event.currentTarget.value })}
        />
      </div>
      {members.map((member, index) => (
        <label key={member.value} class="spelling row">
          <input
            type="checkbox"
            disabled={!isAccepted}
            checked={member.isIn}
            onChange={(event) =>
              onChange({ ...group, members: members.with(index, { ...member, isIn: event.currentTarget.checked }) })
            }
          />
          <span class="clip grow">“{member.value}”</span>
          {member.count && <span class="soft small">{formatCount(member.count)}</span>}
        </label>
      ))}
      {isAccepted && (
        <input
          class="spelling-more"
          list="spellings-seen"
          aria-label="Add a spelling"
          placeholder="Add a spelling…"
          onChange={add}
          onKeyDown={onKeyDown}
        />
      )}
    </li>
  );
}

export function SpellingsReview(props: ControlProps): VNode {
  const { table, columns, value, onChange } = props;
  const [groups, setGroups] = useState(() => groupsIn(value));
  const [limit, setLimit] = useState(pageSize);
  const commonest = useCommonest(props);
  const { value: proposals, busy } = useTask(
    (control) => (columns.length === 1 ? spellingGroups(table, columns[0], control) : undefined),
    [table, JSON.stringify(columns)],
  );
  const change = (next: Group[]) => {
    setGroups(next);
    onChange(optionOf(next));
  };
  useEffect(() => {
    if (proposals)
      change(
        withProposals(
          groups.filter(({ isAccepted }) => isAccepted),
          proposals,
        ),
      );
  }, [proposals]);

  if (busy) return <Busy>Comparing the spellings…</Busy>;
  return (
    <>
      {groups.length === 0 && (
        <p class="soft">
          {proposals ? 'No two labels look alike.' : 'Choose one column to see its similar spellings.'}
        </p>
      )}
      <ul class="stack tight">
        {groups.slice(0, limit).map((group, index) => (
          <GroupCard key={index} group={group} onChange={(changed) => change(groups.with(index, changed))} />
        ))}
      </ul>
      <datalist id="spellings-seen">
        {commonest.map((text) => (
          <option key={text} value={text} />
        ))}
      </datalist>
      <div class="row">
        <Button
          small
          look="quiet"
          icon="plus"
          onClick={() => change([{ label: '', isAccepted: true, members: [] }, ...groups])}
        >
          New group
        </Button>
        {groups.length > limit && (
          <Button small onClick={() => setLimit(limit + pageSize)}>
            {counted(groups.length - limit, 'more group')}
          </Button>
        )}
      </div>
    </>
  );
}
