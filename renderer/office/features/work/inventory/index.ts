export { BoxChoice } from './box-choice.tsx';
export { BoxNumber } from './box-number.tsx';
export { boxWords } from './box-words.ts';
export { CustomerSelect } from './customer-select.tsx';
export { DayAvailability } from './day-availability.tsx';
export { DaysOnSite } from './days-on-site.tsx';
export { noPlace, PlaceFields } from './place-fields.tsx';
export { SiteSelect } from './site-select.tsx';
export { useStock } from './queries.ts';
