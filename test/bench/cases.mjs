/** Model-written messages, in about the mix that a clinic sends: mostly cases, and some look-ups. */
export const CASES = [
  '52-year-old man with well-defined red plaques and silvery scale on the elbows, knees and scalp for two years. No fever.',
  'My daughter is 4 and has honey-coloured crusts around her nose since Monday. It does not itch much.',
  'Burning pain on the left side of the chest for three days, and now grouped blisters in a band. Aged 71.',
  'Very itchy at night, small bumps between the fingers and on the wrists. My partner has it too.',
  'A mole on my back has grown over four months, has an uneven border and three colours, and bled once.',
  'Hot, swollen, tender right shin since yesterday, temperature 38.6, diabetic. No blisters.',
  'Ring-shaped scaly patch on the forearm, slowly spreading with a clear centre. We have a new kitten.',
  'Widespread pink spots on the trunk eight days after starting amoxicillin. No mouth ulcers, and she feels well.',
  'Pearly nodule on the nose of an 80-year-old farmer. It scabs and never heals.',
  'Flushing and pustules on the cheeks for a year, worse with wine, no blackheads.',
  'Smooth round bald patches on the scalp, no scale, no itch, in a woman of 26.',
  'Raised itchy welts that come and go within hours. No lip swelling and no trouble breathing.',
  'How is atopic dermatitis treated?',
  'What is lichen planus?',
  'Psoriasis or tinea corporis?',
  'Which tests confirm bullous pemphigoid?',
];
