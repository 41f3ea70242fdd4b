import type { ComponentChildren, VNode } from 'preact';
import type { ColumnProfile } from 'tablewash/worker';
import { classes } from '../../ui/classes.ts';
import { counted, formatCount, formatNumber, formatShare } from '../../ui/words.ts';
import { type Bar, formatValue, histogramBars, histogramOf, missingBar, valueBars } from './bars.ts';
import { isFilteredBy, toggleFilter } from './browsing.ts';

/** Out of the tab order: the column's menu has the same filters. */
function BarButton({ bar, look, children }: { bar: Bar; look: string; children: ComponentChildren }): VNode {
  const title = `${bar.label}: ${counted(bar.count, 'row')}`;
  return (
    <button
      type="button"
      class={look}
      tabIndex={-1}
      title={title}
      aria-label={title}
      aria-pressed={isFilteredBy(bar)}
      onClick={() => toggleFilter(bar)}
    >
      {children}
    </button>
  );
}

function Bins({ bars }: { bars: Bar[] }): VNode {
  const highest = Math.max(...bars.map(({ count }) => count));
  return (
    <div class="bins">
      {bars.map((bar, index) => (
        <BarButton key={index} bar={bar} look={classes('bin', bar.isTail && 'tail')}>
          {bar.count > 0 && <span style={{ height: `${(100 * bar.count) / highest}%` }} />}
        </BarButton>
      ))}
    </div>
  );
}

function Commonest({ profile }: { profile: ColumnProfile }): VNode {
  const { count, missing, distinct } = profile;
  if (distinct === count && count > 3) return <div class="commonest all-different">All different</div>;
  return (
    <div class="commonest">
      {valueBars(profile)
        .slice(0, 3)
        .map((bar) => (
          <BarButton key={bar.label} bar={bar} look="value-bar">
            <span class="fill" style={{ width: `${(100 * bar.count) / (count + missing)}%` }} />
            <span class="clip grow">
              {typeof bar.filter.values?.[0] === 'number' ? formatNumber(bar.filter.values[0]) : bar.label}
            </span>
            <span>{formatShare(bar.count / (count + missing))}</span>
          </BarButton>
        ))}
    </div>
  );
}

function extentOf(profile: ColumnProfile): string {
  const { min, max, distinct } = profile;
  if (!histogramOf(profile) || min == null || max == null) return `${formatCount(distinct)} distinct`;
  return `${formatValue(profile, min)} – ${formatValue(profile, max)}`;
}

export function Summary({ profile }: { profile: ColumnProfile }): VNode {
  const histogram = histogramOf(profile);
  const { missing, count } = profile;
  return (
    <>
      {histogram ? <Bins bars={histogramBars(profile, histogram)} /> : <Commonest profile={profile} />}
      <div class="summary-foot">
        <span class="clip grow" title={extentOf(profile)}>
          {extentOf(profile)}
        </span>
        {missing > 0 && (
          <BarButton bar={missingBar(profile)} look="missing-share">
            {formatShare(missing / (count + missing))} missing
          </BarButton>
        )}
      </div>
    </>
  );
}
