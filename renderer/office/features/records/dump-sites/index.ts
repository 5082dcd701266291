export { MaterialRefused } from './material-refused.tsx';
export { rateOfValues, rateUnits, rateValues, rateWords } from './rate-words.ts';
