export { truckPath, useTrucks } from './queries.ts';
export { SheetTruck } from './sheet-truck.tsx';
