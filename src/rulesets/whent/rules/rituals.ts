import type { Entries } from './entries.ts';

export const RITUAL_RULES: Entries = {
  'whent.ritual.tree': [
    'The ritual skills',
    'Twenty skills in eight classes: Mind, Body, Soul, Creations, Imbuing, Gating, Elemental and Essænce Cræfting. Each is developed by itself.',
    'A GM adds an element by naming it, such as elemental-ice.',
  ],
  'whent.ritual.scope': [
    'What each skill does',
    'Internal skills work on the ritualist and External ones on others, though Mind Internal can reach a telepath. Corporate Soul rituals touch the living, and Discorporate the dead.',
    'The GM says which skills an effect needs. A telepath can only be talked with. Imbuing puts a spell into an item, at the usable ranks: for some uses with Fetishes, and for good with Artifacts.',
  ],
  'whent.ritual.learn': [
    'Learning rituals',
    'It takes a teacher or a lost tome, or for an arcanist centuries alone. Soul rituals and Inter-Planar Gating are harder.',
    'Those are Restricted. The price is a stand-in until the GM gives one.',
  ],
  'whent.ritual.ranks': [
    'Usable ritual ranks',
    "A ritualist uses the lesser of the skill and its limiter. Drawing and Forming play no part, and any spell's effect can be matched.",
    'The usable ranks give the bonus.',
  ],
  'whent.ritual.limiters': [
    'Limiters of rituals',
    'Meditation limits Mind Internal; Psychology, Lie Detection or Seduction, Mind External; Cleansing Trance, Soul Internal; Artifact Lore, Imbuing; and Arcane Lore or half of Spell Lore, Essænce Cræfting.',
    'The GM may name a limiter for any ritual. A recipe waives them all.',
  ],
  'whent.ritual.prerequisites': [
    'Ritual groundwork',
    'Inter-Planar Gating cannot pass Intra-Planar. Organic creation needs 5 ranks of Inorganic first, and Artifacts 5 of Fetishes.',
  ],
  'whent.ritual.creation': [
    'Creation',
    'It needs the materials, and either a craft, which sets the quality, or a template, which is copied at any size.',
    'The GM judges whether the craft is enough.',
  ],
  'whent.ritual.creation-gating': [
    'Gating in materials',
    'A ritualist with the craft gates the materials in first, and neither ritual is penalised. With only a template, both are done as one combined ritual.',
  ],
  'whent.ritual.self': [
    'Rituals on oneself',
    'An Internal ritual of Mind or Body never works on another. An External one works on oneself at −50, and any failure is extraordinary.',
    'Soul rituals do not cross over. An effect with no target falls on the ritualist. An extraordinary failure takes the penalties into the failure roll up to three times, as a spell does.',
  ],
  'whent.ritual.arcane': [
    'Arcanists and rituals',
    'An arcanist may try any ritual, with no arcane penalty and half their usual corruption. Rushing brings back the full corruption, and −60.',
  ],
  'whent.ritual.non-arcane': [
    'Rituals of other casters',
    'Those who are not arcanists cannot do some rituals, and find others harder, Essænce Cræfting most of all.',
    "The text's section is empty. That skill is Restricted, there is no −60 for haste, and the GM bars what they see fit.",
  ],
  'whent.ritual.combined': [
    'Combined rituals',
    'A ritual of several skills is rolled on the lowest, at −10 a skill.',
    "The text's own example takes only −10 for two, so the first skill is free unless ritualPenaltyPerSkill is on.",
  ],
  'whent.ritual.combinations': [
    'Usual combinations',
    'Scrying is Mind Internal with Gating, or Gating alone, or Soul Internal. Corrupting a soul takes both Soul External skills, and summoning takes Inter-Planar Gating with another skill.',
    'The GM decides how much more two elements do together.',
  ],
  'whent.ritual.priests': [
    'Priests and rituals',
    'Priests perform no rituals, unless what they worship is no entity or demands them.',
    'Each religion says which.',
  ],
};
