export const IS_SITE = import.meta.env.MODE === 'site';
