import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { startI18n } from '#common/start-i18n.ts';
import '#common/tokens.css';
import { App } from './app.tsx';
import { applyTheme } from './device/theme.ts';
import { FaultBoundary } from './parts/fault-boundary.tsx';
import { followAlerts } from './state/alerts.ts';
import { keepAppOffline } from './state/keep-offline.ts';
import { followNews } from './state/news.ts';
import { watchPairing } from './state/pairing.ts';
import { startSyncing } from './state/syncing.ts';
import './styles/base.css';
import './styles/controls.css';
import './styles/boxes.css';
import './styles/charges.css';
import './styles/day.css';
import './styles/inspection.css';
import './styles/pairing.css';
import './styles/sheet.css';
import { texts } from './texts.ts';

startI18n(texts);
applyTheme();
keepAppOffline();
watchPairing();
followAlerts();
startSyncing();
followNews();

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>
    <FaultBoundary>
      <App />
    </FaultBoundary>
  </StrictMode>,
);
