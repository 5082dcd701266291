import { t } from 'i18next';
import { Component, type ReactNode } from 'react';
import { RescueButton } from './rescue-button.tsx';

/** A fault while drawing would leave a blank screen, and no way to get the unsent work off the phone. */
export class FaultBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <main className="page">
        <p className="notice" role="alert" data-tone="danger">
          {t('driver.sync.appFailed')}
        </p>
        <a className="button primary" href="/mobile">
          {t('driver.reopen')}
        </a>
        <RescueButton />
      </main>
    );
  }
}
