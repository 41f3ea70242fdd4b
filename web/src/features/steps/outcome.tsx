import type { VNode } from 'preact';
import { Busy, Message } from '../../ui/message.tsx';
import { Notices } from '../../ui/notices.tsx';
import { draft, shown } from '../../workspace/shown.ts';

/** What the step in the form would do, in words. */
export function Outcome(): VNode {
  const preview = shown.value?.preview;
  if (!preview || preview.draft.form !== draft.value?.form) return <Busy>Working out the preview…</Busy>;
  if (preview.wasStopped) return <Message>The preview was stopped. You can still add the step.</Message>;
  if (preview.error) return <Message tone="danger">{preview.error}</Message>;
  const summary = preview.reports.map((report) => report.summary).join(' ');
  return (
    <div class="outcome stack tight" role="status" aria-busy={preview.draft !== draft.value}>
      <p>
        <span class="badge warning">Preview</span> {summary}
      </p>
      <Notices notices={preview.reports.flatMap(({ notices }) => notices)} />
    </div>
  );
}
