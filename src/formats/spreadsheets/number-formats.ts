import { format } from 'numfmt';

/** The formats that a workbook names by number alone, where they change what a number means. */
export const BUILT_IN_FORMATS: Readonly<Record<string, string>> = {
  9: '0%',
  10: '0.00%',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  ...Object.fromEntries([18, 19, 20, 21, 45, 46, 47].map((id) => [id, 'h:mm:ss'])),
  22: 'yyyy-mm-dd h:mm',
};

/** A number as its cell shows it: `12 yds`, `1/2`, `24:00:00`. Rounding and thousands marks are left out. */
export function shownNumber(value: number, pattern = 'General'): string {
  const exact = String(Number(value.toPrecision(15)));
  const codes = pattern.replace(/"[^"]*"|\\.|[_*].|\[(?![hms]+\])[^\]]*\]|general|AM\/PM/gi, '');
  const isClock = /[hs]/i.test(codes) && codes.includes(':') && !/[dy]/i.test(codes);
  const saysMore = /[dmyhs%]|\?\//i.test(codes) || /"[^"]*\p{L}[^"]*"|\\\p{L}|'/u.test(pattern);
  if (!saysMore || pattern.length > 200) return exact;
  // A span of a day or more keeps its hours, whatever the format hides.
  return format(isClock ? '[h]:mm:ss' : pattern, value, { throws: false, invalid: exact }).replace(/\s+/g, ' ');
}
