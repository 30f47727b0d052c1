import { MARK, slotsToSend } from '../../formats/json-backup.ts';
import { checkFormat } from '../../formats/migrations.ts';
import { openDatabase } from '../campaign-file.ts';
import { Moment } from '../sql/moment.ts';
import { entryPages, versionPages } from '../sql/rows.ts';
import { formatOf, readCampaignRow, readSlots } from '../sql/schema.ts';

/** The text of a campaign's download, in short pieces. Play may go on between them, and is not part of it. */
export function* downloadOf(path: string): Generator<string, void> {
  const database = openDatabase(path);
  try {
    const { moment, slots, heading } = database.transaction('read', () => ({
      heading: { spellwright: MARK, format: formatOf(database), ruleset: readCampaignRow(database).ruleset },
      slots: readSlots(database),
      moment: new Moment(database),
    }));
    checkFormat(path, heading.format);
    yield `${JSON.stringify(heading).slice(0, -1)},"versions":[`;
    yield* listText(versionPages(database, moment));
    yield '],"entries":[';
    yield* listText(entryPages(database, moment));
    yield `],"slots":${JSON.stringify(slotsToSend(slots))},"pictures":{`;
    yield* picturesText(moment);
    yield '}}\n';
  } finally {
    database.close();
  }
}

function* listText(pages: Iterable<readonly object[]>): Generator<string> {
  let comma = '';
  for (const page of pages) {
    yield comma + JSON.stringify(page).slice(1, -1);
    comma = ',';
  }
}

function* picturesText(moment: Moment): Generator<string> {
  for (const [index, { hash, type }] of moment.pictures.entries()) {
    yield `${index > 0 ? ',' : ''}${JSON.stringify(hash)}:{"type":${JSON.stringify(type)},"base64":"`;
    for (const { buffer, byteOffset, length } of moment.partsOf(hash)) {
      yield Buffer.from(buffer, byteOffset, length).toString('base64');
    }
    yield '"}';
  }
}
