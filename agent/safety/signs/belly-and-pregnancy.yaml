# Belly, urine, genitals, pregnancy and joints. The notation is in ../signs.yaml.
abdominal-pain: BELLY + (PAIN|tender|tenderness), stomachache, bellyache, tummyache
severe-abdominal-pain:
  BAD ... BELLY (PAIN|tenderness), BAD (PAIN|cramp) ... BELLY, BELLY + PAIN ... BAD ! period,
  BELLY + (agony|excruciating|unbearable),
  BELLY + PAIN & (doubled over|CANT move|CANT stand|CANT walk|screaming|writhing|worst|agony),
  BAD (stomachache|bellyache), BELLY + (rigid|rock hard|board like|hard as a), guarding, rebound tenderness,
  peritonitis, peritonitic, acute abdomen, free air, pneumoperitoneum, BELLY + killing ! period,
  BELLY + PAIN & (on the floor|curled up|crying|passing out|never felt) ! (period|cramp)
appendix-pain:
  (lower right|right lower|bottom right|low right) & (BELLY|side|quadrant) & (PAIN|tender|tenderness) ! (back|leg|tooth|jaw|eyelid|rash),
  (rlq|rif|right iliac fossa) + SORE, mcburney, SUSPECT (acute|my|) (appendicitis|appendix),
  PAIN & (belly button|navel|umbilicus|periumbilical) & (move~|migrate~|shift~) ... right,
  PAIN & (belly button|navel|umbilicus) & (on|to) the right
obstruction:
  (green|bilious|faeculent) (vomit~|emesis|sick), VOMIT ... (green|faeces) ! (phlegm|mucus|snot),
  (CANT|NOT) (pass~) (any|) (gas|wind|flatus), CANT ... or (fart|pass gas|pass wind),
  hernia & (stuck|NOT go back|purple|irreducible|strangulated|incarcerated), (currant|redcurrant) jelly,
  VOMIT & BELLY + (huge|distended|SWOLLEN|blown) & (stoma|NOT poo|NOT pooped|no bowel|constipated|NOT pass),
  VOMIT ... (brown|poo|poop),
  SUSPECT (a|) (bowel|small bowel|intestinal|) (obstruction|perforation|intussusception|volvulus)
gut-bleeding:
  haematemesis, melaena, VOMIT ... (blood|bloody), (blood|bloody) (in|) (MY|) (vomit|sick|puke),
  coffee ground ! (scrub|exfoliate~), STOOL + (tarry|tar), STOOL + black ! iron ! pepto,
  (rectal|rectum|anus|bum|bottom|butt|back passage) + BLOOD & (HEAVY|clot), toilet ... full of blood,
  (STOOL|pass~) ... (lot|load|clot) of blood, (upper|lower|massive) gi (bleed~|haemorrhage),
  VOMIT & (red blood|blood clot|of blood|with blood|blood in it) ! (pressure|test|nose|STOOL), VOMIT ... black
rectal-bleeding:
  bloody STOOL, blood (in|with|mixed in|mixed with) (MY|) STOOL, (pooping|pooing|shitting) blood, haematochezia
testicle-pain:
  BALLS + PAIN & (SUDDEN|BAD|SWOLLEN|VOMIT|nausea|woke|high riding|hour|sick) ! (itch~|rash|skin|spot),
  BALLS + (agony|twisted|killing), (testicular|SUSPECT) torsion, high riding (testis|testicle),
  (ball|nut) & (twisted|higher than) & PAIN
testicle-ache: BALLS + PAIN ! (itch~|rash|skin|spot|bump|boil)
priapism: priapism, erection & NOT go, erection & <3-48> hour
urinary-retention:
  CANT PEE ! without, urinary retention, retention of urine, bladder ... (full|bursting|distended) & (nothing|NOT),
  unable to empty MY bladder
dysuria:
  dysuria, uti, (urine|urinary|bladder|water|urinary tract) infection, cystitis, (burn~|sting~|PAIN) ... (PEE|urination)
flank-pain:
  (flank|loin|kidney|side|cva|costovertebral|renal angle) + SORE ! (side of|one side|side effect),
  SUSPECT (a|) (kidney infection|pyelonephritis), kidney stone
haematuria: haematuria, blood in (MY|) (urine|pee|wee), PEE blood, (urine|pee|wee) + (bloody|cola|coke coloured)
pregnancy:
  pregnant, (in|during|this|my|early|late) pregnancy ! (last|previous|test), <4-42> (week|wk) (gestation|along|ga),
  positive pregnancy test, pregnancy test (IS|) positive, (hcg|bhcg) (IS|) positive, positive (hcg|bhcg), trimester,
  primigravida, gravid, im expecting, (im|i am|she is) <4-42> (week|wk) ! (into|post|after|in|on|off|sober|clean|late),
  <4-42> (week|wk) & (the baby|midwife|my waters|contraction) ! old
late-pregnancy:
  <20-42> (week|wk) (pregnant|gestation|along|ga), <5-9> month pregnant, third trimester, pregnant & <20-42> (week|wk),
  (g1p0|g2p1|g3p2|primigravida) & <20-42> (week|wk),
  (im|i am) <20-42> (week|wk) ! (into|post|after|in|on|off|sober|clean)
missed-period: (missed|late) (my|a|her|) period, period (IS|) (FEW|) (week|day|) late, amenorrhoea, lmp <5-12> week
postpartum:
  postpartum, post partum, (gave|giving|given) birth ! year ago, (just|recently) had (a|my) baby,
  had (a|my) baby FEW (day|week) ago, (after|since) (my|a|the|her) (c section|caesarean|delivery)
vaginal-bleeding:
  (vaginal|vagina|pv|down there|down below) + BLOOD, spotting,
  (im|am|she|is|and|started|with|heavy|some|now) bleeding ! (gum|nose|mole|spot|scratch~|rash|nipple|skin|pile|haemorrhoid|cut),
  bleeding (heavily|a lot), pass~ (large|big|) clot,
  (pregnant|week) (and|with|) bleeding ! bleeding (gum|nose|mole|spot|pile)
shoulder-tip-pain: shoulder tip, tip of MY shoulder
pregnancy-emergency:
  SUSPECT (a|an|) (ruptured|) (ectopic|miscarriage|abruption|eclampsia|preeclampsia|pre eclampsia), miscarrying,
  cord (IS|) (hanging|coming|prolapse~), cord prolapse, (baby|head) is coming,
  (water|waters) (just|have|has|) (broke|broken), (im|she|is) in labour,
  my (water|waters) (just|have|has|) (gone|went|burst)
reduced-movements:
  (baby|bump) ... (NOT|stopped) (been|) (move~|kick~), (NOT|CANT) (feel~|felt) (MY|) baby (move~|kick~|),
  (reduced|decreased|no|less|fewer) (fetal|foetal|baby) (movement|kick), baby (IS|) (move~|kick~) (much|a lot|) less
contractions: contraction, leak~ fluid, gush of (fluid|water)
hot-joint: JOINT + (hot|warm) & (SWOLLEN|effusion) ! (bite|rash|weather|climate), SUSPECT (a|) septic (arthritis|joint)
swollen-joint:
  JOINT + (SWOLLEN|effusion) ! (both|ankles are), (NOT|refuse~) (to|) (bear~|put~) (any|) weight, (refuse~ to|wont) walk
no-urine: NOT PEE (at all|) (all day|since|today|for|in)
