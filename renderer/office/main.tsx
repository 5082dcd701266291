import '@fontsource-variable/inter/index.css';
import '@mantine/core/styles.layer.css';
import '@mantine/notifications/styles.layer.css';
import '#common/tokens.css';
import './shell/global.css';
import './shell/zod-without-eval.ts';
import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import i18next from 'i18next';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router/dom';
import { en } from '#shared/locales/en/index.ts';
import { es } from '#shared/locales/es/index.ts';
import { startI18n } from '#common/start-i18n.ts';
import { FeaturesContext, type OfficeFeature } from './lib/feature.ts';
import { queryClient } from './lib/query-client.ts';
import { createRouter } from './shell/router.tsx';
import { cssVariables, theme } from './shell/theme.ts';

i18next.on('languageChanged', () => {
  document.title = i18next.t('common.systemTitle');
});
startI18n({ en, es });

const features = Object.values(
  import.meta.glob<OfficeFeature>('./features/*/*/feature.{ts,tsx}', { eager: true, import: 'default' }),
);

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} forceColorScheme="light">
      <QueryClientProvider client={queryClient}>
        <FeaturesContext value={features}>
          {/* Without transitions, an input whose value lives in the address keeps up with the typing. */}
          <RouterProvider router={createRouter(features)} useTransitions={false} />
        </FeaturesContext>
        <Notifications limit={1} containerWidth={420} position="bottom-left" transitionDuration={120} />
      </QueryClientProvider>
    </MantineProvider>
  </StrictMode>,
);
