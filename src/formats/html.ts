import { compile } from 'html-to-text';
import { lazily } from '../dice/cache.ts';

const TAG = /<\/?(p|pre|br|b|i|u|em|strong|div|span|ul|ol|li|h\d|a|img|table|script|style)\b[^>]*>/i;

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
  const text = converter()(html).replaceAll('\u00a0', ' ').trim();
  return html.startsWith('<pre>') ? text : text.replaceAll(' \n', '\n');
}

/** A text that would be taken for HTML, written as HTML that reads back as that text. Any other stays as it is. */
export function keptFromHtml(text: string): string {
  if (!looksLikeHtml(text)) return text;
  return `<pre>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')}</pre>`;
}
