export { rateOfValues, rateUnits, rateValues, rateWords } from './rate-words.ts';
