export { BoxChoice } from './box-choice.tsx';
export { DayAvailability } from './day-availability.tsx';
export { SiteSelect } from './site-select.tsx';
