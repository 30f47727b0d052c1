import { basename } from 'node:path';
import { Campaign } from '../../campaign/campaign.ts';
import { MemoryStore } from '../../campaign/memory-store.ts';
import { readScene } from '../../campaign/scenes/setup.ts';
import { InputError } from '../../dice/index.ts';
import { sameName } from '../../engine/names.ts';
import { counted } from '../../engine/words.ts';
import { LARGEST_IMPORT } from '../../formats/import/limits.ts';
import { commitImport, type ImportPreview, previewOf } from '../../formats/import/preview.ts';
import { readImport } from '../../formats/import/read.ts';
import { withCampaign } from '../campaign-path.ts';
import { inFile, readBytes } from '../files.ts';
import { bold, dim, exitFor, type Globals, print, toned } from '../output.ts';
import { blocks, columns } from '../render/layout.ts';
import { resultLines } from '../render/report.ts';

export interface ImportFlags extends Globals {
  readonly dryRun?: boolean;
  readonly ruleset?: string;
  readonly sheet?: string;
  readonly column?: readonly string[];
  readonly answer?: readonly string[];
  readonly encoding?: string;
}

export async function importFile(flags: ImportFlags, path: string): Promise<void> {
  const { dryRun, ruleset, sheet, encoding } = flags;
  const options = {
    sheet,
    encoding,
    columns: pairsOf(flags.column, 'column'),
    answers: pairsOf(flags.answer, 'answer'),
  };
  const file = { name: path === '-' ? 'pasted text' : basename(path), bytes: readBytes(path, LARGEST_IMPORT) };

  const importInto = async (campaign: Campaign) => {
    if (ruleset !== undefined && !sameName(ruleset, campaign.ruleSet.id)) {
      throw new InputError(`The campaign uses ${campaign.ruleSet.id}, not ${ruleset}.`);
    }
    const reading = await inFile(path, () => readImport(file, campaign.world(), options));
    const preview = previewOf(reading);
    const result = dryRun ? undefined : await inFile(path, () => commitImport(campaign, reading, file.name));
    print(flags, { ...preview, ...result }, (shown) =>
      blocks(previewLines(shown), result ? resultLines(shown) : [dim('This was a dry run: nothing has changed.')]),
    );
    if (result) exitFor(result);
  };
  if (!dryRun || ruleset === undefined) return withCampaign(flags, importInto);
  const { ruleSet, start } = await readScene({ ruleset });
  return importInto(new Campaign(ruleSet, new MemoryStore(start)));
}

function pairsOf(pairs: readonly string[] = [], flag: string): Record<string, string> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
      if (name === undefined || value === undefined) throw new InputError(`--${flag} needs an = in it, not "${pair}".`);
      return [name.trim(), value.trim()];
    }),
  );
}

const EFFECTS = { new: toned('good', 'new'), replaces: toned('warning', 'replaces'), unchanged: dim('unchanged') };

function previewLines({ changes, skipped, warnings, questions }: ImportPreview): string[] {
  const titled = (title: string, rows: string[][]) => (rows.length > 0 ? [bold(title), ...columns(rows)] : []);
  return blocks(
    titled(
      `Read ${counted(changes.length, 'thing')}`,
      changes.map(({ kind, name, effect, detail = '', differences }) => [
        EFFECTS[effect],
        kind,
        name,
        dim(differences?.join('; ') ?? detail),
      ]),
    ),
    titled(
      'Skipped',
      skipped.map(({ where, name = '', reason }) => [where, name, reason]),
    ),
    titled(
      'Warnings',
      warnings.map((warning) => [warning]),
    ),
    titled(
      'To answer',
      questions
        .filter(({ answer }) => !answer)
        .map(({ id, choices }) => [`--answer "${id}=…"`, dim(choices.join(', '))]),
    ),
  );
}
