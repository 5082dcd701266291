export { CountingFrom, FirstUse } from './first-day.tsx';
export { UndoButton } from './undo-button.tsx';
