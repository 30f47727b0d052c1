/** The usage and summary of each kind of question. */
export const ASKS = {
  odds: ['ACTION', 'the odds of an action, with all that follows from it'],
  advice: ['ACTION', 'the best number of dice, bid, effort or preparation'],
  forecast: ['ACTION', 'how long a caster can keep it up'],
  risk: ['ACTION', 'the chance of each mishap at least once in many attempts'],
  evening: ['CASTER STEP...', 'how some spells and rests will leave a caster'],
  recovery: ['CASTER [STEP]...', 'how long a caster takes to recover, after any steps'],
  dice: ['NOTATION', 'the odds of plain dice'],
} as const;
