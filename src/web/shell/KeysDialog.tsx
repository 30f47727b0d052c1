import { Dialog } from '../ui/index.ts';

const MOD = /Mac|iP/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

export const PALETTE_KEY = `${MOD} K`;

const KEYS = [
  [PALETTE_KEY, 'Do anything: find an action, spell, sheet or screen'],
  ['1 to 9', 'Pick a caster'],
  ['/', 'Find a spell, or search the log'],
  ['R', 'Roll'],
  ['D', 'Enter real dice'],
  ['A', 'Cast the last spell again'],
  ['Esc', 'Back to the spells'],
  ['C', 'Open the caster’s sheet'],
  ['F', 'Add figures'],
  ['N', 'Start a fight, or go to the next round'],
  ['S', 'Rest'],
  ['T', 'Pass time'],
  [`${MOD} Z`, 'Undo'],
  [`${MOD} Shift Z`, 'Redo'],
  ['?', 'This list'],
];

export function KeysDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Keyboard shortcuts" summary="Single letters and numbers work on the Table screen." onClose={onClose}>
      <table className="data-table">
        <tbody>
          {KEYS.map(([key, does]) => (
            <tr key={key}>
              <th scope="row">
                <kbd>{key}</kbd>
              </th>
              <td>{does}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
