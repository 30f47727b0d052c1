import { useState } from 'react';
import { type Rolled, rollDice } from '../../../campaign/lab/roll.ts';
import { Button, messageOf, NumberField, TextField, toast } from '../../ui/index.ts';
import type { FormProps } from '../draft.ts';

export function DiceFields({ draft: { notation, atLeast, atMost }, change }: FormProps) {
  const [rolled, setRolled] = useState<Rolled>();
  const [last] = rolled?.rolls ?? [];
  function roll() {
    try {
      setRolled(rollDice(notation));
    } catch (fault) {
      toast({ text: messageOf(fault), tone: 'bad' });
    }
  }
  return (
    <>
      <TextField
        label="Dice"
        help="Such as 2D6, d100 or 3d10-6."
        value={notation}
        onChange={(text) => change({ notation: text })}
      />
      <div className="lab-pair">
        <NumberField label="At least" value={atLeast} onChange={(value) => change({ atLeast: value })} />
        <NumberField label="At most" value={atMost} onChange={(value) => change({ atMost: value })} />
      </div>
      <div className="row">
        <Button icon="die" onPress={roll}>
          Roll
        </Button>
        <output aria-label="The roll" className="grow">
          {last && (
            <>
              <b className="lab-total">{last.total}</b>{' '}
              <span className="muted small">
                from {rolled?.notation}: {last.faces.join(', ')}
              </span>
            </>
          )}
        </output>
      </div>
    </>
  );
}
