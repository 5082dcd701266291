export { centsOf, methodOptions, methodWords } from './payment-words.ts';
