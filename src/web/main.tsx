import './old-browsers/functions.ts';
import './styles/index.css';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { isOffline } from './api/client.ts';
import { takeKeyFromAddress } from './api/key.ts';
import { applySavedTheme } from './shell/theme.ts';
import { applySingleKeys } from './ui/single-keys.ts';
import { actOncePerPress } from './ui/single-press.ts';

// The server is on this computer or next to it, so whether the browser has the internet says nothing.
const client = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: (count, error) => isOffline(error) && count < 2 },
    mutations: { networkMode: 'always' },
  },
});

takeKeyFromAddress();
addEventListener('hashchange', () => takeKeyFromAddress() && location.reload());
applySavedTheme();
applySingleKeys();
actOncePerPress();

createRoot(document.getElementById('app') ?? document.body).render(
  <StrictMode>
    <QueryClientProvider client={client}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
