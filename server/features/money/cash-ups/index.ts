import { cashMoves, cashUpLines, cashUps } from '#server/db/schema/cash-ups.ts';
import type { Feature } from '#server/feature.ts';
import { cashUpRoutes } from './routes.ts';

export { cashUpWith, followCorrections, followCountedPayment, holdAtDesk } from './follow-money.ts';
export { postMove, settleDeposit, takeBackMoves } from './moves.ts';
export { paymentsOfPiece } from './pieces.ts';
export { countedCentsOf, showCashUp, showCheck } from './show-cash-ups.ts';
export { areCashUpsInUse, cashUpStart, goesByCashUp } from './start.ts';
export { saveCashUp, startCashUps } from './save-cash-up.ts';
export { cashWithDrivers, markFirstOpen, waitingCollections } from './with-drivers.ts';

export const cashUpsFeature = {
  routes: cashUpRoutes,
  tables: [cashUps, cashUpLines, cashMoves].map((table) => ({ table, isArchived: true })),
} satisfies Feature;
