import { InputError } from '../../dice/index.ts';
import { type Effect, titleOf } from '../lasting.ts';
import { CLOCK } from '../records.ts';
import type { Table } from '../table.ts';
import { inFull, person, phrase, type Text } from '../text.ts';
import { formatDuration } from './durations.ts';
import { changeEffect, effectsOn, endEffects, expireEffects } from './effects.ts';
import { mend, nextHealing } from './healing.ts';
import { projectInHand, workOnProject } from './projects.ts';
import type { Passing } from './rules.ts';
import { latestEndOf } from './turns.ts';

const MOST_MOMENTS = 200_000;

/** How far a caster has been moved on, and when something next happens to them. */
interface Progress {
  readonly name: string;
  at: number;
  dueAt: number;
}

/**
 * Moves the clock on, each caster at their activity. It goes from one moment at which something happens to the next,
 * so a span gives the same result, and rolls its dice in the same order, however it is split.
 */
export function passTime(table: Table, seconds: number, activities: ReadonlyMap<string, string>): void {
  new Passage(table, activities).run(seconds);
}

class Passage implements Passing {
  readonly table: Table;
  private readonly party: Progress[];
  private readonly summary = new Map<
    string,
    { rule: string; who: string; what: Text; amount: number; verb: string | undefined }
  >();

  constructor(table: Table, activities: ReadonlyMap<string, string>) {
    this.table = table;
    this.party = [...activities].map(([name, activity]) => {
      table.update(table.ruleSet.casters, name, (caster) =>
        caster.activity?.name === activity ? {} : { activity: { name: activity, seconds: 0 } },
      );
      return { name, at: table.now, dueAt: table.now };
    });
  }

  readonly note: Passing['note'] = (rule, who, what, amount, verb) => {
    const key = `${who}\n${rule}\n${inFull(what)}`;
    this.summary.set(key, { rule, who, what, verb, amount: amount + (this.summary.get(key)?.amount ?? 0) });
  };

  run(seconds: number): void {
    const { table } = this;
    const end = table.now + seconds;
    for (let moments = 0; table.now < end; moments++) {
      if (moments > MOST_MOMENTS) throw new InputError('Too much happens in so long a span. Pass it in shorter steps.');
      for (const progress of this.party) if (progress.at === table.now) progress.dueAt = this.nextFor(progress.name);
      const effectsDueAt = this.nextEffectMoment();
      const moment = this.party.reduce(
        (soonest, { dueAt }) => Math.min(soonest, dueAt),
        Math.min(end, effectsDueAt, nextHealing(table)),
      );
      mend(this, moment - table.now);
      table.update(CLOCK, 'clock', () => ({ seconds: moment }));
      const everyone = moment === end || moment === effectsDueAt;
      for (const progress of this.party) if (everyone || progress.dueAt === moment) this.advance(progress);
      if (moment === effectsDueAt) this.settleEffects();
    }
    this.sumUp();
  }

  private nextFor(name: string): number {
    const { table } = this;
    const { casters, time } = table.ruleSet;
    const wait = time.next?.(table.get(casters, name), this) ?? Infinity;
    const project = projectInHand(table, name);
    return table.now + Math.max(1, Math.min(wait, project ? project.seconds - project.doneSeconds : Infinity));
  }

  private nextEffectMoment(): number {
    let soonest = Infinity;
    for (const { effects } of this.table.creatures()) {
      for (const effect of effects) {
        const moments = [latestEndOf(effect, this.table), effect.upkeep?.dueAt, effect.running?.nextAt];
        for (const moment of moments) soonest = Math.min(soonest, moment ?? Infinity);
      }
    }
    return Math.max(soonest, this.table.now + 1);
  }

  private advance(progress: Progress): void {
    const { table } = this;
    const { casters, time } = table.ruleSet;
    const { name } = progress;
    const seconds = table.now - progress.at;
    const working = projectInHand(table, name) !== undefined;
    progress.at = table.now;
    time.advance?.(table.get(casters, name), seconds, this);
    table.update(casters, name, ({ activity }) => ({
      activity: activity && { ...activity, seconds: activity.seconds + seconds },
    }));
    if (working) workOnProject(table, name, seconds);
  }

  private settleEffects(): void {
    const { table } = this;
    const expired = (effect: Effect) => (latestEndOf(effect, table) ?? Infinity) <= table.now;
    const due = ({ upkeep }: Effect) => upkeep !== undefined && upkeep.dueAt <= table.now;
    const bearers = table.creatures().filter(({ effects }) => effects.length > 0);
    for (const { name } of bearers) expireEffects(table, name, expired);
    // Upkeep comes first, so that a spell which goes unpaid does not act once more.
    for (const { name } of bearers) {
      const nextDue = () => effectsOn(table, name).find(due);
      for (let effect = nextDue(); effect; effect = nextDue()) this.collectUpkeep(name, effect);
    }
    table.ruleSet.lasting?.repeat(table);
  }

  private collectUpkeep(name: string, effect: Effect): void {
    const { table } = this;
    const paid = table.ruleSet.time.payUpkeep?.(table.creature(name), effect, this) ?? true;
    if (!paid || !effect.upkeep) {
      endEffects(table, name, (other) => other === effect, 'ends, as its upkeep cannot be paid');
      return;
    }
    changeEffect(table, name, effect, { upkeep: { ...effect.upkeep, dueAt: table.now + effect.upkeep.everySeconds } });
  }

  private sumUp(): void {
    const { table } = this;
    for (const { rule, who, what, amount, verb } of this.summary.values()) {
      table.say(rule, phrase`${person(who)}${verb ? ` ${verb}` : ':'} ${amount} ${what}.`, { who });
    }
    for (const { name } of this.party) {
      const caster = table.get(table.ruleSet.casters, name);
      for (const waiting of caster.projects) {
        const why = table.ruleSet.time.hindrance?.(caster, waiting, table);
        if (why)
          table.say(waiting.rule, phrase`${titleOf(waiting)} has to wait: ${why}.`, { who: name, tone: 'warning' });
      }
      const project = projectInHand(table, name);
      if (!project) continue;
      const left = formatDuration(project.seconds - project.doneSeconds);
      table.say('core.projects', phrase`${person(name)} has ${left} of work left: ${titleOf(project)}.`, { who: name });
    }
  }
}
