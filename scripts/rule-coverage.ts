// Fails when a registered rule was cited by no report, plan or refusal that the tests really produced.
// test/support/setup.ts collects the citations, so this runs after the whole suite.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { loadRuleSet, ruleSetIds } from '../src/rulesets/index.ts';

const CITED = '.cache/cited';
const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const cited = new Set<string>(readdirSync(CITED).flatMap((file) => readJson(`${CITED}/${file}`)));

const ruleSets = await Promise.all(ruleSetIds().map(loadRuleSet));
const registered = new Set(ruleSets.flatMap(({ rules }) => Object.keys(rules)));
const faults: string[] = [];

for (const owner of new Set([...registered].map((id) => id.split('.')[0]))) {
  const exemptions = `test/${owner}/exempt-rules.json`;
  const exempt = Object.keys(existsSync(exemptions) ? readJson(exemptions) : {});
  const ids = [...registered].filter((id) => id.startsWith(`${owner}.`));
  console.log(
    `${owner}: ${ids.filter((id) => cited.has(id)).length} of ${ids.length} rules cited, ${exempt.length} exempt`,
  );
  for (const id of ids) if (!cited.has(id) && !exempt.includes(id)) faults.push(`No test produced ${id}.`);
  for (const id of exempt) if (cited.has(id) || !registered.has(id)) faults.push(`${id} needs no exemption.`);
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
