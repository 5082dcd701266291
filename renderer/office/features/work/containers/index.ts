export { SurprisesOf } from './surprises-of.tsx';
