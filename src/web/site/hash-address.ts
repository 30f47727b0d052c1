import type { BaseLocationHook } from 'wouter';
import { navigate, useLocationProperty } from 'wouter/use-browser-location';

const address = () => /^#(\/[^?]*)(.*)/.exec(location.hash) ?? [];
const go: typeof navigate = (to, options) => navigate(`#${to}`, options);

/**
 * A file server knows one page, so the screen goes after the `#`. The router's own hook for that leaves a screen's
 * search before the `#`, where it would outlast the screen.
 */
export const HASH_ROUTER = {
  hook: (() => [useLocationProperty(() => address()[1] ?? '/'), go]) satisfies BaseLocationHook,
  searchHook: () => useLocationProperty(() => address()[2] ?? ''),
  hrefs: (path: string) => `#${path}`,
};
