import * as z from 'zod';
import { InputError } from '../../dice/index.ts';
import { EXPORTS, exportOf } from '../../formats/export/index.ts';
import { ChoiceNeeded } from '../../formats/import/faults.ts';
import { LARGEST_IMPORT } from '../../formats/import/limits.ts';
import { commitImport, previewOf } from '../../formats/import/preview.ts';
import { readImport } from '../../formats/import/read.ts';
import { fileStemFor } from '../../storage/file-names.ts';
import type { ExportRequest, ImportQuery, ImportView } from '../api-types.ts';
import { jsonIn } from '../guards.ts';
import { type CampaignCall, campaignRoute } from '../route.ts';

const textsByName = (description: string) =>
  z.string().transform(jsonIn).pipe(z.record(z.string(), z.string())).optional().describe(description);

const importQuery = z.strictObject({
  name: z
    .string()
    .max(255)
    .default('pasted text')
    .describe("The file's name. Its extension says what it is. Send several files as a zip."),
  sheet: z.string().optional().describe('The one sheet of a workbook to read.'),
  headerRow: z
    .string()
    .regex(/^\d{1,5}$/)
    .transform(Number)
    .optional()
    .describe('The row that holds the header, or 0 if there is none.'),
  encoding: z.string().optional().describe('Such as `windows-1252`, if the text is not UTF-8.'),
  columns: textsByName(
    "A JSON object: by a spell's field, the header or position of its column. An empty one leaves it out.",
  ),
  answers: textsByName("A JSON object: by the id of one of the preview's `questions`, its answer."),
  id: z.string().min(1).max(100).optional().describe('Makes a retry harmless. Use a new one for each import.'),
}) satisfies z.ZodType<unknown, ImportQuery>;

const upload = {
  access: 'gm',
  upload: ['application/octet-stream'],
  limit: LARGEST_IMPORT,
  query: importQuery,
} as const;

function read({ campaign, bytes, query: { name, ...options } }: CampaignCall<unknown, z.output<typeof importQuery>>) {
  return readImport([{ name, bytes }], campaign, options);
}

/** A fault in the file is part of the preview, with whatever a person needs to put it right. */
function faultView(fault: unknown): ImportView {
  if (!(fault instanceof InputError)) throw fault;
  const choices = fault instanceof ChoiceNeeded && { remedy: fault.remedy, ...fault.layout };
  return {
    fault: fault.message,
    changes: [],
    acting: 0,
    skipped: [],
    findings: [],
    warnings: [],
    questions: [],
    ...choices,
  };
}

export const fileRoutes = [
  campaignRoute({
    at: 'POST /api/campaigns/:id/import/preview',
    ...upload,
    summary: 'See what importing a file would do',
    reply: 'Its `changes`, `skipped`, `findings` and `questions`, or the `fault` that stops it being read.',
    async handle(call) {
      try {
        const { spells, casters, figures, map, ...view } = previewOf(await read(call));
        return view;
      } catch (fault) {
        return faultView(fault);
      }
    },
  }),
  campaignRoute({
    at: 'POST /api/campaigns/:id/import',
    ...upload,
    summary: 'Import a file, as one entry of the log',
    reply: 'The `status` and `headline`, and the number of the `entry`, for undo.',
    async handle(call) {
      const { campaign, query, live, id } = call;
      const { status, headline, entry } = await commitImport(campaign, await read(call), query.name, query.id);
      live.refresh(id);
      return { status, headline, entry };
    },
  }),
  campaignRoute({
    at: 'POST /api/campaigns/:id/export',
    access: 'gm',
    summary: 'Write casters, spells, house rules, the log or a scene as a file',
    reply: 'A `name` for the file, and its `text`.',
    body: z.strictObject({
      part: z.enum(EXPORTS),
      names: z.array(z.string()).optional().describe('Which casters or spells. All, if left out.'),
      csv: z.boolean().optional().describe('Spells as a spreadsheet, not as YAML.'),
      from: z.int().min(1).optional().describe('The first entry of the log or scene.'),
      to: z.int().min(1).optional().describe('The last.'),
    }) satisfies z.ZodType<ExportRequest>,
    handle({ campaign, id, body: { part, ...options } }) {
      const { extension, text } = exportOf(campaign, part, options);
      return { name: `${fileStemFor(id)}-${part}.${extension}`, text };
    },
  }),
];
