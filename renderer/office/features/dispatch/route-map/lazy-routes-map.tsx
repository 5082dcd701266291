import { lazy, Suspense, type ComponentProps } from 'react';
import { Loading } from '#office/components/lists/query-state.tsx';

const RoutesMap = lazy(() => import('./routes-map.tsx'));

/** Leaflet is loaded when a map is first shown. */
export function LazyRoutesMap(props: ComponentProps<typeof RoutesMap>) {
  return (
    <Suspense fallback={<Loading />}>
      <RoutesMap {...props} />
    </Suspense>
  );
}
