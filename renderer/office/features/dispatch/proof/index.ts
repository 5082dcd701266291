export { useSignatureTerms } from './use-signature-terms.ts';
