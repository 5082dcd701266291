export { useIsInYard } from './use-is-in-yard.ts';
export { useYardDumpWords } from './use-yard-dump-words.ts';
