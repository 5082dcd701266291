import { Suspense } from 'react';
import { useFeatures } from '#office/lib/feature.ts';
import type { SlotProps, Widget } from '../../lib/feature.ts';
import { useCan } from '../../lib/session.ts';
import { ErrorBoundary } from './error-boundary.tsx';

/** Shows what the features have for this place, in order and with no wrapper, to those allowed. */
export function Slot<Name extends keyof SlotProps>(props: { name: Name } & SlotProps[Name]) {
  const widgets = useFeatures()
    .flatMap((feature): Widget<SlotProps[Name]>[] => feature.widgets?.[props.name] ?? [])
    .toSorted((first, second) => (first.order ?? 0) - (second.order ?? 0));

  return widgets.map((widget, position) => <SlotItem<SlotProps[Name]> key={position} widget={widget} props={props} />);
}

function SlotItem<Props extends object>({ widget, props }: { widget: Widget<Props>; props: Props }) {
  const can = useCan();
  if (widget.permission && !can(widget.permission)) return null;
  return (
    <ErrorBoundary>
      <Suspense>
        <widget.component {...props} />
      </Suspense>
    </ErrorBoundary>
  );
}
