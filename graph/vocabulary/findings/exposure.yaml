# Triggers, contacts, occupation, travel, and personal and family history.
# Model-written; not reviewed by clinicians.

- id: sun-trigger
  name: sun trigger
  plain: brought on by sun
  clinical: ["sun trigger", "photosensitiv(e|ity)", "photo( |)aggravated", "(after|following|with) sun exposure"]
  lay: ["(after|worse|triggered|from) ... (the sun|sunlight|sunbathing)", "sensitive to (the |)sun", "in the sun"]
  question: Does sunlight bring it on or make it worse?

- id: chronic-sun-exposure
  name: chronic sun exposure
  plain: years of sun
  clinical: ["chronic sun exposure", "(sun|photo|actinic)( |)damage(d|)", "solar elastosis", "(cumulative|extensive|significant|lifelong) sun exposure", "outdoor (work|worker|occupation)"]
  lay: ["(tanning|sun)( |)bed", "work(ed|ing|) (outdoors|outside)", "(lot of|lots of|years of) sun", "(history of|blistering|many) sunburn"]
  question: Has there been a lot of sun or sunbed use over the years?
  unless: [age-infant, age-child]

- id: fair-skin
  name: fair skin
  plain: fair skin
  clinical: ["fair skin", "(fair|light) (skinned|complexion)", "(fitzpatrick|phototype|skin type) (type |)(i|ii|1|2)"]
  lay: ["burn easily", "red hair(ed|)", "redhead"]
  question: Is the skin fair and quick to burn?

- id: dark-skin-type
  name: dark skin type
  plain: brown or black skin
  clinical: ["dark skin type", "(dark|darker) skinned", "skin of colour", "(fitzpatrick|phototype|skin type) (type |)(iv|v|vi|4|5|6)", "african (american|descent|ancestry)"]
  lay: ["(i have|has) (dark|brown|black) skin"]
  question: Is the natural skin colour brown or black?

- id: heat-trigger
  name: heat or sweat trigger
  plain: brought on by heat or sweat
  clinical: ["heat or sweat trigger", "(hot|humid|warm) (weather|climate|environment)", "humidity", "overheating"]
  lay: ["(after|with|when|from|by) (i |)(sweating|sweat|exercise|exercising|heat)", "hot (shower|bath)", "in the heat"]
  question: Do heat, exercise or sweating bring it on?

- id: cold-trigger
  name: cold trigger
  plain: brought on by cold
  clinical: ["cold trigger", "cold (exposure|induced|weather|water|temperature|air)", "exposure to (the |)cold"]
  lay: ["in the cold"]
  question: Does cold bring it on?

- id: local-heat-source
  name: local heat source
  plain: heater or hot-water bottle
  clinical: ["local heat source"]
  lay: ["hot water bottle", "heat(ing|) pad", "space heater", "laptop on", "electric blanket"]
  question: Has a heater, laptop or hot-water bottle often been against that skin?

- id: burn-injury
  name: burn injury
  plain: a burn
  clinical: ["burn injury", "(thermal|chemical) burn", "scald"]
  lay: ["(burned|burnt) (my|his|her|myself)", "boiling water"]
  question: Was the skin burned or scalded?

- id: water-trigger
  name: water trigger
  plain: brought on by water
  clinical: ["water trigger", "aquagenic"]
  lay: ["after (a |)(shower|showering|bath|bathing)"]
  question: Does contact with water bring it on?

- id: friction
  name: friction
  plain: rubbing or tight clothing
  clinical: ["friction", "occlusion", "occlusive"]
  lay: ["rubbing", "chaf(e|ing|ed)", "(tight|ill fitting) (clothes|clothing|shoe|footwear)"]
  question: Does something rub or press on that area?

- id: stress
  name: stress
  plain: stress
  clinical: ["stress", "stress(ed|ful)"]
  lay: ["anxiety"]
  question: Did it start or worsen during stress?

- id: food-trigger
  name: food trigger
  plain: brought on by food
  clinical: ["food trigger", "food allergy", "shellfish", "peanut"]
  lay: ["after (eating|i ate|he ate|she ate)"]
  question: Did it start within hours of a particular food?

- id: alcohol-or-spice-trigger
  name: alcohol or spice trigger
  plain: worse with alcohol or spicy food
  clinical: ["alcohol or spice trigger"]
  lay: ["spicy", "red wine", "hot drink", "(after|with|by) (drinking |)(alcohol|wine)"]
  question: Do alcohol, hot drinks or spicy food make it flare?
  unless: [age-infant, age-child]
  after: face

- id: new-skin-product
  name: new skin product
  plain: a new product on the skin
  clinical: ["new skin product", "fragrance", "cosmetic product", "allergen exposure"]
  lay: ["(new|different|changed|switched) ... (soap|detergent|lotion|cream|shampoo|makeup|deodorant|moisturiser|sunscreen|product|cosmetic)", "perfume", "hair dye", "henna"]
  question: Has a new product touched that skin, such as a cosmetic, dye or detergent?

- id: metal-contact
  name: metal contact
  plain: jewellery or metal
  clinical: ["metal contact", "nickel"]
  lay: ["jewel(le|)ry", "earring", "necklace", "bracelet", "belt buckle", "watch( |)(strap|band)", "jean(s|) (button|stud)"]
  question: Does jewellery or other metal touch that spot?

- id: rubber-or-adhesive-contact
  name: rubber or adhesive contact
  plain: gloves or sticking plaster
  clinical: ["rubber or adhesive contact", "latex", "adhesive", "rubber glove"]
  lay: ["band( |)aid", "sticking plaster", "medical tape"]
  question: Has rubber, tape or a dressing touched that skin?

- id: wet-work
  name: wet work
  plain: frequent washing or chemicals
  clinical: ["wet work", "irritant exposure", "solvent", "hairdresser", "dishwasher", "cleaner", "mechanic", "bartender"]
  lay: ["(frequent|constant) (hand |)washing", "hand( |)washing", "wash(ing|) (my hands|dishes)", "saniti(s|z)er", "cleaning (product|chemical)", "bleach"]
  question: Is the skin often in water, soap or chemicals?
  unless: [age-infant, age-child]

- id: plant-contact
  name: plant contact
  plain: contact with plants
  clinical: ["plant contact", "poison (ivy|oak|sumac)"]
  lay: ["garden(ing|er)", "yard( |)work", "weeding", "pulling weeds", "rose (thorn|bush)", "thorn"]
  question: Has there been contact with plants or gardening?

- id: citrus-or-sap-with-sun
  name: citrus or sap with sun
  plain: lime juice or sap, then sun
  clinical: ["citrus or sap with sun", "furocoumarin"]
  lay: ["lime", "margarita", "hogweed", "parsnip", "celery", "fig sap"]
  question: Did citrus juice or plant sap get on the skin before sun?

- id: outdoor-activity
  name: outdoor activity
  plain: time in woods or long grass
  clinical: ["outdoor activity", "wooded"]
  lay: ["hik(e|ing|ed)", "camping", "the woods", "forest", "(tall|long) grass"]
  question: Has there been recent time in woods or long grass?

- id: insect-bite
  name: insect bite
  plain: insect bites
  clinical: ["insect bite", "(arthropod|mosquito|bug|flea|spider|sandfly|sand fly) bite", "(bee|wasp|insect) sting"]
  lay: ["bitten", "mosquito(es|)", "flea", "stung", "bit by"]
  question: Have there been insect bites or stings?

- id: tick-bite
  name: tick bite
  plain: tick bite
  parents: [insect-bite]
  clinical: ["tick bite", "tick"]
  question: Has there been a tick bite?

- id: new-sleeping-place
  name: new sleeping place
  plain: slept somewhere new
  clinical: ["new sleeping place", "bed( |)bug"]
  lay: ["hotel", "hostel", "motel", "airbnb", "(used|second hand|new) mattress"]
  question: Did it start after sleeping somewhere new?

- id: animal-contact
  name: animal contact
  plain: contact with animals
  clinical: ["animal contact", "livestock", "cattle", "sheep", "goat", "farm(er|)", "veterinarian"]
  lay: ["cat", "kitten", "dog", "puppy", "puppies", "pet", "guinea pig"]
  question: Has there been close contact with pets or farm animals?

- id: animal-bite-or-scratch
  name: animal bite or scratch
  plain: animal bite or scratch
  parents: [animal-contact]
  clinical: ["animal bite or scratch", "(cat|dog|animal) (bite|scratch)"]
  lay: ["(scratched|bitten) by ... (cat|dog|kitten)"]
  question: Did an animal bite or scratch there?
  after: animal-contact

- id: hot-tub-use
  name: hot tub use
  plain: hot tub or pool
  clinical: ["hot tub use", "whirlpool"]
  lay: ["hot tub", "jacuzzi", "spa pool", "swimming pool"]
  question: Was there a hot tub or pool visit in the days before?

- id: open-water-exposure
  name: open water exposure
  plain: sea, lake or fish tank
  clinical: ["open water exposure", "aquarium", "(sea|salt|fresh|brackish)( |)water"]
  lay: ["fish tank", "(swim|swimming|swam) ... (lake|sea|ocean|river|pond)"]
  question: Has the skin been in the sea, a lake or a fish tank?

- id: barefoot-exposure
  name: barefoot exposure
  plain: barefoot on sand or soil
  clinical: ["barefoot exposure", "barefoot"]
  lay: ["sandy beach", "(on|at) the beach", "in the sand"]
  question: Has bare skin been on sand or soil in a warm country?

- id: shared-sports-facilities
  name: shared sports facilities
  plain: gym or contact sport
  clinical: ["shared sports facilities", "wrestl(er|ing)", "contact sport", "communal shower", "athlete"]
  lay: ["gym", "locker room", "rugby"]
  question: Is there regular use of gyms, shared showers or contact sports?

- id: tropical-travel
  name: tropical travel
  plain: travel to the tropics
  clinical: ["tropical travel", "tropic(s|al)", "endemic (area|region)", "recent travel"]
  lay: ["(travelled|traveled|trip|returned|back) (to|from) ... (africa|asia|india|brazil|mexico|caribbean|thailand|america|middle east|peru|costa rica|abroad)"]
  question: Has there been travel to, or time living in, a tropical region?

- id: affected-contacts
  name: affected contacts
  plain: others nearby have it
  clinical: ["affected contacts", "(sick|ill|infected|close) contact", "outbreak at"]
  lay: ["(similar|same) (rash|symptom|spot) ... (school|class|home|family)", "going around", "(also has|also have) (it|a rash|the rash|spots)"]
  question: Does anyone close by have something similar?

- id: itchy-household-contacts
  name: itchy household contacts
  plain: others at home itch
  parents: [affected-contacts]
  clinical: ["itchy household contacts", "household (contact|member) ... itch(y|ing|)"]
  lay: ["(partner|wife|husband|family|roommate|boyfriend|girlfriend|everyone|sibling|kids) ... (also|too|all) (itch|itchy|itching|scratching)", "(partner|wife|husband|roommate|boyfriend|girlfriend|everyone) ... (itchy|itching) (too|as well)"]
  question: Is anyone else at home itching?
  after: itch

- id: daycare-or-school
  name: daycare or school
  plain: nursery or school
  clinical: ["daycare or school", "day( |)care", "nursery", "kindergarten"]
  question: Does the child go to nursery or school?
  unless: [age-young-adult, age-middle, age-older]
  ask: never

- id: crowded-living
  name: crowded living
  plain: crowded or shared housing
  clinical: ["crowded living", "(over|)crowd(ed|ing)", "homeless(ness|)", "prison", "poor hygiene"]
  lay: ["(nursing|care) home", "dorm(itory|)", "shelter", "barracks"]
  question: Is home a crowded or shared setting, such as a care home?

- id: sexual-exposure
  name: sexual exposure
  plain: new or unprotected sex
  clinical: ["sexual exposure", "(unprotected|condomless) (sex|intercourse|sexual)", "sexually active", "(new|multiple) (sexual |sex |)partner", "sex with men", "msm", "sexual contact"]
  lay: ["hook(ed|) up", "one night stand"]
  question: Has there been a new sexual partner or sex without a condom?
  unless: [age-infant, age-child]

- id: unvaccinated
  name: unvaccinated
  plain: missed vaccinations
  clinical: ["unvaccinated", "un(immunised|immunized)", "(not|never|incompletely) (been |)(vaccinated|immunised|immunized)"]
  lay: ["missed ... (vaccine|vaccination|shots)"]
  absent: ["fully (vaccinated|immunised)", "(vaccination|immunisation|vaccine) (are |)up to date"]
  question: Have routine vaccinations been missed?
  after: fever

- id: preceding-injury
  name: preceding injury
  plain: an injury there first
  clinical: ["preceding injury", "trauma", "laceration", "abrasion", "(surgical|puncture) site", "insect wound"]
  lay: ["injur(y|ed)", "(a|small|minor) (cut|scrape|graze)", "piercing", "splinter", "tattoo"]
  question: Was the skin there injured, cut or pierced first?

- id: pathergy
  name: pathergy
  plain: worse after minor injury
  clinical: ["pathergy"]
  lay: ["(worse|worsened|enlarged) after (debridement|surgery|biopsy)"]
  question: Do minor injuries turn into sores?
  after: ulcer

- id: shaving
  name: shaving
  plain: shaving or waxing
  clinical: ["shaving", "shav(e|ed)", "depilation"]
  lay: ["razor", "waxed", "after waxing", "pluck(ing|ed)"]
  question: Is that area shaved or waxed?
  unless: [age-infant, age-child]

- id: hair-traction
  name: hair traction
  plain: tight hairstyles
  clinical: ["hair traction", "traction"]
  lay: ["(tight |)(braid|ponytail|cornrow)", "hair extension", "weave", "relaxer"]
  question: Is the hair often worn tightly pulled?
  after: hair-loss

- id: picking-or-pulling
  name: picking or pulling
  plain: picking or pulling habit
  clinical: ["picking or pulling", "(skin|hair) (picking|pulling)", "habitual (scratching|rubbing)"]
  lay: ["pick(ing|) at", "pull(ing|) (out |)(my|her|his) hair", "nail biting", "lip licking"]
  question: Is there a habit of picking, rubbing or pulling there?

- id: immobility
  name: immobility
  plain: long spells in a bed or chair
  clinical: ["immobility", "bed( |)(bound|ridden)", "immobile", "wheelchair", "paraplegi(a|c)"]
  question: Is most of the day spent in a bed or chair?

- id: incontinence
  name: incontinence
  plain: leaking urine or stool
  clinical: ["incontinence", "incontinent"]
  lay: ["(wet|dirty|soiled) (diaper|nappy|nappies)"]
  question: Is the skin often wet with urine or stool?
  ask: never

- id: recent-infection
  name: recent infection
  plain: a recent cold or infection
  clinical: ["(recent|preceding|antecedent) (viral |)(illness|infection)", "upper respiratory (tract |)infection", "uri", "urti", "mycoplasma"]
  lay: ["(had|after|getting over) (a|the) (cold|flu|virus|bug)", "covid"]
  question: Was there a cold or other infection in the weeks before?

- id: recent-strep
  name: recent streptococcal infection
  plain: recent strep throat
  parents: [recent-infection]
  clinical: ["recent streptococcal infection", "strep(tococcal|) (throat|pharyngitis|infection)"]
  lay: ["(had|after) a sore throat"]
  question: Was there a throat infection in the weeks before?

- id: history-of-cold-sores
  name: history of cold sores
  plain: past cold sores
  clinical: ["(history of|recurrent|preceding|recent) (herpes|hsv|cold sore)"]
  lay: ["(get|had) (a |)cold sore"]
  question: Have there been cold sores, now or in the past?

- id: recent-major-stressor
  name: recent major stressor
  plain: recent birth, surgery or illness
  clinical: ["recent major stressor", "post( |)partum", "childbirth", "recent surgery", "crash diet"]
  lay: ["(gave|giving) birth", "had a baby", "after (my |)(surgery|delivery)"]
  question: Was there childbirth, surgery or serious illness in the last few months?

- id: pregnancy
  name: pregnancy
  plain: pregnancy
  clinical: ["pregnancy", "pregnant", "gestation(al|)", "(primi|multi)gravida", "trimester"]
  question: Is the person affected pregnant?
  unless: [sex-male, age-infant, age-child, age-older]
  after: sex-female

- id: third-trimester
  name: third trimester
  plain: late pregnancy
  parents: [pregnancy]
  clinical: ["third trimester", "3rd trimester", "late pregnancy"]
  lay: ["(28|29|30|31|32|33|34|35|36|37|38|39|40) weeks (pregnant|gestation|of gestation)"]
  question: Is the pregnancy in its last three months?
  unless: [sex-male, age-infant, age-child, age-older]
  after: pregnancy

- id: menopause
  name: menopause
  plain: menopause
  clinical: ["menopause", "(post|peri|)( |)menopausal"]
  question: Has menopause begun?
  unless: [sex-male, age-infant, age-child, age-teen]
  ask: never

- id: atopy
  name: atopy
  plain: eczema, asthma or hay fever
  clinical: ["atopy", "atopic (history|background)", "asthma(tic|)", "allergic rhinitis", "history of (eczema|atopic dermatitis)"]
  lay: ["hay( |)fever", "seasonal allerg(y|ies)", "(had|childhood) eczema"]
  question: Is there a history of eczema, asthma or hay fever?

- id: family-history-of-atopy
  name: family history of atopy
  plain: allergies in the family
  clinical: ["family history of atopy", "family history of (eczema|asthma|allergy|allergies|hay fever|atopic dermatitis)"]
  lay: ["(mother|father|mum|mom|dad|sister|brother) (has|had) (eczema|asthma|hay fever)"]
  question: Do close relatives have eczema, asthma or hay fever?

- id: history-of-psoriasis
  name: history of psoriasis
  plain: psoriasis, personally or in the family
  clinical: ["history of psoriasis", "family history of psoriasis", "known psoriasis"]
  lay: ["(mother|father|mum|mom|dad|sister|brother) (has|had) psoriasis"]
  question: Has the person or a close relative had psoriasis?

- id: family-history
  name: similar family history
  plain: runs in the family
  clinical: ["similar family history", "familial", "hereditary", "inherited", "autosomal (dominant|recessive)", "positive family history"]
  lay: ["run in (the|my|our) family", "run in families"]
  question: Does the same problem run in the family?

- id: history-of-skin-cancer
  name: history of skin cancer
  plain: past skin cancer
  clinical: ["(history of|previous|prior|family history of) (skin cancer|melanoma|basal cell carcinoma|squamous cell carcinoma|bcc|scc)"]
  lay: ["had (a |)(skin cancer|melanoma)"]
  question: Has the person or a close relative had skin cancer?

- id: many-moles
  name: many moles
  plain: many moles
  clinical: ["many moles", "(multiple|numerous|many|atypical|dysplastic) (naevi|nevi)"]
  lay: ["(lots of|a lot of) moles"]
  question: Are there more than about 50 moles?
  after: mole

- id: diabetes
  name: diabetes
  plain: diabetes
  clinical: ["diabetes", "diabetic", "t2dm", "insulin resistance", "prediabet(es|ic)"]
  lay: ["high blood sugar"]
  question: Is there diabetes?

- id: obesity
  name: obesity
  plain: excess weight
  clinical: ["obesity", "obese", "overweight", "high bmi"]
  lay: ["weight gain", "gained weight"]
  question: Is the person overweight?

- id: immunosuppression
  name: immunosuppression
  plain: weakened immune system
  clinical: ["immunosuppression", "immuno(suppressed|compromised|deficiency|suppressive|suppressant)", "transplant(ation|)", "neutropeni(a|c)"]
  lay: ["(weak|weakened|low|compromised) immune system"]
  absent: ["immunocompetent"]
  question: Is the immune system weakened by illness or medicines?

- id: hiv
  name: HIV infection
  plain: HIV
  parents: [immunosuppression]
  clinical: ["hiv infection", "hiv", "acquired immunodeficiency", "antiretroviral"]
  question: Is there HIV infection?
  ask: clinician

- id: internal-malignancy
  name: internal malignancy
  plain: cancer
  clinical: ["internal malignancy", "leuk(ae|e)mia", "myeloma", "myelodysplas(ia|tic)", "paraneoplastic", "(history of|underlying) (cancer|lymphoma|malignancy)", "(breast|lung|colon|ovarian|gastric|prostate) cancer"]
  question: Is there a current or past internal cancer?

- id: autoimmune-disease
  name: autoimmune disease
  plain: an autoimmune condition
  clinical: ["autoimmune disease", "rheumatoid arthritis", "pernicious an(ae|e)mia", "history of lupus", "autoimmune (disorder|condition)"]
  question: Is there a known autoimmune condition?

- id: thyroid-disease
  name: thyroid disease
  plain: thyroid problems
  clinical: ["thyroid disease", "(hypo|hyper)thyroid(ism|)", "hashimoto(s|)", "graves", "thyroid"]
  question: Is there a thyroid problem?

- id: inflammatory-bowel-disease
  name: inflammatory bowel disease
  plain: Crohn's disease or colitis
  clinical: ["inflammatory bowel disease", "crohn(s|)", "ulcerative colitis", "ibd"]
  question: Is there Crohn's disease or ulcerative colitis?

- id: coeliac-disease
  name: coeliac disease
  plain: gluten sensitivity
  clinical: ["coeliac disease", "c(oe|e)liac", "gluten"]
  question: Is there coeliac disease or gluten sensitivity?

- id: liver-disease
  name: liver disease
  plain: liver disease
  clinical: ["liver disease", "hepatitis (b|c)", "hcv", "cirrhosis", "cholestasis", "h(ae|e)mochromatosis"]
  question: Is there liver disease or hepatitis?

- id: kidney-disease
  name: kidney disease
  plain: kidney disease
  clinical: ["kidney disease", "renal (failure|disease|insufficiency|impairment)", "(haemo|hemo|)dialysis", "kidney failure", "ckd", "esrd"]
  question: Is there kidney disease?

- id: hyperlipidaemia
  name: hyperlipidaemia
  plain: high cholesterol
  clinical: ["(hyper|dys)lipid(ae|e)mia", "hyper(cholesterol|triglycerid)(ae|e)mia"]
  lay: ["high (cholesterol|triglyceride)"]
  question: Is cholesterol high?

- id: neurological-disease
  name: neurological disease
  plain: Parkinson's, stroke or dementia
  clinical: ["neurological disease", "parkinson(s|)", "dementia", "stroke"]
  question: Is there Parkinson's disease, dementia or a past stroke?

- id: previous-thrombosis
  name: previous thrombosis
  plain: past blood clots
  clinical: ["previous thrombosis", "dvt", "deep (vein|venous) thrombosis", "antiphospholipid"]
  lay: ["blood clot"]
  question: Has there been a blood clot?

- id: poor-nutrition
  name: poor nutrition
  plain: poor diet
  clinical: ["poor nutrition", "mal(nutrition|nourished|absorption)", "(iron|zinc|vitamin|nutritional) deficiency", "bariatric"]
  lay: ["(poor|restricted|restrictive) diet"]
  question: Is the diet poor or very restricted?

- id: smoking
  name: smoking
  plain: smoking
  clinical: ["smoking", "smoker", "tobacco", "pack year", "cigarette"]
  lay: ["smoke(d|)"]
  absent: ["nonsmoker"]
  question: Does the person smoke?
  unless: [age-infant, age-child]

- id: heavy-alcohol-use
  name: heavy alcohol use
  plain: heavy drinking
  clinical: ["heavy alcohol use", "alcohol(ism|ic| abuse| use disorder| misuse)"]
  lay: ["(heavy drinker|drinks heavily)"]
  question: Is there heavy alcohol use?
  unless: [age-infant, age-child]

- id: injection-drug-use
  name: injection drug use
  plain: injecting drugs
  clinical: ["injection drug use", "(iv|intravenous) drug (use|user|abuse)", "injects drugs"]
  question: Is there any injecting of drugs?
  unless: [age-infant, age-child]
  ask: never

- id: prior-radiotherapy
  name: prior radiotherapy
  plain: past radiotherapy
  clinical: ["prior radiotherapy", "radiotherapy", "radiation (therapy|treatment)", "irradiated"]
  question: Has that area had radiotherapy?

- id: tampon-or-packing
  name: tampon or packing
  plain: tampon or wound packing
  clinical: ["tampon or packing", "tampon", "(nasal|wound) packing"]
  question: Has a tampon or wound packing been in place?
  unless: [age-infant, age-child]
  after: fever

- id: dentures
  name: dentures
  plain: dentures
  clinical: ["dentures"]
  lay: ["false teeth"]
  question: Are dentures worn?
  unless: [age-infant, age-child]
  after: mouth
