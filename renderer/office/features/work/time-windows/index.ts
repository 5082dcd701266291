export { TimeWindowInput } from './time-window-input.tsx';
