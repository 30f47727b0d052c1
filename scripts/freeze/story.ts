// Plays a rule set's sample on, until it holds one of everything that a campaign stores.
import { Campaign } from '../../src/campaign/campaign.ts';
import type { ActCommand, Command, Result } from '../../src/campaign/commands.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { sampleCampaign } from '../../src/campaign/scenes/run.ts';
import type { RuleSet } from '../../src/engine/rule-set.ts';

export const PICTURE = { hash: 'frozen', type: 'image/png', text: 'These bytes stand for a picture.' };
export const RENAMED = 'Ærin the Renamed';
const OVERRIDE = 'kept';
const MOST_TRIES = 30;
const NEEDED_OF_A_SPELL: Record<string, object> = { wfrp2e: { castingNumber: 3 }, whent: { art: 'healing', level: 1 } };

const act = (action: string, input = {}): ActCommand => ({ type: 'act', action, input, override: OVERRIDE });

function must(campaign: Campaign, command: Command, status: Result['status'] = 'done'): Result {
  let result = campaign.send(command);
  // A Whent bolt waits for what the GM reads on their attack table.
  if (result.pending && result.need?.id === 'hits')
    result = campaign.send({ type: 'resume', pending: result.pending, answer: 5 });
  if (result.status === status) return result;
  throw new Error(
    `${campaign.ruleSet.id}: ${JSON.stringify(command)} gave ${JSON.stringify(result.refusals ?? result.need)}.`,
  );
}

/** The input of the sample's last cast that rolls, by someone of the party. */
function castThatRolls(campaign: Campaign): Record<string, unknown> {
  const input = campaign
    .log()
    .flatMap(({ intent, faces }) => (intent?.action === 'cast' && faces.length > 0 ? (intent.input ?? []) : []))
    .filter(({ caster }) => campaign.world().creature(String(caster)).side === 'party')
    .findLast((each) => campaign.send({ ...act('cast', each), rolled: [], wait: false }).status === 'needs');
  if (!input) throw new Error(`The ${campaign.ruleSet.id} sample has no cast that rolls.`);
  return input;
}

/** One encounter stays as it was prepared, one is paused and one runs. */
function prepareEncounters(campaign: Campaign): void {
  for (const name of ['Crypt', 'Bridge', 'Gate']) {
    must(campaign, act('add-encounter', { data: { name, notes: 'A secret of the GM.' } }));
    must(campaign, act('prepare', { name, action: 'add-figures', input: { name: `${name} guard` } }));
  }
  for (const name of ['Bridge', 'Gate']) must(campaign, act('start-encounter', { name }));
}

function addPicture(campaign: Campaign): void {
  const { hash, type, text } = PICTURE;
  campaign.store.addPicture(hash, { type, bytes: Buffer.from(text) });
  if (campaign.ruleSet.map) must(campaign, act('set-map-picture', { picture: { hash, width: 30, height: 20 } }));
}

/** Casts a spell of the group's own that leaves an effect, an area and a summoned creature, and gives that creature's name. */
function summon(campaign: Campaign, caster: unknown): string {
  const [creature] = (campaign.ruleSet.bestiary ?? []).flatMap((each) => ('name' in each ? String(each.name) : []));
  const steps = [
    { step: 'effect', on: 'caster', traits: ['watchful'] },
    { step: 'summon', creatures: [creature] },
    { step: 'area', radius: 3, follows: true, inside: [{ step: 'effect', traits: ['watched'] }] },
  ];
  const spell = { name: 'Long Vigil', duration: '1 hour', steps, ...NEEDED_OF_A_SPELL[campaign.ruleSet.id] };
  must(campaign, act('import', { data: { spells: [spell] } }));
  for (let tried = 0; tried < MOST_TRIES; tried++) {
    const before = campaign.world().creatures().length;
    // A mishap may stop it with a question.
    if (campaign.send({ ...act('cast', { caster, spell: spell.name }), wait: false }).status !== 'done') continue;
    const summoned = campaign.world().creatures()[before];
    if (summoned) return summoned.name;
    must(campaign, { type: 'undo' });
  }
  throw new Error(`${campaign.ruleSet.id}: nothing was summoned.`);
}

/** `whileUnrenamed` runs while the player's caster still has their first name. */
export function playOn(ruleSet: RuleSet, whileUnrenamed: (campaign: Campaign, caster: string) => void) {
  const campaign = new Campaign(ruleSet, new MemoryStore(sampleCampaign(ruleSet, 1)));
  const first = castThatRolls(campaign);
  must(campaign, act('cast', first));
  for (const type of ['correct', 'undo', 'redo', 'undo'] as const) must(campaign, { type });
  prepareEncounters(campaign);
  addPicture(campaign);
  const summoned = summon(campaign, first.caster);
  whileUnrenamed(campaign, String(first.caster));
  must(campaign, { ...act('cast', first), rolled: [] }, 'needs');
  must(campaign, act('rename', { name: first.caster, to: RENAMED }));
  return { campaign, summoned, cast: campaign.waiting()[0]?.intent.input };
}
