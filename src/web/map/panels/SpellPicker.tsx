import type { MapView } from '../../../map/index.ts';
import common from '../../styles/common.module.css';
import { Button, Chips, Empty, FieldGroup, type Option, Select } from '../../ui/index.ts';
import type { Casting } from '../modes/use-casting.ts';
import pairStyles from './pair.module.css';

const [SPELL, TEMPLATE] = ['spell:', 'template:'];

export function SpellPicker({ view, casting }: { view: MapView; casting: Casting }) {
  const { caster, spell, template, choose } = casting;
  const spells = (caster?.spells ?? []).map(({ name, template: id }) => {
    const group = view.templates.find((each) => each.id === id)?.label;
    return { value: SPELL + name, label: name, group };
  });
  const areas = spells.filter(({ group }) => group);
  const others = spells
    .filter(({ group }) => !group)
    .map((option) => ({ ...option, group: areas[0] && 'Other spells' }));
  const bare = view.templates.map(({ id, label }) => ({ value: TEMPLATE + id, label, group: 'Measure only' }));
  const value = spell ? SPELL + spell.name : template && TEMPLATE + template.id;
  function pick(picked: string) {
    const after = (prefix: string) => (picked.startsWith(prefix) ? picked.slice(prefix.length) : undefined);
    choose({ caster: caster?.name, spell: after(SPELL), template: after(TEMPLATE) });
  }

  return (
    <>
      {caster ? (
        <div className={pairStyles.pair}>
          <Select
            label="Caster"
            options={view.casters.map(({ name }) => ({ value: name, label: name }))}
            value={caster.name}
            onChange={(name) => choose({ caster: name, template: spell ? undefined : template?.id })}
          />
          <Select
            label="Spell"
            placeholder="None"
            options={[...areas, ...others, ...bare]}
            value={value}
            onChange={pick}
          />
        </div>
      ) : (
        <Empty title="Nobody casts yet">Add a caster on the Table screen.</Empty>
      )}
      {!value && areas.length > 0 && <QuickPicks label="Area spells" options={areas} onPick={pick} />}
      {!spell && bare.length > 0 && <Chips label="Measure only" options={bare} value={value} onChange={pick} />}
    </>
  );
}

function QuickPicks({
  label,
  options,
  onPick,
}: {
  label: string;
  options: readonly Option[];
  onPick(value: string): void;
}) {
  function pick(value: string) {
    onPick(value);
    // These buttons now make way for the cast, and the arrow keys are next wanted on the map.
    document.querySelector<HTMLElement>('[role=application]')?.focus();
  }
  return (
    <FieldGroup label={label}>
      <div className={common.row}>
        {options.map((option) => (
          <Button key={option.value} icon="spark" onPress={() => pick(option.value)}>
            {option.label}
          </Button>
        ))}
      </div>
    </FieldGroup>
  );
}
