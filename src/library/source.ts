import type { CampaignData } from '../campaign/store.ts';
import { campaignFrom } from '../formats/json-backup.ts';

/** Hands `use` some data, or the data in a YAML or JSON text. */
export async function withSource<T>(source: string | object, use: (data: unknown) => Promise<T>): Promise<T> {
  return typeof source === 'string' ? (await import('../formats/yaml.ts')).withYaml(source, use) : use(source);
}

export function startFrom(source: string | object): Promise<CampaignData> {
  return withSource(source, (data) => campaignFrom(data));
}
