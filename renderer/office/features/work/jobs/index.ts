export { NewJobButton } from './booking/new-job-button.tsx';
export { NewJobDialog } from './booking/new-job-dialog.tsx';
export { ChangeList } from './change-list.tsx';
export { paymentOf, workOf } from './job-words.ts';
export { DayCards } from './list/day-cards.tsx';
export { DayFilter, DriverFilter, RefreshButton, SortFilter, StatusFilter } from './list/job-filters.tsx';
export { useJobColumns } from './list/use-job-columns.tsx';
export { WhoAsked } from './who-asked.tsx';
export { useDrivers } from './queries.ts';
