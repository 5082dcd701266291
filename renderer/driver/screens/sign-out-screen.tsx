import { useTranslation } from 'react-i18next';
import { Sheet } from '../parts/sheet.tsx';
import { phone } from '../state/phone.ts';
import { closeScreen } from '../state/route.ts';
import { signOut } from '../state/session.ts';

/** Opened only when signing out has a cost: work still unsent, which may go meanwhile, or no server to sign in with again. */
export function SignOutScreen() {
  const { t } = useTranslation();
  const { unsent, syncProblem } = phone.useState();

  function confirm() {
    closeScreen();
    void signOut();
  }

  const footer = (
    <>
      <button type="button" className="button" onClick={confirm}>
        {t('driver.signOut.anyway')}
      </button>
      <button type="button" className="button primary" onClick={closeScreen}>
        {t('driver.signOut.stay')}
      </button>
    </>
  );
  return (
    <Sheet title={t('driver.signOut.title')} footer={footer}>
      {unsent.length > 0 && (
        <p className="notice" data-tone="warning">
          {t('driver.signOut.unsent', { count: unsent.length })}
        </p>
      )}
      {unsent.length === 0 && (
        <p className="notice" data-tone="success">
          {t('driver.sync.allSent')}
        </p>
      )}
      {syncProblem && <p>{t('driver.signOut.outOfReach')}</p>}
    </Sheet>
  );
}
