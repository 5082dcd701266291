export { RoadSetUp } from './road-set-up.tsx';
