export { PrintLabelsButton } from './print-labels-button.tsx';
