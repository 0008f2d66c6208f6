# Skin symptoms, and systemic symptoms and signs.
# Model-written; not reviewed by clinicians.

- id: itch
  name: itch
  plain: itching
  clinical: ["prurit(us|ic|is)"]
  lay: ["itch(y|ing|ed|iness|es|ier)", "scratching", "(want|need|urge) to scratch"]
  absent: ["nonpruritic", "itchless"]
  question: Does it itch?

- id: severe-itch
  name: severe itch
  plain: intense itching
  parents: [itch]
  clinical: ["(severe|intense|intractable|severely|intensely|extremely|very|highly) (pruritus|pruritic)"]
  lay: ["(very|really|extremely|intensely|so|super|incredibly|unbearably|terribly) itchy", "(severe|intense|unbearable|terrible|extreme) itch(ing|iness|)", "itch(es|ing|) (like crazy|a lot|so bad|badly)", "(cant|cannot) stop (scratching|itching)"]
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
  lay: ["(itch|itchy|itching|itches|pruritus|scratching) ... (night|in bed)", "night( |)time itch(ing|)"]
  question: Is the itch worse at night?
  after: itch

- id: itch-without-rash
  name: itch without rash
  plain: itch with no rash
  parents: [itch]
  clinical: ["itch without rash", "(pruritus|itching) without ... (rash|lesion)", "no primary (skin |)lesion"]
  lay: ["itch(y|ing|) ... but no rash"]
  question: Is there itching on skin that looks normal?
  after: itch

- id: pain
  name: pain
  plain: pain or tenderness
  clinical: ["pain", "tender(ness|)", "painful"]
  lay: ["hurt(ing|)", "soreness", "(is|are|feel|very|really|so|and|bit|quite|its|gets) sore", "sore to (the |)touch", "throb(bing|)", "aching"]
  absent: ["painless", "nontender", "pain free", "asymptomatic"]
  question: Is the skin painful or tender?

- id: severe-pain
  name: severe pain
  plain: severe pain
  parents: [pain]
  clinical: ["(severe|intense|excruciating|extreme|unbearable) pain", "(exquisitely|extremely|very|severely|really|intensely) (tender|painful)"]
  lay: ["agony", "hurts (a lot|so much|badly)"]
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
  lay: ["sting(ing|y)", "(it|skin|rash|and|that) (burns|stings)"]
  question: Does it burn or sting?

- id: tingling
  name: tingling
  plain: tingling
  clinical: ["tingling", "par(ae|e)sthesia(e|)", "dys(ae|e)sthesia"]
  lay: ["tingl(e|y|ed)", "pins and needles", "prickl(y|ing)"]
  question: Is there tingling or prickling?

- id: neuralgic-pain
  name: neuralgic pain
  plain: shooting pain
  parents: [pain]
  clinical: ["neuralgic pain", "neuralgia", "allodynia", "(neuropathic|nerve|shooting|stabbing|electric|lancinating) pain"]
  lay: ["electric shock"]
  question: Is there shooting or electric pain?
  after: pain

- id: sensory-prodrome
  name: sensory prodrome
  plain: pain or tingling before the rash
  clinical: ["sensory prodrome", "prodromal (pain|tingling|burning)"]
  lay: ["(pain|tingling|burning|tingle|tingled|hurt) ... before ... (rash|blister|appeared|sore)", "preceded by ... (pain|tingling|burning)"]
  question: Did the area hurt or tingle before anything appeared?

- id: numbness
  name: numbness
  plain: numbness
  clinical: ["numbness", "(an|hypo)(ae|e)sthe(sia|tic)", "(loss of|reduced|decreased|diminished) sensation", "sensory loss", "neuropathy"]
  lay: ["numb", "(cant|cannot) feel"]
  question: Is the area numb?

- id: crawling-sensation
  name: crawling sensation
  plain: crawling feeling
  clinical: ["crawling sensation", "formication"]
  lay: ["crawling (on|under|feeling)", "something crawling"]
  question: Is there a feeling of something crawling?

- id: pain-on-walking
  name: pain on walking
  plain: hurts to walk on
  parents: [pain]
  clinical: ["pain on walking", "pain (on|with) weight bearing"]
  lay: ["(hurt|painful|pain) (to|when|when i) (walk|walking|stand|step)", "(pebble|stone) in (my|the) shoe"]
  question: Does it hurt to stand or walk on?
  after: foot

- id: excess-sweating
  name: excess sweating
  plain: heavy sweating
  clinical: ["excess sweating", "hyperhidrosis", "(excessive|profuse) sweating"]
  lay: ["sweaty (palm|hand|feet)", "sweat (a lot|excessively|too much)"]
  question: Is there much more sweating than normal?

- id: fever
  name: fever
  plain: fever
  clinical: ["fever", "febrile", "pyrexi(a|al)"]
  lay: ["feverish", "(high|a|raised) temperature", "high temp"]
  absent: ["afebrile", "apyrexial", "normal temperature"]
  question: Is there a fever?

- id: high-fever
  name: high fever
  plain: high fever
  parents: [fever]
  clinical: ["high fever", "(high grade|spiking) fever", "hyperpyrexia"]
  lay: ["burning up"]
  question: Has the fever reached 39 °C (102 °F)?
  after: fever

- id: low-grade-fever
  name: low-grade fever
  plain: slight fever
  parents: [fever]
  clinical: ["low grade fever", "(mild|slight|low) fever"]
  question: Is the fever only slight?
  ask: never

- id: prolonged-fever
  name: prolonged fever
  plain: fever for five days or more
  parents: [fever]
  clinical: ["prolonged fever", "persistent fever", "fever (for|lasting) (5|6|7|five|six|seven) day"]
  question: Has the fever lasted five days or more?
  after: fever

- id: rash-after-fever-breaks
  name: rash after fever breaks
  plain: rash as the fever ended
  parents: [fever]
  clinical: ["rash after fever breaks", "defervescence"]
  lay: ["fever (broke|breaks|ended|went away|resolved|subsided|resolves|subsides) ... rash", "(after|as|once|when) (the|his|her) fever (broke|ended|went|resolved|subsided|settles|settled)"]
  question: Did the rash appear just as the fever ended?
  after: fever

- id: chills
  name: chills
  plain: chills
  clinical: ["chills", "rigor"]
  lay: ["shiver(s|ing|y)"]
  question: Are there chills or shivering?

- id: malaise
  name: malaise
  plain: feeling unwell
  clinical: ["malaise", "(systemically|acutely) (unwell|ill)", "(toxic|ill) appearing", "(systemic|constitutional) symptom", "flu like"]
  lay: ["unwell", "feel(ing|) (really |very |)(ill|sick|awful|terrible|run down)"]
  absent: ["(otherwise|systemically) well", "well appearing", "feel(ing|) (fine|well)"]
  question: Is there a general feeling of being unwell?

- id: fatigue
  name: fatigue
  plain: tiredness
  clinical: ["fatigue", "letharg(y|ic)", "fatigued"]
  lay: ["tired(ness|)", "exhaust(ed|ion)"]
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
  clinical: ["lymphadenopathy", "adenopathy", "(enlarged|swollen|tender|palpable) ... (lymph node|node)", "bubo(es|)"]
  lay: ["(swollen|enlarged) gland", "gland (are |)(swollen|up)"]
  question: Are glands swollen in the neck, armpits or groin?

- id: posterior-neck-nodes
  name: posterior neck nodes
  plain: swollen glands behind the ears
  parents: [lymphadenopathy]
  clinical: ["posterior neck nodes", "(postauricular|retroauricular|occipital|suboccipital|posterior cervical|posterior auricular) (lymphadenopathy|adenopathy|node|lymph node)"]
  question: Are glands swollen behind the ears or at the back of the head?
  after: lymphadenopathy

- id: joint-pain
  name: joint pain
  plain: joint pain
  clinical: ["joint pain", "(poly|)arthralgia", "(poly|)arthritis", "synovitis", "dactylitis", "joint (swelling|stiffness)", "morning stiffness"]
  lay: ["(painful|sore|aching|achy|swollen|stiff) joint", "joint ... (hurt|ache)", "pain in (my|the) joint"]
  question: Are any joints painful, stiff or swollen?

- id: myalgia
  name: myalgia
  plain: muscle aches
  clinical: ["myalgia"]
  lay: ["(muscle|body) (ache|pain)"]
  question: Do the muscles ache?

- id: muscle-weakness
  name: muscle weakness
  plain: weak muscles
  clinical: ["muscle weakness", "proximal (muscle |)weakness", "myositis"]
  lay: ["(difficulty|trouble) (climbing stairs|rising|combing)", "weak muscle"]
  question: Is it hard to climb stairs or lift the arms?

- id: sore-throat
  name: sore throat
  plain: sore throat
  clinical: ["sore throat", "pharyngitis", "tonsillitis", "odynophagia"]
  lay: ["throat (hurt|pain|is sore)"]
  question: Is there a sore throat?

- id: coryza
  name: coryza
  plain: runny nose
  clinical: ["coryza", "rhinorrh(oea|ea)", "nasal congestion"]
  lay: ["(runny|stuffy|blocked) nose", "sneez(e|ing)"]
  question: Is there a runny or blocked nose?

- id: conjunctivitis
  name: conjunctivitis
  plain: red eyes
  clinical: ["conjunctivitis", "conjunctival (injection|hyperaemia|erythema)"]
  lay: ["(red|pink|bloodshot|watery) eye", "eye (are|is) red"]
  question: Are the eyes red?

- id: eye-discomfort
  name: eye discomfort
  plain: sore or gritty eyes
  clinical: ["eye discomfort", "(eye|ocular) (pain|irritation)", "blepharitis", "uveitis", "keratitis"]
  lay: ["(gritty|dry|sore|burning|painful) eye"]
  question: Are the eyes sore or gritty?

- id: visual-disturbance
  name: visual disturbance
  plain: changed vision
  clinical: ["visual disturbance", "(blurred|blurry|reduced|double) vision", "vision (loss|change)"]
  question: Has vision changed?

- id: cough
  name: cough
  plain: cough
  clinical: ["cough", "cough(ing|ed)"]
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
  lay: ["short(ness|) of breath", "breathless", "(trouble|difficulty|problem) breathing", "(hard|struggling|difficult) to breathe", "(cant|cannot) breathe", "throat ... (closing|tight)"]
  question: Is there any trouble breathing?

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
  question: Is there chest pain?

- id: headache
  name: headache
  plain: headache
  clinical: ["headache"]
  lay: ["head (hurts|ache)", "migraine"]
  question: Is there a headache?

- id: neck-stiffness
  name: neck stiffness
  plain: stiff neck
  clinical: ["neck stiffness", "meningism(us|)", "nuchal rigidity", "photophobia"]
  lay: ["stiff neck", "neck is stiff"]
  question: Is the neck stiff, or does light hurt the eyes?
  after: fever

- id: confusion
  name: confusion
  plain: confusion or drowsiness
  clinical: ["confusion", "altered mental (status|state)", "obtunded", "delirium", "disoriented"]
  lay: ["drowsy", "(hard|difficult) to wake", "(seems|is|acting|became) confused", "unresponsive"]
  question: Is there confusion or unusual drowsiness?

- id: hypotension
  name: hypotension
  plain: faintness or collapse
  clinical: ["hypotension", "hypotensive", "(septic|in) shock", "syncope", "low blood pressure"]
  lay: ["faint(ed|ing)", "feel(ing|) faint", "dizz(y|iness)", "light( |)headed", "passed out", "collapsed"]
  question: Is there faintness or collapse?

- id: tachycardia
  name: tachycardia
  plain: racing heart
  clinical: ["tachycardia", "tachycardic", "palpitation"]
  lay: ["(racing|fast) (heart|pulse)", "heart (is |)racing"]
  question: Is the heart racing?

- id: seizures
  name: seizures
  plain: seizures
  clinical: ["seizures", "epilepsy", "convulsion"]
  question: Have there been seizures?

- id: abdominal-pain
  name: abdominal pain
  plain: belly pain
  clinical: ["abdominal pain", "abdominal (cramp|cramping|colic)"]
  lay: ["(stomach|belly|tummy) (pain|ache|cramp|hurts)", "stomachache"]
  question: Is there belly pain?

- id: diarrhoea
  name: diarrhoea
  plain: diarrhoea
  clinical: ["diarrhoea", "diarrhea"]
  lay: ["loose stool"]
  question: Is there diarrhoea?

- id: vomiting
  name: vomiting
  plain: nausea or vomiting
  clinical: ["vomiting", "nausea(ted|)", "emesis"]
  lay: ["vomit(ed|)", "(throwing|threw) up", "nauseous"]
  question: Is there nausea or vomiting?

- id: dysphagia
  name: dysphagia
  plain: trouble swallowing
  clinical: ["dysphagia"]
  lay: ["(trouble|difficulty) swallowing", "hard to swallow"]
  question: Is it hard to swallow?

- id: poor-feeding
  name: poor feeding
  plain: eating or drinking less
  clinical: ["poor feeding", "anorexia", "(poor|reduced|decreased|loss of) appetite"]
  lay: ["(refusing|refuses) to (eat|drink|feed)", "drooling"]
  question: Is eating or drinking reduced?

- id: irritability
  name: irritability
  plain: unusual fussiness
  clinical: ["irritability", "irritable"]
  lay: ["fussy", "inconsolable"]
  question: Is the child unusually irritable?
  ask: never

- id: haematuria
  name: haematuria
  plain: blood or protein in the urine
  clinical: ["hematuria", "proteinuria", "(glomerulo|)nephritis"]
  lay: ["blood in ... urine", "(dark|bloody) urine"]
  question: Is the urine bloody or dark?

- id: dysuria
  name: dysuria
  plain: pain passing urine
  clinical: ["dysuria", "urethritis", "(urethral|vaginal|penile) discharge"]
  lay: ["(burn|burning|hurt|pain|painful) ... (pee|peeing|urinate|urinating|urination)"]
  question: Is there pain passing urine, or a discharge?
  after: genital

- id: dyspareunia
  name: dyspareunia
  plain: pain during sex
  clinical: ["dyspareunia"]
  lay: ["pain(ful|) (during |with |)(sex|intercourse)"]
  question: Is sex painful?
  unless: [age-infant, age-child]
  ask: never

- id: irregular-periods
  name: irregular periods
  plain: irregular periods
  clinical: ["irregular periods", "(oligo|a)menorrh(oea|ea)", "irregular (menses|menstrual cycle)", "pcos", "polycystic ovar(y|ian|ies)"]
  question: Are periods irregular?
  unless: [sex-male, age-infant, age-child, age-older]
  after: sex-female

- id: facial-palsy
  name: facial palsy
  plain: drooping face
  clinical: ["facial palsy", "facial (paralysis|weakness|droop)", "bell(s|) palsy"]
  question: Is one side of the face drooping?

- id: claudication
  name: claudication
  plain: calf pain on walking
  clinical: ["claudication", "rest pain", "peripheral (arterial|artery|vascular) disease"]
  lay: ["poor circulation"]
  question: Do the calves cramp on walking and ease with rest?
  after: ulcer

- id: hepatosplenomegaly
  name: hepatosplenomegaly
  plain: enlarged liver or spleen
  clinical: ["hepatosplenomegaly", "(hepato|spleno)megaly"]
  question: Is the liver or spleen enlarged?
  ask: clinician
