# Brain, spine and eyes. The notation is in ../signs.yaml.
facial-palsy:
  (face|facial|mouth|smile|lip) + (droop~|droopy|lopsided|paralysed|paralysis|palsy|dropped|sag~|crooked|wonky|twisted|fallen) ! (with age|ageing|aging|wrinkle|always|jowl),
  facial weakness, CANT (smile|move) ... (one side|half), (half|one side) of MY face ... (NOT move~|WEAK|frozen),
  (face|smile|mouth) + (uneven|slipped|slid|slant~|pulled to|to one side) & (SUDDEN|speech|arm|woke)
one-sided-weakness:
  hemiparesis, hemiplegia, hemiplegic, (one|left|right|l|r) (side|sided) + WEAK, half (of|) MY body + WEAK,
  CANT (move|lift|raise|feel|use) (MY|) (left|right|whole left|whole right) (arm|leg|side|hand) ! (shoulder|gym|workout|PAIN),
  CANT (move|lift|feel) (MY|one) (arm|side) ! (shoulder|gym|workout|PAIN), (arm|leg|hand|face) + WEAK & SUDDEN,
  arm and leg ... WEAK, WEAK ... arm and leg, (left|right|one) (arm|leg) + (weak|weakness|paralysed|limp|useless|dead),
  pronator drift, drag~ (his|her|one|my) (left|right|) (leg|foot) & SUDDEN, (left|right) half ... WEAK,
  (arm|hand) (just|) (dropped|went limp|hanging),
  (arm|leg) + (wont move|wont work|not working|stopped working|no strength|paralysed),
  CANT (move|feel|use) ... (one|left|right) side,
  WEAK (down|on) (MY|) (left|right|) side ! (tooth|finger|toe|thigh|patch),
  CANT (grip|hold anything) & (SUDDEN|drop~|face|words|speech)
speech-trouble:
  slur~, aphasia, aphasic, dysarthria, dysarthric, dysphasia,
  (speech|words|talking|speaking) + (garbled|jumbled|muddled|gibberish|nonsense|mixed up|funny|wrong),
  CANT (get|find) (MY|any) words,
  CANT (speak|talk) (properly|right|clearly|at all|anymore) ! (throat|hoarse|voice|ulcer),
  SUDDEN ... (CANT|HARD) (speak~|talk~), word finding difficulty,
  speech (IS|) (VERY|) (off|weird|strange|odd|over the place|gone|slow|affected),
  talking (weird|strange|strangely|rubbish|drunk), sound~ drunk, words NOT (come~|make~) (out|sense),
  NOT (speak~|talk~) (properly|clearly|normally) & (face|arm|SUDDEN)
named-stroke: SUSPECT (a|an|another|) (acute|mini|) (stroke|tia|cva|brain bleed|subarachnoid|sah) ! risk, fast positive
sudden-imbalance:
  SUDDEN & (ataxia|ataxic|double vision|diplopia|cant walk|cant stand|lost my balance|loss of balance) ! (knee|ankle|foot|toe)
headache: headache, migraine, head + (PAIN|pound~|splitting|explode~)
severe-headache:
  BAD (pounding|throbbing|) (headache|head pain|migraine), (headache|head) + (BAD|splitting|explode~),
  (splitting|pounding) headache, headache (that|) NOT go
thunderclap-headache:
  thunderclap, thunder clap, worst (ever|) (headache|head pain|migraine),
  (headache|head) & worst (pain|) (ever|of my life|of his life|of her life|ive ever|i have ever|in my life),
  never had a headache (like|this|so),
  SUDDEN ... (BAD|explosive|massive|splitting) (occipital|) (headache|head pain|pain in MY head),
  (headache|head) + (BAD|explode~|explosive) & SUDDEN,
  (headache|head pain) & like (being|i was|i got|someone|a) (hit|kicked|struck|bat|hammer|explosion),
  (headache|head) + (PAIN|headache) & (than anything|ever felt|ever had),
  (headache|head) ... (bang|explosion|lightning bolt|went pop), headache & (within|in) (a few|) second
stiff-neck:
  neck + (stiff|stiffness|rigid|rigidity), nuchal rigidity, meningism, meningismus, kernig, brudzinski,
  CANT (bend|move|turn) MY neck, CANT (touch|put|get) (MY|) chin, photophobia, photophobic, light ... hurt~ (MY|) eye,
  (light|lights) hurt~, CANT (stand|bear|look at|tolerate) (the|bright|) light,
  sensitive to (the|) light ! (skin|rash|sun)
confusion:
  (he|hes|she|they|mum|mom|dad|mother|father|grandma|grandpa|nan|gran|husband|wife|patient|pt|man|woman|son|daughter|now|newly|acutely|increasingly|suddenly|and|seem~|acting|became|becoming|getting|feel~) (IS|) (VERY|more|a bit|) (confused|muddled),
  confused and, confusion, disoriented, disorientated, delirious, delirium,
  altered (mental|mentation|consciousness|sensorium), ams, obtunded, stuporous, encephalopathic,
  (NOT|stopped) making (any|) sense ! (it|this|that|answer|you) (is|are|) not making,
  talking (nonsense|gibberish|rubbish), NOT (know|recognise) (where|who) (he|she|they|i) (is|are|am),
  NOT recognise (me|us|anyone),
  (hard|difficult|harder|HARD) (to|) (wake~|rouse~|keep awake) ! (in the morning|for school|alarm),
  CANT (stay|keep him|keep her) awake,
  (unusually|very|really|abnormally|extremely|increasingly) drowsy ! (antihistamine|benadryl|make~|cetirizine|hydroxyzine),
  gcs (of|is|) <9-14>, hallucinate~, hallucination,
  (seeing|talking to|hearing) (things|people) (that|who|) (arent|are not|isnt) (there|real),
  PERSON (IS|) (VERY|) (out of it|not with it|incoherent|vacant), incoherent,
  NOT (know|remember) (who i am|what day|his name|her name|his own|her own),
  PERSON (is|) acting (VERY|) (strange|strangely|weird|drunk|odd)
drowsiness:
  drowsy ! (non|make~|antihistamine), lethargic, lethargy, listless, (very|really|so|unusually|extra) sleepy, somnolent,
  groggy, confused ! i
unresponsive:
  unconscious, unresponsive, unrousable, unarousable, comatose, in a coma,
  NOT (wake~|waking) (up|him|her|them) ! up (early|at night|in the night|for school|scratching|itching|itchy|with|anymore),
  (wont|will not) wake ! up (early|for school), CANT (wake|rouse),
  (he|hes|she|they|baby|dad|mum|mom|and) (is|) NOT respond~,
  NOT respond~ to (me|us|voice|pain|his name|her name|anything), gcs (of|is|) <3-8>, out cold,
  (found|lying) (him|her|) (collapsed|on the floor|on the ground) & NOT (move~|answer~|get up|talk~), slumped,
  CANT get PERSON to (respond|wake|answer|come round|open),
  NOT (come~|came) (round|around|to) & (faint~|collapse~|fit|seizure|passed out|fell),
  NOT open (his|her) eye ! (swollen|stuck|crust~|gunk),
  PERSON (is|) NOT (moving|responsive|conscious|reacting|answering me) ! (arm|leg|much),
  (barely|hardly|semi|less) (conscious|responsive|awake), in and out of (it|consciousness), no response (from|when),
  lifeless ! (hair|skin), (went|dropped|fell) down & NOT (get~ up|move~)
collapse: collapse~ ! (nearly|almost|about to|going to) collapse~, keeled over
fainting:
  fainted, fainting, pass~ out ! (going to|gonna|about to|might|nearly|almost), black~ out, blackout, syncope, syncopal,
  (lost|loss of|losing) consciousness, loc
exertion: (while|during|when) (running|exercise~|playing|swimming|training|lying down), exertional
seizure-now:
  seizure ! seizure (disorder|free) ! well controlled ! (take~|on|med|medicine|medication|drug) ... for seizure,
  seizing, convulse~, convulsion, (having|had|has had) (a|another) fit,
  (is|hes|she|started|still|been|keep) fitting ! (clothes|shoe|mask|well), status epilepticus, tonic clonic, post ictal,
  postictal, (jerk~|shaking|twitch~|stiff) & (foam~|froth~|unresponsive),
  (jerk~|shaking|twitch~|stiff|rigid) & eye ... roll~, (whole body|arms and legs|all over) + (jerk~|convulse~),
  (start~|keep|is|was|hes|she|stop~|been|began) (jerking|fitting|convulsing) ! (off|clothes|shoe|mask|well|in|awake|asleep),
  (went|gone|going) (stiff|rigid) & (jerk~|shake~|twitch~|blue|unresponsive), epileptic (fit|attack),
  NOT stop~ (fitting|jerking|seizing|convulsing), on the (floor|ground) & (twitch~|jerk~|shaking)
cauda-equina:
  (saddle|perineal|perianal) (anaesthesia|numbness|paraesthesia),
  (numb|numbness|no feeling|CANT feel) ... (between MY leg|groin|genital|crotch|bum|buttock|private|perineum|saddle|anus|when i wipe) ! (cream|sitting),
  (groin|genital|crotch|bum|buttock|private) + numb ! (cream|sitting), SUSPECT (cauda equina|cord compression),
  CANT feel & (PEE|wipe~|toilet)
incontinence-new:
  (lost|losing|loss of|no) (control of|) (MY|) (bladder|bowel),
  CANT (control|hold|feel) (MY|) (bladder|bowel|pee|urine|wee), (wet~|soil~|peed|pooed|pooped) (myself|himself|herself),
  incontinent, incontinence, leak~ (urine|pee|wee)
weak-legs:
  both leg + WEAK, bilateral (leg|lower limb|lower extremity) weakness,
  legs (are|keep|feel) (VERY|getting|) (weak|numb|giving way), leg (gave|giving) (way|out), leg weakness
paralysis:
  CANT (move|feel) (MY|either) (leg|body|arms or leg) ! (sitting|gym|workout), ascending (weakness|paralysis),
  weakness ... (spread~|move~|creep~) up, paraplegia & SUDDEN
vision-loss:
  (lost|losing|loss of|lose) (MY|all|the|some|) (vision|sight|eyesight) ! (afraid|scared) of ! (gradual|gradually|over the years|for years),
  (vision|sight|visual) loss ! (gradual|for years), (went|gone|going|suddenly) blind, blind in (one|MY),
  CANT see (anything|at all) ! (anything|all) (there|on|wrong|in the|but|unusual|different) ! (itch~|rash|lump|bump),
  CANT see (out of|from|with|in) (MY|) (left|right|) eye, SUDDEN ... CANT see,
  (vision|sight|eye) (IS|) (suddenly|) (went|gone|going|turned) (black|dark),
  (curtain|shadow|veil|shade) ... (over|across|in|down) ... (vision|eye|sight) ! eye shadow, amaurosis,
  flash~ & floater, hemianopia, (vision|sight) (IS|) (gone|went|disappeared|blacked out),
  (half|part) of MY (vision|sight) ... (gone|missing|black|dark), everything went (black|dark) in
visual-disturbance:
  (vision|sight|eyesight) + (blur~|blurry|fuzzy|hazy|cloudy|double|change~|worse|reduced|decreased|funny|disturbance),
  visual (disturbance|change), seeing (double|spot|star|halo|flashing), flashing light, diplopia, halo around, blurry,
  scotoma, reduced (visual|) acuity
conjunctivitis: EYE + RED ! (around|under) (MY|) eye ! eye lid, conjunctivitis, conjunctival injection, pink eye
eye-discomfort: EYE + (SORE|gritty|sting~|burning) ! (around|under) (MY|) eye ! eye lid
eye-pain: EYE + PAIN ! (around|under) (MY|) eye ! (stye|lid) ! light hurt~
severe-eye-pain:
  EYE + PAIN & BAD ! (around|under) (MY|) eye ! stye, EYE (IS|) (rock|) hard, fixed (mid|) dilated pupil,
  SUSPECT (acute|) (angle closure|glaucoma)
eye-injury:
  (CHEMICAL|cleaner|lime|plaster) ... (in|into) (MY|) (left|right|) eye,
  EYE & (splash~|spray~|squirt~) & (CHEMICAL|cleaner),
  (metal|glass|nail|wire|shard|stick|knife|firework|pellet|hook) ... (in|into|hit|pierced) (MY|) (left|right|) eye ! (like|feel~),
  (penetrating|chemical) (eye|ocular) (injury|burn), globe rupture
swollen-eyelid: (EYE|eyelid|periorbital) + SWOLLEN
orbital-signs:
  proptosis, ophthalmoplegia, EYE + (bulge~|pushed forward|sticking out), (PAIN|CANT) ... (move~) (MY|) eye,
  PAIN ... (eye|extraocular|ocular) movement, SUSPECT orbital cellulitis, PAIN to (look|move his eye|move her eye),
  CANT (look|move) (up|sideways|around) & EYE
temple-pain:
  (temple|temporal|scalp) + (tender|tenderness), (temple|temporal) + (PAIN|headache|sore),
  PAIN ... (comb~|brush~) MY hair
jaw-claudication:
  jaw claudication, jaw + (PAIN|tired|tire~) & (chew~|eating), SUSPECT (gca|giant cell arteritis|temporal arteritis)
