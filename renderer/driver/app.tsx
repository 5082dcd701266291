import { useEffect, type MouseEvent } from 'react';
import { isOpen } from '#shared/values/job-kinds.ts';
import { ChargesScreen } from './charges/charges-screen.tsx';
import { ExtrasScreen } from './charges/extras-screen.tsx';
import { ReportScreen } from './inspection/report-screen.tsx';
import { ReviewScreen } from './inspection/review-screen.tsx';
import { TruckScreen } from './inspection/truck-screen.tsx';
import type { Stop } from './outbox/stops.ts';
import { MoveScreen } from './pairing/move-screen.tsx';
import { QuestionDialog } from './parts/question-dialog.tsx';
import { Toast } from './parts/toast.tsx';
import { SigningDialog } from './proof/signing-dialog.tsx';
import { ConnectScreen } from './screens/connect-screen.tsx';
import { DayScreen } from './screens/day-screen.tsx';
import { DryRunScreen } from './screens/dry-run-screen.tsx';
import { PhoneCheckScreen } from './screens/phone-check-screen.tsx';
import { PhotosScreen } from './screens/photos-screen.tsx';
import { SignInScreen } from './screens/sign-in-screen.tsx';
import { SignOutScreen } from './screens/sign-out-screen.tsx';
import { SyncScreen } from './screens/sync-screen.tsx';
import { TicketScreen } from './screens/ticket-screen.tsx';
import { YardDumpScreen } from './screens/yard-dump-screen.tsx';
import { pairing } from './state/pairing.ts';
import { phone } from './state/phone.ts';
import { closeScreen, route } from './state/route.ts';
import { Workflow } from './workflow/workflow.tsx';
import { CountScreen } from './yard-count/count-screen.tsx';
import { CountedScreen } from './yard-count/counted-screen.tsx';

function sheetFor(screen: string, stop: Stop | undefined, isSignedIn: boolean, moveTo: string | undefined) {
  if (screen === 'connect') return <ConnectScreen />;
  if (screen === 'phone') return <PhoneCheckScreen />;
  if (screen === 'move' && moveTo) return <MoveScreen origin={moveTo} />;
  if (screen === 'sync' && isSignedIn) return <SyncScreen />;
  if (screen === 'inspection' && isSignedIn) return <ReportScreen key={stop?.uuid} jobUuid={stop?.uuid} />;
  if (screen === 'truck' && isSignedIn) return <TruckScreen />;
  if (screen === 'review' && isSignedIn) return <ReviewScreen />;
  if (screen === 'sign-out' && isSignedIn) return <SignOutScreen />;
  if (screen === 'count' && isSignedIn) return <CountScreen />;
  if (screen === 'counted' && isSignedIn) return <CountedScreen />;
  if (!stop) return null;
  if (screen === 'photos') return <PhotosScreen stop={stop} />;
  if (screen === 'ticket') return <TicketScreen stop={stop} />;
  if (screen === 'extras') return <ExtrasScreen key={stop.uuid} stop={stop} onDone={closeScreen} />;
  if (screen === 'charges') return <ChargesScreen stop={stop} />;
  if (screen === 'work' && isOpen(stop)) return <Workflow key={stop.uuid} stop={stop} />;
  if (screen === 'dry-run' && isOpen(stop)) return <DryRunScreen stop={stop} />;
  return null;
}

/** The second half of a gloved double tap would press whatever the first half put under the finger. */
function ignoreRepeatedTap(event: MouseEvent) {
  if (event.detail > 1) event.stopPropagation();
}

export function App() {
  const { driver, stops, yardLoads, isLoaded } = phone.useState();
  const { screen, jobUuid } = route.useState();
  const { status } = pairing.useState();
  const stop = stops.find(({ uuid }) => uuid === jobUuid);
  const load = screen === 'yard-dump' && yardLoads.find(({ uuid }) => uuid === jobUuid);
  const sheet = load ? (
    <YardDumpScreen key={load.uuid} load={load} />
  ) : (
    sheetFor(screen, stop, driver !== null, status?.publicOrigin)
  );

  // The address may name a job that has been finished, or that belongs to the driver before.
  const isAddressStale = isLoaded && screen !== '' && sheet === null;
  useEffect(() => {
    if (isAddressStale) closeScreen();
  }, [isAddressStale]);

  return (
    <div onClickCapture={ignoreRepeatedTap}>
      <div inert={sheet !== null}>{driver ? <DayScreen driver={driver} /> : <SignInScreen />}</div>
      {sheet}
      <Toast />
      <QuestionDialog />
      <SigningDialog />
    </div>
  );
}
