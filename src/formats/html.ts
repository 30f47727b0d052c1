import { compile } from 'html-to-text';
import { lazily } from '../dice/cache.ts';

const TAG = /<\/?(p|br|b|i|u|em|strong|div|span|ul|ol|li|h\d|a|img|table|script|style)\b[^>]*>/i;

export const looksLikeHtml = (text: string) => TAG.test(text);

const converter = lazily(() =>
  compile({
    wordwrap: false,
    limits: { maxDepth: 100 },
    selectors: [
      { selector: 'a', options: { ignoreHref: true } },
      // The library's own table layout takes minutes over a large colspan.
      { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
      ...['td', 'th'].map((selector) => ({
        selector,
        format: 'inlineSurround',
        options: { prefix: '| ', suffix: ' ' },
      })),
      ...['img', 'script', 'style'].map((selector) => ({ selector, format: 'skip' })),
      ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
    ],
  }),
);

/** What a reader of some HTML would see. */
export function htmlAsText(html: string): string {
  return converter()(html).replaceAll('\u00a0', ' ').replaceAll(' \n', '\n').trim();
}
