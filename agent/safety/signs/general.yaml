# Fever, general illness, children and standing risks. The notation is in ../signs.yaml.
fever:
  fever, feverish, febrile, pyrexia, pyrexial,
  (high|raised|running a|has a|have a|got a|with a|and a|had a) (temp|temperature) ! <35-37.9> ! <96-100.3>, burning up,
  (THEY|body|forehead) (IS|) (VERY|) (boiling|burning hot|roasting), (baby|he|she|hes) (IS|) (VERY|) hot,
  spike~ (a|) (temp|temperature)
high-fever: high (grade|) (fever|temp|temperature), raging fever, burning up
prolonged-fever:
  (fever|febrile|temp|temperature) ... <5-30> (day|d),
  <5-30> (day|d) (history|) (of|) (high|) (grade|) (fever|temp|temperature),
  (fever|temperature) (for|) (over|nearly|almost|) (a|one|two|1|2) week, day <5-30> of (a|) (high|) fever
chills:
  chills, rigor, shiver~, shivery, shaking (uncontrollably|with cold), teeth chattering, hot and cold, shakes,
  cold and shaking
malaise:
  unwell, malaise, poorly ! (controlled|defined|demarcated|healing|differentiated|circumscribed),
  (feel~|felt|look~|seem~|is|hes|im) (VERY|) (ill|sick|awful|terrible|dreadful|rotten) ! SPOTS (look~|is),
  not (himself|herself|feeling well), (dont|doesnt) (feel|look|seem) (well|right|good), flu like
very-unwell:
  (very|really|extremely|seriously|gravely|critically|so) (ill|unwell|poorly), (toxic|ill|septic) (appearing|looking),
  (look~|appear~) (toxic|septic), feel~ like (im|i am) (dying|going to die),
  never (felt|been|seen him|seen her) (this|so) (ill|sick|unwell), CANT (stand|get) up,
  CANT get out of bed ! (morning|tired)
mottled-skin:
  mottled, mottling, ashen, (skin|face|he|hes|she) (IS|) (VERY|) (grey|pale and clammy|cold and clammy),
  (cold|freezing) (hands|feet) and (hands|feet), hands and feet (IS|) (VERY|) (cold|freezing|ice cold),
  cap (refill|) (time|) <4-9>, capillary refill (time|) (of|) <4-9>, crt <4-9>,
  PERSON (IS|) (a|) (funny|strange|terrible|awful|bad) colour, (white|pale) as a (sheet|ghost),
  (pale|grey) (and|) (sweaty|clammy)
named-sepsis:
  SUSPECT (a|) (sepsis|septicaemia|septic shock|blood poisoning|toxic shock|meningitis|meningococcal|meningococcaemia),
  (is|hes|im|look~) septic, in shock ! (im|was|i am)
hypotension:
  hypotension, hypotensive, (feel~|felt) (VERY|) faint, faintness,
  (about to|going to|gonna|might) (faint|pass out|collapse|black out), (nearly|almost) (fainted|passed out|collapsed),
  (pre|near) syncope, presyncope, presyncopal, feel~ like ... (faint~|pass~ out),
  (light headed|lightheaded|lightheadedness), VERY dizzy, dizzy (when|on) (i|he|she|) (stand~|get up)
dizziness: dizzy, dizziness, woozy, giddy, vertigo, room (IS|) spinning
sweating: sweat~, sweaty, clammy, diaphoretic, diaphoresis, drenched
vomiting: VOMIT, nausea, nauseous, nauseated, feel~ sick, queasy
actual-vomiting: VOMIT, (was|been) sick (twice|again|<2-20>)
diarrhoea: diarrhoea, the runs, (watery|loose|runny) STOOL
cannot-keep-fluids:
  CANT (keep|hold) (anything|any|water|fluid|liquid|food|a thing) ... down,
  NOT (keep~|hold~) (anything|water|fluid) down, VOMIT (everything|nonstop|non stop|constantly), NOT stop VOMIT,
  (intractable|persistent) vomiting, NOT (tolerate~) (oral|fluid|po)
dehydration:
  (severely|very|badly|really|clinically|look~|seem~) dehydrated, severe dehydration,
  sunken (eye|fontanelle|fontanel|soft spot), (eye|fontanelle|soft spot) (IS|) sunken, no tears, no wet (nappy|diaper),
  NOT (had a|) wet (a|) (nappy|diaper), (nappy|diaper) (IS|) (been|) dry (all|for|since),
  dry (nappy|diaper) (all|for|since), NOT PEE (at all|) (all day|since|today|for|in), no urine, anuric, anuria,
  oliguric, oliguria, NOT had a (wee|pee) (all|since|for|in)
poor-feeding:
  NOT (feed~|drink~|nurse~|latch~) ! (alcohol|smoke|coffee|milk or),
  (refuse~|stopped|off) (to|his|her|all|) (feed~|drink~|bottle|fluid|milk), poor feeding, feeding poorly
floppy-child:
  (baby|he|hes|she|son|daughter|child|toddler|infant|body) (IS|) (VERY|) (floppy|limp|lifeless),
  floppy (baby|infant|and), and floppy, (gone|went|very|is) floppy ! (ear|blister|skin), hypotonic,
  (weak|high pitched) cry~, like a rag doll, (feel~|felt|seem~|look~|been) (VERY|) floppy, (gone|went) limp, limp and
irritability: inconsolable, NOT stop (crying|screaming), (unusually|very|extremely) irritable
bulging-fontanelle:
  (fontanelle|fontanel|soft spot) ... (bulge~|swollen|tense|sticking),
  (bulging|tense) (anterior|) (fontanelle|fontanel|soft spot)
newborn:
  newborn, new born, neonate, neonatal, <0-28> (day|d) old ! old (rash|tattoo|cut|wound|bite|burn|bruise|blister),
  <1-4> (week|wk) old (baby|boy|girl|son|daughter|infant|has|is|with), born (yesterday|last week), born <1-28> day ago,
  (baby|son|daughter|he|hes|she) (is|) (only|) <1-4> (week|wk) old, (my|a|our) (month|week) old (baby|son|daughter)
young-infant:
  <1-2> (month|mo) old ! old (tattoo|cut|wound|piercing|burn|scar|puppy|kitten),
  (baby|son|daughter|he|hes|she) (is|) (only|) <1-12> (week|wk) ! pregnant ! ago,
  (baby|son|daughter|he|hes|she) (is|) <1-2> month,
  <1-12> (week|wk) old ! old (tattoo|cut|wound|piercing|burn|scar|puppy|kitten|bruise), month old baby ! <3-24> month,
  <1-2> mo (m|f|male|female|boy|girl|infant), <1-12> (wo|w o) (m|f|male|female|boy|girl|infant)
age-infant: baby ! (pregnant|had a|having a|expecting|birth), infant, <1-23> (month|mo) old
age-child:
  toddler, (my|our|the|this) (child|kid|little one|little boy|little girl), <2-11> (year|yr) old, <2-11> (yo|y o),
  little (one|boy|girl), my kid
immunosuppression:
  immunosuppressed, immunosuppression, immunosuppressant, immunocompromised, neutropenic, neutropenia, chemo,
  chemotherapy, (kidney|liver|heart|lung|organ|marrow|cell|renal) transplant, leukaemia, lymphoma, myeloma,
  (weak|weakened|low|no) immune system, no spleen, splenectomy, asplenic, spleen removed,
  (on|take~) (methotrexate|azathioprine|ciclosporin|cyclosporine|mycophenolate|rituximab|clozapine|carbimazole|methimazole|adalimumab|humira|infliximab),
  (anc|neutrophil) (of|is|count|) <0-0.99>, anc (of|is|) <20-999>, cancer treatment, cd4 (count|) (of|is|) <0-199>
diabetes:
  diabetes, diabetic, type (1|2|one|two) ! (skin|herpes|hsv|fitzpatrick|reaction|hypersensitivity), t1dm, t2dm, t1d,
  t2d, dm, iddm, on insulin, insulin pump
ketoacidosis:
  SUSPECT (dka|ketoacidosis|diabetic ketoacidosis), (high|large|positive|raised) ketone,
  ketone (IS|) (high|large|positive|<1.6-20>), fruity (smelling|) breath,
  breath smell~ ... (fruity|pear drop|acetone|nail polish|sweet), kussmaul
high-glucose:
  (sugar|glucose|meter) (IS|) (reading|reads|says|) (VERY|) (high|hi|through the roof),
  (very|really) high (blood|) (sugar|glucose), hyperglycaemia, hyperglycaemic
low-glucose:
  (sugar|glucose) (IS|) (VERY|) (low|crash~|drop~), low blood (sugar|glucose), hypoglycaemia, hypoglycaemic,
  having a (bad|) hypo
thirst-and-urine:
  (thirsty|thirst|polydipsia|drinking loads) & (polyuria|PEE) (a lot|all the time|constantly|loads|lots|so much),
  polyuria & polydipsia
sickle-cell: sickle cell, sickle
sickle-crisis: sickle (cell|) crisis, sickle & BAD + PAIN
anticoagulant:
  blood thinner, anticoagulant, anticoagulated, warfarin, coumadin, apixaban, eliquis, rivaroxaban, xarelto, dabigatran,
  edoxaban, clopidogrel, heparin, haemophilia
tropical-travel:
  (back|return~|come~|came|home|arrive~|living|got home|trip|travel~|holiday|vacation|visit~|was|been|flew) ... (africa|nigeria|ghana|kenya|tanzania|uganda|cameroon|congo|malawi|mozambique|zambia|senegal|gambia|sudan|ethiopia|sierra leone|ivory coast|india|pakistan|bangladesh|thailand|cambodia|vietnam|indonesia|bali|myanmar|papua|amazon|brazil|peru|haiti|tropics|tropical|safari|malaria) ! year ago,
  SUSPECT malaria, (returning|returned) (traveller|traveler)
heat-exposure:
  heatwave, heat wave, in the (heat|sun|hot sun), (hot|locked) car, marathon, heat exhaustion, overheat~, sauna
heat-stroke:
  SUSPECT (a|) (heat stroke|heatstroke|sunstroke|sun stroke), (has|have|got) (heat stroke|heatstroke),
  stopped sweating & (heat|hot|sun), (left|locked) in (a|the) hot car,
  (left|locked|forgot) ... in (a|the) car & (hot|sun|heat) & (baby|child|toddler|kid|son|daughter)
low-temperature: hypothermic, SUSPECT hypothermia
jaw-spasm:
  lockjaw, lock jaw, trismus, jaw + (lock~|stiff|stiffness|spasm|clamp~), CANT open MY (mouth|jaw),
  SUSPECT tetanus ! (shot|jab|booster|vaccine), opisthotonus
wound: wound, (a|the|deep|dirty) cut, cut (my|his|her), rusty, stepped on, puncture~, laceration, splinter
sore-throat: sore throat, throat + SORE, tonsillitis, pharyngitis, odynophagia
jaundice:
  jaundice, jaundiced, icteric, (eye|whites) ... (IS|) yellow ! (discharge|crust~|pus|gunk|goo|bump|patch|spot),
  (he|hes|she|baby|im|skin) (IS|) (VERY|) yellow ! (crust~|scab|nail|bruise|patch|spot),
  yellow eye ! (discharge|crust~|gunk)
sharp-side-pain:
  (sharp|stabbing|BAD) PAIN ... (one|left|right) side ! (head|face|tooth|neck), shoulder + PAIN & (faint|dizzy)
injection-drug-use: ivdu, ivda, pwid, (inject~|iv|intravenous) (drug|heroin)
