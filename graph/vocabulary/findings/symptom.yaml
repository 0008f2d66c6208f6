# Skin symptoms, and systemic symptoms and signs.
# Model-written; not reviewed by clinicians.

- id: itch
  name: itch
  plain: itching
  clinical: ["prurit(us|ic|is)"]
  lay: ["itch(y|ing|ed|iness|es|ier)", "scratching", "(want|need|urge) to scratch", "itchey", "ichy", "itchie", "iching", "itchyness", "scratches (all|at|constantly|it|them|himself|herself|so)", "(i|he|she) scratch", "(keep|keeps) scratching", "itch(y|ing|es|) (all over|everywhere)", "itch(y|ing|es|) all over (my|his|her|the) body", "(generalised|widespread|whole body) (itch|itching|pruritus)", "(whole|entire) body (itches|is itchy|is itching)"]
  absent: ["nonpruritic", "itchless"]
  question: Does it itch?

- id: severe-itch
  name: severe itch
  plain: intense itching
  parents: [itch]
  clinical: ["(severe|intense|intractable|severely|intensely|extremely|very|highly) (pruritus|pruritic)"]
  lay: ["(very|really|extremely|intensely|so|super|incredibly|unbearably|terribly) itchy", "(severe|intense|unbearable|terrible|extreme) itch(ing|iness|)", "itch(es|ing|) (like crazy|a lot|so bad|badly)", "(cant|cannot) stop (scratching|itching)", "itch(es|ing|y|) (like mad|like hell|as hell|terribly|so much|constantly|nonstop|non stop|all the time)", "(insanely|crazy|horribly|maddeningly|madly|unbelievably|ridiculously|mega|dead) itchy", "(drive|driving|drives) (me|him|her) (nuts|mad|crazy|insane|up the wall) ... itch(ing|)", "itch(ing|y|) ... (driving|drives) (me|him|her)", "itch(ing|) is (unbearable|terrible|awful|intense|severe|insane|horrendous)", "(maddening|awful|horrible|relentless) itch(ing|)", "itch(ing|) is (unreal|so bad|intolerable|relentless|constant|really bad)", "itch(y|ing|) (af|beyond belief)", "itch(es|ing|) something (awful|terrible|rotten|fierce|chronic)"]
  question: Is the itch intense?
  after: itch

- id: mild-itch
  name: mild itch
  plain: slight itching
  parents: [itch]
  clinical: ["(mild|mildly|slight|slightly|minimal|minimally) (pruritus|pruritic|itch|itchy|itching)"]
  lay: ["(a bit|a little) itchy", "itches a (bit|little)"]
  question: Is the itch only slight?
  ask: never

- id: nocturnal-itch
  name: nocturnal itch
  plain: itch worse at night
  parents: [itch]
  clinical: ["nocturnal itch", "nocturnal (pruritus|itching)"]
  lay: ["(itch|itchy|itching|itches|pruritus|scratching) ... (night|in bed)", "night( |)time itch(ing|)", "scratches ... night", "itch(y|ing|) ... (keeps|keeping|wakes|waking) (me|him|her) (up|awake)", "(cant|cannot) sleep ... itch(ing|)", "night ... itch(ing|y|) (is worse|more)", "itch(y|ing|) ... bedtime", "itch(y|ing|) ... (cant|cannot) sleep"]
  question: Is the itch worse at night?
  after: itch

- id: itch-without-rash
  name: itch without rash
  plain: itch on normal-looking skin
  parents: [itch]
  clinical: ["itch without rash", "(pruritus|itching) without ... (rash|lesion)", "no primary (skin |)lesion"]
  lay: ["itch(y|ing|) ... but no rash", "itch(y|ing|) ... (with|and|there is) no rash", "itch(y|ing|) ... without (a|any) rash"]
  question: Is there itching on skin that looks normal?
  after: itch

- id: pain
  name: pain
  plain: pain or tenderness
  clinical: ["pain", "tender(ness|)", "painful"]
  lay: ["hurt(ing|)", "soreness", "sore to (the |)touch", "throb(bing|)", "aching", "painfull", "ache", "(is|are|its|feel|very|really|so|and|bit|quite) sore (on|around|under|that)", "sore and", "ouch", "uncomfortable to touch", "sore (skin|spot)", "(kills|hurts|agony) (when|to)", "sore (as|when)", "(is|are|was|feel|very|really|so|and|bit|quite|pretty|extremely|its|gets|got|been) sore"]
  absent: ["painless", "nontender", "pain free", "asymptomatic", "(not|isnt|arent|never) sore"]
  question: Is the skin painful or tender?

- id: severe-pain
  name: severe pain
  plain: severe pain
  parents: [pain]
  clinical: ["(severe|intense|excruciating|extreme|unbearable) pain", "(exquisitely|extremely|very|severely|really|intensely) (tender|painful)", "exquisite tenderness"]
  lay: ["agony", "hurts (a lot|so much|badly)", "(excruciating|agonising|unbearable)(ly|) ... pain(ful|)", "excruciating", "hurt(s|) like (hell|crazy|mad)", "killing me", "worst pain", "pain is (severe|unbearable|terrible|awful)", "(so|super|incredibly|unbearably|terribly) painful"]
  question: Is the pain severe?
  after: pain

- id: pain-out-of-proportion
  name: pain out of proportion
  plain: pain far worse than it looks
  parents: [severe-pain]
  clinical: ["pain out of proportion", "(pain|tenderness) ... (out of proportion|disproportionate)", "disproportionate pain"]
  lay: ["(pain|hurt) ... (worse|more) than it look"]
  question: Is the pain far worse than the skin looks?
  after: pain

- id: burning
  name: burning
  plain: burning or stinging
  clinical: ["burning", "burning sensation"]
  lay: ["sting(ing|y)", "(it|skin|rash|and|that) (burns|stings)", "sting", "(on|like) fire", "smart(s|ing) when", "burn (and|when)", "(they|which|face) burn"]
  question: Does it burn or sting?
  unless: [age-infant]

- id: tingling
  name: tingling
  plain: tingling
  clinical: ["tingling", "par(ae|e)sthesia(e|)", "dys(ae|e)sthesia"]
  lay: ["tingl(e|y|ed)", "pins and needles", "prickl(y|ing)", "(buzzing|fizzing|tingely)"]
  question: Is there tingling or prickling?
  unless: [age-infant]

- id: neuralgic-pain
  name: neuralgic pain
  plain: shooting pain
  parents: [pain]
  clinical: ["neuralgic pain", "neuralgia", "allodynia", "(neuropathic|nerve|shooting|stabbing|electric|lancinating) pain"]
  lay: ["electric shock", "(stabbing|shooting|zapping|jabbing)", "(hurt|hurts|painful) ... (clothes|shirt|sheet) touch"]
  question: Is there shooting or electric pain?
  after: pain

- id: sensory-prodrome
  name: sensory prodrome
  plain: pain or tingling before the rash
  clinical: ["sensory prodrome", "prodromal (pain|tingling|burning)"]
  lay: ["(pain|tingling|burning|tingle|tingled|hurt) ... before ... (rash|blister|appeared|sore)", "preceded by ... (pain|tingling|burning)", "(tingle|tingling|tingled|tingly|pain|burning) ... then ... (blister|rash|strip|band|bunch|cluster)", "(starts|started|begins) with a (tingle|tingling)"]
  question: Did the area hurt or tingle before anything appeared?
  unless: [age-infant]

- id: numbness
  name: numbness
  plain: numbness
  clinical: ["numbness", "(an|hypo)(ae|e)sthe(sia|tic)", "(loss of|reduced|decreased|diminished) sensation", "sensory loss", "neuropathy", "sensation ... (decreased|reduced|diminished|impaired)", "impaired sensation", "insensate", "hypoaesthetic"]
  lay: ["numb", "(cant|cannot) feel", "(no|lost|lose|losing|lack of|less) (the |)(feeling|sensation)"]
  question: Is the area numb?
  unless: [age-infant]

- id: crawling-sensation
  name: crawling sensation
  plain: crawling feeling
  clinical: ["crawling sensation", "formication"]
  lay: ["crawling (on|under|feeling)", "something crawling", "(bug|ant|thing|insect) crawling", "something moving (in|on)", "tickling"]
  question: Is there a feeling of something crawling?
  unless: [age-infant]

- id: pain-on-walking
  name: pain on walking
  plain: pain on walking
  parents: [pain]
  clinical: ["pain on walking", "pain (on|with) weight bearing"]
  lay: ["(hurt|painful|pain) (to|when|when i) (walk|walking|stand|step)", "(pebble|stone) in (my|the) shoe", "(walking|stepping|standing|treading) on a (pebble|stone|marble|lego|pin|rock)", "(sore|hurts|painful|agony) (to|when i|when) (walk|put weight|stand) on", "(cant|cannot) put weight"]
  question: Does it hurt to stand or walk on?
  after: foot

- id: excess-sweating
  name: excess sweating
  plain: heavy sweating
  clinical: ["excess sweating", "hyperhidrosis", "(excessive|profuse) sweating"]
  lay: ["sweaty (palm|hand|feet)", "sweat (a lot|excessively|too much)", "(dripping|drenched|soaked|soaking|pouring) (with |in |)(sweat|wet)", "(soak|sweat|sweating) through", "sweat(ing|) (so much|loads|buckets|constantly|all the time|a lot|heavily)", "(always|really|very|so|constantly) (sweaty|sweating|clammy)", "sweat (drip|drips|patch|stain)", "(hand|palm|feet|armpit) ... (sweaty|drip)", "sweat (pours|pouring|runs|dripping)", "(sweat|sweating|sweaty) ... (even when|for no reason)", "perspir(e|ing|ation)"]
  question: Is there much more sweating than normal?

- id: fever
  name: fever
  plain: fever
  clinical: ["fever", "febrile", "pyrexi(a|al)", "(temperature|temp|fever) (is|of|was|to|) (38|101)(|.0|.1|.2|.3|.4|.5|.6|.7|.8|.9)", "(temperature|temp|fever) (is|of|was|to|) 100.(4|5|6|7|8|9)"]
  lay: ["feverish", "(high|a|raised) temperature", "high temp", "feaver", "fevre", "(hot|burning) and (cold|shivery)", "(a|running a|got a) temp"]
  absent: ["afebrile", "apyrexial", "normal temperature", "(a |)(temperature|temp) (is|of|was|) (36|97|98)(|.0|.1|.2|.3|.4|.5|.6|.7|.8|.9)", "(a |)(temperature|temp) (is|of|was|) 37(|.0|.1|.2|.3|.4)", "temperature is normal"]
  question: Is there a fever (38 °C or 100.4 °F, or higher)?

- id: high-fever
  name: high fever
  plain: high fever
  parents: [fever]
  clinical: ["high fever", "(high grade|spiking) fever", "hyperpyrexia", "(temperature|temp|fever) (is|of|was|to|) (39|40|41|102|103|104|105)(|.0|.1|.2|.3|.4|.5|.6|.7|.8|.9)"]
  lay: ["burning up", "(really|very) high (temp|temperature)", "raging (fever|temperature)"]
  question: Has the fever reached 39 °C (102 °F)?
  after: fever

- id: low-grade-fever
  name: low-grade fever
  plain: slight fever
  parents: [fever]
  clinical: ["low grade fever", "(mild|slight|low) fever"]
  lay: ["(mild|slight|bit of a|low grade) (temperature|temp)"]
  question: Is the fever only slight?
  ask: never

- id: prolonged-fever
  name: prolonged fever
  plain: fever for five days or more
  parents: [fever]
  clinical: ["prolonged fever", "persistent fever", "fever (for|lasting) (5|6|7|five|six|seven) day"]
  lay: ["fever (for|lasting) (the past |the last |over |)(5|6|7|8|9|10|five|six|seven|eight|ten) day", "fever for (a|over a) week", "(5|6|7|8|five|six|seven) day (of|history of) (high |)fever"]
  question: Has the fever lasted five days or more?
  after: fever

- id: rash-after-fever-breaks
  name: rash after the fever breaks
  plain: rash as the fever ended
  parents: [fever]
  clinical: ["rash after fever breaks", "defervescence", "rash after the fever breaks"]
  lay: ["fever (broke|breaks|ended|went away|resolved|subsided|resolves|subsides) ... rash", "(after|as|once|when) (the|his|her) fever (broke|ended|went|resolved|subsided|settles|settled)", "(temp|temperature|fever) ... (broke|came down|went down|dropped|stopped|gone|went) ... (then|now) ... (spot|rash)", "(temp|temperature) (broke|came down|went down|went) ... (rash|spot)", "it broke ... (spot|rash)"]
  question: Did the rash appear just as the fever ended?
  after: fever

- id: chills
  name: chills
  plain: chills
  clinical: ["chills", "rigor"]
  lay: ["shiver(s|ing|y)", "shaking and (cold|hot)", "teeth chattering", "the shakes"]
  question: Are there chills or shivering?

- id: malaise
  name: malaise
  plain: feeling unwell
  clinical: ["malaise", "(systemically|acutely) (unwell|ill)", "(toxic|ill) appearing", "(systemic|constitutional) symptom", "flu like"]
  lay: ["unwell", "feel(ing|) (really |very |)(ill|sick|awful|terrible|run down)", "(appear|appears|look|looks|seems) (very |acutely |really |)(ill|toxic|unwell|poorly)", "poorly (child|and)", "under the weather", "feel(ing|) (rough|rubbish|lousy|crap|dreadful|poorly|horrible)", "(not|dont|doesnt) feel(ing|) (well|good)", "like (the |i have |)flu", "off colour"]
  absent: ["(otherwise|systemically) well", "well appearing", "feel(ing|) (fine|well)", "(appear|appears|look|looks) well", "otherwise (fine|healthy and well)", "well in (himself|herself|myself)"]
  question: Does the person affected feel generally unwell?

- id: fatigue
  name: fatigue
  plain: tiredness
  clinical: ["fatigue", "letharg(y|ic)", "fatigued"]
  lay: ["tired(ness|)", "exhaust(ed|ion)", "(worn|wiped) out", "knackered", "shattered", "(no|low) energy", "listless", "drained"]
  question: Is there unusual tiredness?

- id: weight-loss
  name: weight loss
  plain: weight loss
  clinical: ["weight loss", "cachexia"]
  lay: ["(lost|losing) ... weight"]
  question: Has there been weight loss without trying?

- id: night-sweats
  name: night sweats
  plain: night sweats
  clinical: ["night sweats"]
  lay: ["sweat(ing|) at night"]
  question: Are there drenching sweats at night?

- id: lymphadenopathy
  name: lymphadenopathy
  plain: swollen glands
  clinical: ["lymphadenopathy", "adenopathy", "(enlarged|swollen|tender|palpable) ... (lymph node|node)", "bubo(es|)", "(cervical|axillary|inguinal|epitrochlear) (lymph |)(node|adenopathy|lymphadenopathy)", "lymph node (are |is |)(enlarged|swollen|enlargement|swelling)"]
  lay: ["(swollen|enlarged) gland", "gland (are |)(swollen|up)", "(swollen|enlarged|tender|big|) (lymph |)(gland|node) (in|of) (the|my|his|her) (neck|groin|armpit)", "(swollen|enlarged|tender) (neck|groin|armpit) (gland|node)", "gland (in my neck |)(are|feel) (all |really |)(swollen|up|enlarged)", "gland ... (huge|swollen|enlarged)"]
  question: Are there swollen glands (tender or enlarged lumps) in the neck, armpits or groin?

- id: posterior-neck-nodes
  name: posterior neck nodes
  plain: swollen glands behind the ears
  parents: [lymphadenopathy]
  clinical: ["posterior neck nodes", "(postauricular|retroauricular|occipital|suboccipital|posterior cervical|posterior auricular) (lymphadenopathy|adenopathy|node|lymph node)"]
  lay: ["(swollen |enlarged |)(gland|node) behind (the|my|his|her) ear", "(swollen |enlarged |)(gland|node) at the back of (the|my|his|her) (neck|head)", "lumps behind both ears"]
  question: Are glands swollen behind the ears or at the back of the head?
  after: lymphadenopathy

- id: joint-pain
  name: joint pain
  plain: joint pain
  clinical: ["joint pain", "(poly|)arthralgia", "(poly|)arthritis", "synovitis", "dactylitis", "joint (swelling|stiffness)", "morning stiffness"]
  lay: ["(painful|sore|aching|achy|swollen|stiff) joint", "joint ... (hurt|ache)", "pain in (my|the) joint", "(aching|achy|stiff) (wrist|knee|ankle|knuckle|hip)", "(knee|wrist|ankle|hip) (pain|ache|arthralgia)", "joint (are|feel) (sore|stiff|swollen|painful|achy)", "swollen knee", "painful (knee|ankle) joint"]
  question: Are any joints painful or swollen?

- id: myalgia
  name: myalgia
  plain: muscle aches
  clinical: ["myalgia"]
  lay: ["(muscle|body) (ache|pain)", "ach(y|ey)", "(aching|ache|aches|hurt|sore) all over", "(sore|aching) muscle", "muscle (hurt|are sore)", "aches and pains"]
  question: Do the muscles ache?
  unless: [age-infant]

- id: muscle-weakness
  name: muscle weakness
  plain: weak muscles
  clinical: ["muscle weakness", "proximal (muscle |)weakness", "myositis"]
  lay: ["(difficulty|trouble) (climbing stairs|rising|combing)", "weak muscle", "(hard|struggle|struggling|cant|unable|difficult) (to |)(climb|lift my arms|get up from|rise from|raise)", "(arm|leg|thigh) (feel|are) weak", "weakness (of|in) (the|my|both) (shoulder|thigh|hip|arm|leg)"]
  question: Has it become hard to climb stairs or lift the arms?
  unless: [age-infant]

- id: sore-throat
  name: sore throat
  plain: sore throat
  clinical: ["sore throat", "pharyngitis", "tonsillitis", "odynophagia", "pain (on|with|when) swallowing", "(enlarged|swollen|inflamed|red) tonsil", "pharyngeal erythema", "tonsil are (enlarged|swollen|red)"]
  lay: ["throat (hurt|pain|is sore)", "throat (is|was|feels) (really |very |so |)(sore|painful|raw|scratchy)", "(scratchy|painful|bad) throat", "(hurt|painful) to swallow"]
  question: Is there a sore throat?

- id: coryza
  name: coryza
  plain: runny nose
  clinical: ["coryza", "rhinorrh(oea|ea)", "nasal congestion"]
  lay: ["(runny|stuffy|blocked) nose", "sneez(e|ing)", "snot(ty|)", "sniffl(e|y|ing)", "nose is (running|runny|blocked)", "cold symptom", "snuffl(e|y)", "congested", "(snotty|running|streaming) nose"]
  question: Is there a runny or blocked nose?

- id: conjunctivitis
  name: conjunctivitis
  plain: red eyes
  clinical: ["conjunctivitis", "conjunctival (injection|hyperaemia|erythema)", "injected conjunctiva(e|)", "conjunctiva(e|) (are |is |)(injected|red|erythematous)"]
  lay: ["(red|pink|bloodshot|watery) eye", "eye (are|is) red", "eye (are|look|went) (really |very |all |)(bloodshot|red|pink)"]
  question: Are the eyes red?

- id: eye-discomfort
  name: eye discomfort
  plain: sore or gritty eyes
  clinical: ["eye discomfort", "(eye|ocular) (pain|irritation)", "blepharitis", "uveitis", "keratitis"]
  lay: ["(gritty|dry|sore|burning|painful) eye", "eye (are|feel) (sore|gritty|dry|burning)", "eye (hurt|sting|burn)", "(sand|grit) in (my|the) eye"]
  question: Are the eyes sore or gritty?

- id: visual-disturbance
  name: visual disturbance
  plain: changed vision
  clinical: ["visual disturbance", "(blurred|blurry|reduced|double) vision", "vision (loss|change)"]
  question: Has eyesight become blurred or worse?
  unless: [age-infant]

- id: cough
  name: cough
  plain: cough
  clinical: ["cough", "cough(ing|ed)"]
  lay: ["dry cough"]
  question: Is there a cough?

- id: sputum
  name: sputum
  plain: phlegm
  parents: [cough]
  clinical: ["sputum", "productive cough"]
  lay: ["phlegm", "coughing up mucus"]
  question: Does the cough bring up phlegm?
  after: cough

- id: haemoptysis
  name: haemoptysis
  plain: coughing blood
  parents: [cough]
  clinical: ["hemoptysis"]
  lay: ["cough(ing|ed|) (up |)blood"]
  question: Has any blood been coughed up?
  after: cough

- id: breathlessness
  name: breathlessness
  plain: trouble breathing
  clinical: ["breathlessness", "dyspn(oea|ea)", "respiratory distress", "stridor"]
  lay: ["short(ness|) of breath", "breathless", "(trouble|difficulty|problem) breathing", "(hard|struggling|difficult) to breathe", "(cant|cannot) breathe", "throat ... (closing|tight)", "(cant|cannot|hard to|struggling to) (catch|get) (my|his|her) breath", "gasping", "out of breath", "(laboured|difficult) breathing", "breathing (is |)(hard|difficult|difficulty|problem)"]
  question: Is it hard to breathe now, even at rest?

- id: wheeze
  name: wheeze
  plain: wheezing
  clinical: ["wheeze", "wheez(ing|y)", "bronchospasm"]
  question: Is there wheezing?

- id: chest-pain
  name: chest pain
  plain: chest pain
  clinical: ["chest pain", "pleuritic pain", "chest tightness"]
  lay: ["pain in (my|the|his|her) chest", "chest hurts", "tight chest"]
  question: Is there pain, pressure or tightness inside the chest, not on the skin?

- id: headache
  name: headache
  plain: headache
  clinical: ["headache", "retro( |)orbital pain", "cephalgia"]
  lay: ["head (hurts|ache)", "migraine", "pain behind (the|my|his|her) eye", "head is (pounding|killing me|splitting|throbbing)", "head( |)ach"]
  question: Is there a headache?
  unless: [age-infant]

- id: neck-stiffness
  name: neck stiffness
  plain: stiff neck
  clinical: ["neck stiffness", "meningism(us|)", "nuchal rigidity", "photophobia", "(flexion|flexing) of the neck", "(kernig|brudzinski)(s|)"]
  lay: ["stiff neck", "neck is stiff", "(cant|cannot|hurts to) (bend|move) (my|his|her) neck", "light hurts"]
  absent: ["neck (is |)supple", "supple neck"]
  question: Is the neck too stiff to bend forward?
  after: fever

- id: confusion
  name: confusion
  plain: confusion or drowsiness
  clinical: ["confusion", "altered mental (status|state)", "obtunded", "delirium", "disoriented", "somnolent", "stuporous"]
  lay: ["drowsy", "(hard|difficult) to wake", "(seems|is|acting|became) confused", "(is|was|became|found|and|now|hes|shes) unresponsive", "(not|isnt) making sense", "delirious", "wont wake", "very sleepy"]
  question: Is the person newly confused, or hard to wake?

- id: hypotension
  name: hypotension
  plain: faintness or collapse
  clinical: ["hypotension", "hypotensive", "(septic|in) shock", "syncope", "low blood pressure", "(blood pressure|bp) (is|of|was|) (6|7|8)(0|1|2|3|4|5|6|7|8|9)"]
  lay: ["faint(ed|ing)", "feel(ing|) faint", "dizz(y|iness)", "light( |)headed", "passed out", "collapsed", "blacked out", "woozy"]
  question: Has there been fainting, or nearly fainting, today?

- id: tachycardia
  name: tachycardia
  plain: racing heart
  clinical: ["tachycardia", "tachycardic", "palpitation"]
  lay: ["(racing|fast) (heart|pulse)", "heart (is |)racing", "heart (is |)(pounding|thumping|beating fast)"]
  question: Is the heart racing?

- id: seizures
  name: seizures
  plain: seizures
  clinical: ["seizures", "epilepsy", "convulsion"]
  question: Has there been a fit (seizure) during this illness?

- id: abdominal-pain
  name: abdominal pain
  plain: belly pain
  clinical: ["abdominal pain", "abdominal (cramp|cramping|colic)", "abdominal tenderness", "epigastric pain"]
  lay: ["(stomach|belly|tummy) (pain|ache|cramp|hurts)", "stomachache", "(stomach|belly|tummy) (is |)(hurting|sore|cramping)", "pain in (my|his|her|the) (stomach|belly|tummy|abdomen)", "sore (tummy|stomach|belly)", "(belly|tummy)ache"]
  question: Is there belly pain?

- id: diarrhoea
  name: diarrhoea
  plain: diarrhoea
  clinical: ["diarrhoea", "diarrhea"]
  lay: ["loose stool", "the runs", "(runny|watery|loose) (poo|poop|stool|bowel)", "diarrh(oe|ae|ia)", "diarea", "diahrrea"]
  question: Is there diarrhoea?

- id: vomiting
  name: vomiting
  plain: nausea or vomiting
  clinical: ["vomiting", "nausea(ted|)", "emesis"]
  lay: ["vomit(ed|)", "(throwing|threw) up", "nauseous", "puk(e|ed|ing)", "queasy", "(throw|throws|thrown) up", "sick to (my|his|her) stomach", "being sick", "been sick (once|twice|all night|several times|three times)"]
  question: Is there nausea or vomiting?

- id: dysphagia
  name: dysphagia
  plain: trouble swallowing
  clinical: ["dysphagia"]
  lay: ["(trouble|difficulty) swallowing", "hard to swallow", "food (stick|sticks|sticking|gets stuck)", "(cant|cannot|struggling to) swallow"]
  question: Has it recently become hard to swallow, even drinks?

- id: poor-feeding
  name: poor feeding
  plain: eating or drinking less
  clinical: ["poor feeding", "anorexia", "(poor|reduced|decreased|loss of) appetite", "(decreased|reduced|poor) oral intake"]
  lay: ["(refusing|refuses) to (eat|drink|feed)", "drooling", "off (his|her|my|their) (food|feed|milk)", "(not|wont|isnt|barely|hardly) (eat|eating|feed|feeding|drinking)", "no appetite"]
  absent: ["(feeding|eating|feeds|eats) (and drinking |)(well|normally|fine)"]
  question: Is the person affected eating or drinking much less than usual?

- id: irritability
  name: irritability
  plain: unusual fussiness
  clinical: ["irritability", "irritable"]
  lay: ["fussy", "inconsolable", "grizzly", "cranky", "(wont|cant) stop crying", "miserable"]
  question: Is the child unusually irritable?
  ask: never

- id: haematuria
  name: haematuria
  plain: blood or protein in the urine
  clinical: ["hematuria", "proteinuria", "(glomerulo|)nephritis", "urinalysis ... (blood|rbc|protein|red cell|red blood cell)", "(rbc|red cell|red blood cell) cast"]
  lay: ["blood in ... urine", "(bloody|pink|red|cola coloured) (urine|pee|wee)", "blood in ... (pee|wee)", "(peeing|weeing) blood"]
  question: Is there blood in the urine?

- id: dysuria
  name: dysuria
  plain: pain passing urine
  clinical: ["dysuria", "urethritis", "(urethral|vaginal|penile) discharge"]
  lay: ["(burn|burning|hurt|pain|painful) ... (pee|peeing|urinate|urinating|urination)", "(sting|stings|stinging|burn|burning|hurt|painful) (to|when i|when) (wee|pee|pass urine|passing urine)"]
  question: Does it hurt to pass urine?
  after: genital

- id: dyspareunia
  name: dyspareunia
  plain: pain during sex
  clinical: ["dyspareunia"]
  lay: ["pain(ful|) (during |with |)(sex|intercourse)", "sex (hurts|is painful)", "(hurt|hurts) (during|to have) sex"]
  question: Is sex painful?
  ask: never
  unless: [age-infant, age-child]

- id: irregular-periods
  name: irregular periods
  plain: irregular periods
  clinical: ["irregular periods", "(oligo|a)menorrh(oea|ea)", "irregular (menses|menstrual cycle)", "pcos", "polycystic ovar(y|ian|ies)"]
  lay: ["(menses|period|cycle) (are|is) irregular"]
  question: Are periods irregular?
  after: sex-female
  unless: [sex-male, age-infant, age-child, age-older]

- id: facial-palsy
  name: facial palsy
  plain: drooping face
  clinical: ["facial palsy", "facial (paralysis|weakness|droop)", "bell(s|) palsy"]
  question: Is one side of the face drooping?

- id: claudication
  name: claudication
  plain: calf pain on walking
  clinical: ["claudication", "rest pain", "peripheral (arterial|artery|vascular) disease"]
  lay: ["poor circulation", "(calf|calves|leg) (cramp|pain|ache|hurt) ... (walk|walking|block)"]
  question: Does walking bring on calf pain that eases with rest?
  after: ulcer
  unless: [age-infant, age-child, age-teen]

- id: hepatosplenomegaly
  name: hepatosplenomegaly
  plain: enlarged liver or spleen
  clinical: ["hepatosplenomegaly", "(hepato|spleno)megaly", "enlarged (liver|spleen)", "(liver|spleen) is (enlarged|palpable)"]
  question: Is the liver or spleen enlarged?
  ask: clinician

- id: dark-urine
  name: dark urine
  plain: dark urine
  clinical: ["dark urine", "(tea|port wine) coloured urine"]
  lay: ["(dark|brown|reddish brown|red brown) (urine|pee|wee)", "(urine|pee|wee) (is|looks|turns|has gone) (very |really |)(dark|brown)"]
  question: Is the urine unusually dark, like tea?
  after: skin-fragility
