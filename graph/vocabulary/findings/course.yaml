# Duration, onset and change over time.
# Model-written; not reviewed by clinicians.

- id: duration-days
  name: acute course
  plain: Less than 2 weeks
  clinical: ["acute course", "acute", "(lasts|lasting|present for|for a few|for several) days"]
  lay: ["since (yesterday|last night|this morning)", "(since|started|began|appeared|it) last week", "(started|began|appeared) (today|yesterday|last night|this morning)", "(few|couple of|couple|several) days ago"]
  question: How long has it been there?
  group: duration

- id: duration-weeks
  name: subacute course
  plain: 2 weeks to 3 months
  clinical: ["subacute course", "subacute", "(lasts|lasting|present for|for|for a few|for several) weeks"]
  lay: ["(few|several) weeks ago", "(since|started|began|appeared|it) last month"]
  question: How long has it been there?
  group: duration

- id: duration-months
  name: chronic course
  plain: More than 3 months
  clinical: ["chronic course", "chronic(ally|)", "long( |)standing", "(lasts|lasting|present for|for|for several|for many) (months|years)"]
  lay: ["for (ages|a long time)", "(several|many) (months|years) ago", "all my life"]
  question: How long has it been there?
  group: duration

- id: sudden-onset
  name: sudden onset
  plain: sudden start
  clinical: ["sudden onset", "sudden(ly|)", "abrupt(ly|)", "eruptive"]
  lay: ["overnight", "out of nowhere", "woke up with"]
  question: Did it come on suddenly?

- id: gradual-onset
  name: gradual onset
  plain: gradual start
  clinical: ["gradual onset", "gradual(ly|)", "insidious(ly|)"]
  question: Did it come on gradually?

- id: rapid-spread
  name: rapid spread
  plain: spreading fast
  parents: [spreading]
  clinical: ["rapid spread", "rapid(ly|) (spreading|progressive|progressing|progression|expanding|advancing)"]
  lay: ["spread(ing|) ... (fast|quickly|rapidly|by the hour|within hours)", "quickly spread(ing|)"]
  question: Is it spreading fast, over hours?

- id: spreading
  name: spreading
  plain: spreading
  clinical: ["spreading", "spread", "expand(ing|ed|s)", "extending"]
  question: Is it spreading?

- id: cephalocaudal-spread
  name: cephalocaudal spread
  plain: spread from the face down
  parents: [spreading]
  clinical: ["cephalocaudal spread", "cephalocaudal(ly|)", "craniocaudal"]
  lay: ["(start|started|began|begin) ... (face|hairline|behind the ears) ... (spread|spreading|moved) (down|downward|to)"]
  question: Did it start on the face and spread downwards?
  after: widespread

- id: centripetal-spread
  name: centripetal spread
  plain: spread inwards from wrists and ankles
  parents: [spreading]
  clinical: ["centripetal spread", "centripetal(ly|)"]
  lay: ["(start|started|began|begin) ... (wrist|ankle) ... (spread|spreading|moved)"]
  question: Did it start at the wrists and ankles and spread inwards?
  after: fever

- id: enlarging
  name: enlarging lesion
  plain: getting bigger
  clinical: ["enlarging lesion", "enlarg(ing|es|ement)", "increas(e|ed|ing) in size"]
  lay: ["(getting|got|gotten|grown|growing) (bigger|larger)", "growing", "grew", "has grown"]
  question: Is it getting bigger?

- id: slow-growth
  name: slow growth
  plain: growing slowly
  parents: [enlarging]
  clinical: ["slow growth", "slow(ly|) (growing|enlarging|expanding)", "gradually (enlarging|growing|enlarged)"]
  lay: ["(grow|growing|grown|grew) slowly", "slowly (getting bigger|grown|grew)"]
  question: Has it grown slowly, over months or years?
  after: enlarging

- id: rapid-growth
  name: rapid growth
  plain: growing fast
  parents: [enlarging]
  clinical: ["rapid growth", "(rapid|rapidly|fast|quickly) (growing|enlarging|enlarged|grew)"]
  lay: ["(grow|growing|grown|grew) (very |really |)(fast|quickly|rapidly)", "doubled in size"]
  question: Has it grown fast, over weeks?
  after: enlarging

- id: changing-lesion
  name: changing lesion
  plain: a changing spot
  clinical: ["changing lesion", "evolving", "changing (mole|naevus|nevus|spot)", "chang(e|ed|ing) (in |)(colour|shape|size|appearance)"]
  lay: ["(mole|spot|freckle) ... (changed|changing)", "(getting|got|gotten|become|became) darker"]
  question: Has the spot changed in size, shape or colour?

- id: stable
  name: stable lesion
  plain: staying the same
  clinical: ["stable lesion", "unchanged", "stable (in size|for)"]
  lay: ["(stayed|stays|remained) the same", "same size"]
  question: Has it stayed the same for a year or more?

- id: new-lesion
  name: new lesion
  plain: a new spot
  clinical: ["new lesion", "de novo"]
  lay: ["new (mole|spot|growth|freckle)"]
  question: Is the spot new?
  after: solitary

- id: non-healing
  name: non-healing lesion
  plain: does not heal
  clinical: ["non healing lesion", "non( |)healing", "fail(s|ed|ure) to heal"]
  lay: ["(wont|will not|doesnt|does not|never|hasnt|has not|not|isnt) (fully |quite |)(heal|healing|healed)", "scab ... (comes back|reopens)"]
  question: Has it failed to heal for a month or more?

- id: recurrent
  name: recurrent episodes
  plain: comes and goes
  clinical: ["recurrent episodes", "recur(rent|ring|rence|red|)", "relaps(ing|e)", "episodic", "intermittent(ly|)", "flare", "wax(es|ing) and wan(es|ing)"]
  lay: ["(come|came|coming) and (go|goes|went|going)", "keep (coming back|getting|returning)", "on and off", "off and on", "happened before"]
  question: Does it come and go, or has it happened before?

- id: same-site-recurrence
  name: same-site recurrence
  plain: returns in the same place
  parents: [recurrent]
  clinical: ["same site recurrence"]
  lay: ["(recur|recurring|back|return|always|again|recurrent) ... same (place|spot|site|location|area)"]
  question: Does it return in exactly the same place?
  after: recurrent

- id: transient
  name: transient lesions
  plain: each spot fades within a day
  clinical: ["transient lesions", "transient", "evanescent", "fleeting"]
  lay: ["(fade|disappear|resolve|go away|goes away|gone|last|lasting) ... (hours|24 hours|minutes)"]
  question: Does each spot fade within a day, leaving no mark?

- id: wheals-lasting-over-a-day
  name: wheals lasting over a day
  plain: welts that last over a day
  parents: [wheal]
  clinical: ["wheals lasting over a day"]
  lay: ["(last|lasting|persist|persisting) (for |)(more than|longer than|over|beyond) 24 hours"]
  question: Does each welt stay in one place for more than a day?
  after: wheal

- id: migratory
  name: migratory lesions
  plain: moves around
  clinical: ["migratory lesions", "migrat(ory|ing|e|ed)", "creeping"]
  lay: ["mov(e|ing) around", "(different|new) place"]
  question: Does it move from place to place?

- id: crops
  name: crops
  plain: comes in waves
  clinical: ["crops", "successive crop", "in waves"]
  lay: ["new ones keep"]
  question: Do new spots keep coming in batches?
  after: multiple

- id: congenital
  name: present from birth
  plain: there since birth
  clinical: ["present from birth", "congenital", "(at|since|from) birth"]
  lay: ["born with", "birth( |)mark"]
  question: Has it been there since birth?

- id: onset-in-first-weeks-of-life
  name: onset in first weeks of life
  plain: appeared soon after birth
  clinical: ["onset in first weeks of life", "(first|early) (few |)weeks of life", "(shortly|soon|weeks) after birth"]
  question: Did it appear in the first weeks of life?
  after: age-infant

- id: childhood-onset
  name: childhood onset
  plain: began in childhood
  clinical: ["childhood onset", "(since|from|onset in|began in) (early |)(childhood|infancy)"]
  lay: ["since i was a (kid|child|baby)"]
  question: Did it begin in childhood?

- id: self-resolving
  name: self-resolving course
  plain: clears by itself
  clinical: ["self resolving course", "self (limiting|limited|resolving)", "(resolve|resolved|heal|regress) spontaneously", "spontaneous (resolution|regression)", "involut(e|ion)"]
  lay: ["(goes|went) away (on its own|by itself)"]
  question: Has it cleared by itself before?
  ask: never

- id: prodrome
  name: prodrome
  plain: felt ill before the rash
  clinical: ["prodrome", "prodromal"]
  lay: ["(sick|ill|unwell|fever) ... before the rash"]
  question: Was there a spell of illness just before the rash?

- id: worse-in-winter
  name: worse in winter
  plain: worse in winter
  clinical: ["worse in winter", "winter(time|)"]
  lay: ["(dry|cold dry) (weather|air)"]
  question: Is it worse in winter?

- id: worse-in-summer
  name: worse in summer
  plain: worse in spring or summer
  clinical: ["worse in summer", "summer(time|)", "springtime", "(in|every|each|early) spring"]
  question: Is it worse in spring or summer?

- id: premenstrual-flare
  name: premenstrual flare
  plain: worse around periods
  clinical: ["premenstrual flare", "(pre|peri)menstrual"]
  lay: ["(before|around|during) (my|her) period"]
  question: Does it flare around periods?
  unless: [sex-male, age-infant, age-child, age-older]
  after: sex-female

- id: better-away-from-work
  name: better away from work
  plain: better on days off
  clinical: ["better away from work", "improv(e|ed|ing) ... (weekend|holiday|vacation|away from work)"]
  lay: ["better ... (weekend|holiday|vacation|off work)"]
  question: Does it improve on days away from work?
  unless: [age-infant, age-child]
  after: hand

- id: worse-with-steroid-cream
  name: worse with steroid cream
  plain: worse with steroid cream
  parents: [topical-steroid-use]
  clinical: ["worse with steroid cream"]
  lay: ["(worse|worsened|spread) (with|after) ... (steroid|hydrocortisone|corticosteroid)"]
  question: Did a steroid cream make it worse?
  after: topical-steroid-use
