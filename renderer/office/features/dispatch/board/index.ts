export { useBoardDesk, useShownBoard } from './board-desk.tsx';
export { driverColour } from './driver-colour.ts';
export { materialWords } from './stop-words.ts';
export { isYardDump, keyOfTask, openTasksOf, tasksOf, type Task } from './tasks.ts';
