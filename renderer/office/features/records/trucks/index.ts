export { truckPath, useTruckDay, useTrucks } from './queries.ts';
export { SheetTruck } from './sheet-truck.tsx';
