export { LazyRoutesMap as RoutesMap } from './lazy-routes-map.tsx';
export { placeTargetOf } from './place-target.ts';
export { RouteSteps } from './route-steps.tsx';
export { needsPlace, unplacedOf } from './stops.ts';
export { useDayRoutes } from './use-day-routes.ts';
export { useRouteWords } from './use-route-words.ts';
