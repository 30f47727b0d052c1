export const partPath = (part: string) => `/prepare?${new URLSearchParams({ part })}`;

export const encounterPath = (encounter: string) => `/prepare?${new URLSearchParams({ encounter })}`;

export const mapPath = (map: string) => `/prepare?${new URLSearchParams({ part: 'maps', map })}`;
