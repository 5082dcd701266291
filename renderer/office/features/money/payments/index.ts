export { methodOptions, methodWords } from './payment-words.ts';
