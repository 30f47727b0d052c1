import { readUniversalVtt, type UniversalVttMap } from '../../../formats/universal-vtt.ts';
import { api } from '../../api/index.ts';

const MB = 1024 * 1024;
const LARGEST_PICTURE_MB = 64;
/** Base64 takes four bytes for three. */
const LARGEST_MAP_MB = 88;

function checkSize(file: File, megabytes: number): void {
  if (file.size > megabytes * MB) throw new Error(`${file.name} is too large: the most is ${megabytes} MB.`);
}

export async function readMapFile(file: File): Promise<UniversalVttMap> {
  checkSize(file, LARGEST_MAP_MB);
  const json: unknown = await new Response(file).json().catch(() => {
    throw new Error(`${file.name} is not a Universal VTT map: it is not JSON, or it is cut short.`);
  });
  return readUniversalVtt(json);
}

/** Its height over its width. */
export async function shapeOfPicture(file: File): Promise<number> {
  checkSize(file, LARGEST_PICTURE_MB);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can show.`);
  });
  const shape = bitmap.height / bitmap.width;
  bitmap.close();
  return shape;
}

export async function storePicture(campaign: string, body: Blob): Promise<string> {
  return (await api('POST /api/campaigns/:id/pictures', { params: { id: campaign }, body })).hash;
}
