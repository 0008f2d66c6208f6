# Bedside signs, dermoscopy, and key laboratory and histology results.
# Model-written; not reviewed by clinicians.

- id: nikolsky
  name: Nikolsky sign
  plain: skin sliding off when rubbed
  clinical: ["nikolsky sign", "nikolsky(s|)", "asboe hansen", "(rubbing|pressure|stroking|traction) ... (epidermis|skin) ... (separate|slough|shear|detach|slide)", "lateral pressure ... (sloughing|separation|detachment)"]
  lay: ["skin (slides|slips|comes|peels) (off|away) when ... (rub|touch|rubbed|touched)"]
  question: Does gentle sideways pressure shear off the skin (Nikolsky sign)?
  ask: clinician
  after: blister

- id: auspitz
  name: Auspitz sign
  plain: pinpoint bleeding under scale
  clinical: ["auspitz sign", "auspitz", "pinpoint bleeding"]
  lay: ["(bleed|bleeds) ... (pick|scrape|remove|peel) ... (scale|flake)"]
  question: Does lifting the scale leave pinpoint bleeding?
  ask: clinician
  after: scale

- id: dimple-sign
  name: dimple sign
  plain: dimpling when pinched
  clinical: ["dimple sign", "(pinch|fitzpatrick) sign", "(retract|retracts|dimples) ... (lateral|pinching)", "retract(s|) ... (compressed|compression|squeezed)"]
  lay: ["(dimple|dimpling|pucker|sink) ... (pinch|pinched|squeeze|squeezed|compression)", "(dent|dents|dip|dips|sinks|pulls|goes) in(ward|) ... (pinch|pinched|squeeze|squeezed)"]
  question: Does it dimple inwards when pinched from the sides?
  after: firm

- id: darier-sign
  name: Darier sign
  plain: swelling when rubbed
  clinical: ["dariers sign", "urticat(e|ion) ... (rubbing|stroking|rubbed)"]
  lay: ["swell(s|) (up |)when rubbed"]
  question: Does the spot swell and itch when rubbed?
  ask: clinician

- id: dermographism
  name: dermographism
  plain: welts where scratched
  parents: [wheal]
  clinical: ["dermographism", "dermatographi(a|sm)", "dermographic"]
  lay: ["(write|draw) on my skin", "(welt|hives) ... (where|when) i scratch"]
  question: Does a light scratch raise a welt within minutes?
  after: wheal

- id: buttonhole-sign
  name: buttonhole sign
  plain: lump that pushes inwards
  clinical: ["buttonhole sign", "button( |)hol(e|ing)"]
  question: Can the lump be pushed into the skin with a fingertip?
  ask: clinician

- id: apple-jelly-colour
  name: apple-jelly colour
  plain: yellow-brown colour when pressed
  clinical: ["apple jelly colour", "apple jelly"]
  question: Is it yellow-brown on diascopy?
  ask: clinician

- id: positive-hair-pull-test
  name: positive hair pull test
  plain: hairs that pull out easily
  clinical: ["positive hair pull test", "pull test (is |was |)positive", "positive pull test"]
  question: Is the hair pull test positive?
  ask: clinician
  after: hair-loss

- id: thickened-nerves
  name: thickened nerves
  plain: thickened nerves
  clinical: ["thickened nerves", "(enlarged|thickened|palpable) ... nerve"]
  question: Are peripheral nerves thickened?
  ask: clinician
  after: numbness

- id: weak-foot-pulses
  name: weak foot pulses
  plain: weak foot pulses
  clinical: ["weak foot pulses", "(absent|diminished|weak|reduced) ... pulse", "(low|reduced) (abi|abpi|ankle brachial index)", "pulse ... (absent|diminished|weak|nonpalpable|impalpable)", "pulse (cannot be|could not be|is not|are not|not) (felt|palpated|palpable)", "(nonpalpable|impalpable) ... pulse"]
  absent: ["(pedal|distal|peripheral|foot) pulse (are |)(2|normal|intact|palpable|present|strong)"]
  question: Are the foot pulses weak or absent?
  ask: clinician
  after: ulcer

- id: hyphae-on-microscopy
  name: hyphae on microscopy
  plain: fungus on a skin scraping
  clinical: ["hyphae on microscopy", "hyphae", "koh positive", "positive koh", "positive fungal culture", "koh (prep |preparation |test |)(is|was) positive"]
  absent: ["(koh|koh prep|koh preparation|koh test|koh mount|scraping|fungal microscopy|fungal culture|mycology) (is |was |were |came back |)(negative|clear|normal)", "negative (skin |)(koh|koh prep|koh preparation|koh test|koh mount|scraping|fungal microscopy|fungal culture|mycology)"]
  question: Does microscopy show hyphae?
  ask: clinician

- id: yeast-on-microscopy
  name: yeast on microscopy
  plain: yeast on a skin scraping
  clinical: ["yeast on microscopy", "pseudohyphae", "budding yeast"]
  question: Does microscopy show budding yeast or pseudohyphae?
  ask: clinician

- id: spaghetti-and-meatballs
  name: spaghetti and meatballs
  plain: Malassezia on a scraping
  clinical: ["spaghetti and meatballs", "short hyphae and spores", "short hyphae and (round |)yeast"]
  question: Does microscopy show short hyphae with round spores?
  ask: clinician

- id: mites-on-microscopy
  name: mites on microscopy
  plain: mites on a scraping
  clinical: ["mites on microscopy", "scybala", "delta wing", "(scraping|microscopy) ... mite"]
  question: Are mites or eggs seen on scraping or dermoscopy?
  ask: clinician

- id: coral-red-fluorescence
  name: coral-red fluorescence
  plain: pink glow under UV
  clinical: ["coral red fluorescence", "coral (red|pink)"]
  question: Is there coral-red fluorescence under a Wood lamp?
  ask: clinician

- id: yellow-green-fluorescence
  name: yellow-green fluorescence
  plain: green glow under UV
  clinical: ["yellow green fluorescence", "(green|yellow|gold|blue green) fluorescence"]
  question: Is there yellow or green fluorescence under a Wood lamp?
  ask: clinician

- id: multinucleated-giant-cells
  name: multinucleated giant cells
  plain: herpes changes on a smear
  clinical: ["multinucleated giant cells", "positive tzanck", "(hsv|vzv) pcr positive"]
  question: Does a smear or PCR show a herpes virus?
  ask: clinician
  after: blister

- id: gram-positive-cocci
  name: gram-positive cocci
  plain: staph or strep on a swab
  clinical: ["gram positive cocci", "culture ... (staphylococcus|streptococcus|mrsa|s aureus)"]
  question: Does a swab show staphylococci or streptococci?
  ask: clinician

- id: acid-fast-bacilli
  name: acid-fast bacilli
  plain: mycobacteria on testing
  clinical: ["acid fast bacilli", "afb"]
  question: Are acid-fast bacilli seen?
  ask: clinician

- id: positive-syphilis-serology
  name: positive syphilis serology
  plain: positive syphilis test
  clinical: ["positive syphilis serology", "(positive|reactive) (rpr|vdrl|tppa)", "(rpr|vdrl|tppa) (is |was |)(positive|reactive)"]
  question: Is syphilis serology positive?
  ask: clinician

- id: positive-patch-test
  name: positive patch test
  plain: positive patch test
  clinical: ["positive patch test", "patch test(ing|) ... positive"]
  question: Was patch testing positive?
  ask: clinician

- id: positive-ana
  name: positive ANA
  plain: positive lupus blood test
  clinical: ["positive ana", "ana (is |was |)positive", "antinuclear antibod(y|ies)", "anti (dsdna|ro|smith|ssa)"]
  question: Are antinuclear antibodies present?
  ask: clinician

- id: positive-anca
  name: positive ANCA
  plain: positive vasculitis blood test
  clinical: ["positive anca", "(c|p|) anca"]
  question: Is ANCA positive?
  ask: clinician

- id: eosinophilia
  name: eosinophilia
  plain: high eosinophils
  clinical: ["eosinophilia", "(elevated|raised) eosinophil", "eosinophil (count |)(is |are |)(elevated|raised|high|increased)"]
  question: Is there eosinophilia?
  ask: clinician

- id: leukocytosis
  name: leukocytosis
  plain: high white cell count
  clinical: ["leukocytosis", "leucocytosis", "neutrophilia", "(elevated|raised) (wbc|white cell count|white blood cell count)", "(wbc|white count|white cell count|white blood cell count|leukocyte count) (is |)(elevated|raised|high)", "(high|elevated|raised) white count"]
  question: Is the white cell count raised?
  ask: clinician

- id: thrombocytopenia
  name: thrombocytopenia
  plain: low platelets
  clinical: ["thrombocytopenia", "low platelet", "platelet (count |)(is |are |)(low|decreased|reduced)"]
  absent: ["platelet (count |)(is |are |)normal", "normal platelet"]
  question: Is the platelet count low?
  ask: clinician

- id: raised-inflammatory-markers
  name: raised inflammatory markers
  plain: high inflammation markers
  clinical: ["raised inflammatory markers", "(elevated|raised|high) (esr|crp|c reactive protein)", "(esr|crp|sedimentation rate) (is |are |)(elevated|raised|high)", "(esr|crp) (was|were|mildly|markedly|slightly) (elevated|raised|high)", "(inflammatory marker|c reactive protein) (is |are |was |were |)(elevated|raised|high)"]
  question: Is ESR or CRP raised?
  ask: clinician

- id: raised-liver-enzymes
  name: raised liver enzymes
  plain: abnormal liver tests
  clinical: ["transaminitis", "(elevated|raised|abnormal|deranged) (transaminase|liver enzyme|liver function|lft|alt|bile acid)", "(transaminase|aminotransferase|liver enzyme|lft|alt|ast) (is |are |)(elevated|raised|high|abnormal)", "bile acid (is |are |)(elevated|raised|high)", "(bile acid|transaminase|liver enzyme|lft|alt|ast) (was|were|mildly|markedly|slightly) (elevated|raised|high)", "(elevated|raised) (serum|total) bile acid"]
  question: Are liver tests abnormal?
  ask: clinician

- id: raised-creatine-kinase
  name: raised creatine kinase
  plain: high muscle enzymes
  clinical: ["(elevated|raised) (ck|cpk|creatine kinase|aldolase)", "(ck|cpk|creatine kinase|aldolase) (level |)(is |)(markedly |)(elevated|raised|high)"]
  question: Is creatine kinase raised?
  ask: clinician

- id: atypical-pigment-network
  name: atypical pigment network
  plain: irregular dermoscopy pattern
  clinical: ["atypical pigment network", "(atypical|irregular) (network|streak|globule)", "blue white veil", "pseudopod"]
  question: Does dermoscopy show an atypical network, streaks or a blue-white veil?
  ask: clinician

- id: regular-pigment-network
  name: regular pigment network
  plain: regular dermoscopy pattern
  clinical: ["regular pigment network", "(typical|regular) (network|globule)"]
  question: Does dermoscopy show a regular network or globules?
  ask: clinician

- id: arborising-vessels
  name: arborising vessels
  plain: branching vessels
  parents: [telangiectasia]
  clinical: ["(arborizing|arborising|branching) (vessel|telangiectasia)", "ovoid nest", "leaf like area"]
  question: Does dermoscopy show arborising vessels?
  ask: clinician

- id: milia-like-cysts
  name: milia-like cysts
  plain: keratin pearls on dermoscopy
  clinical: ["milia like cysts", "comedo like opening", "(horn|pseudohorn) cyst", "cerebriform"]
  question: Does dermoscopy show milia-like cysts or comedo-like openings?
  ask: clinician

- id: vascular-lacunae
  name: vascular lacunae
  plain: blood pools on dermoscopy
  clinical: ["vascular lacunae", "lacunae", "lagoon"]
  question: Does dermoscopy show red or purple lacunae?
  ask: clinician

- id: glomerular-vessels
  name: glomerular vessels
  plain: coiled vessels on dermoscopy
  clinical: ["glomerular vessels", "coiled vessel"]
  question: Does dermoscopy show glomerular vessels?
  ask: clinician

- id: spongiosis
  name: spongiosis
  plain: eczema pattern on biopsy
  clinical: ["spongiosis", "spongiotic"]
  question: Does histology show spongiosis?
  ask: clinician

- id: psoriasiform-hyperplasia
  name: psoriasiform hyperplasia
  plain: psoriasis pattern on biopsy
  clinical: ["psoriasiform hyperplasia", "munro microabscess(es|)", "regular acanthosis"]
  question: Does histology show psoriasiform hyperplasia?
  ask: clinician

- id: interface-dermatitis
  name: interface dermatitis
  plain: interface pattern on biopsy
  clinical: ["interface dermatitis", "(lichenoid|band like) (lymphocytic |)infiltrate", "civatte bod(y|ies)", "saw( |)tooth"]
  question: Does histology show interface dermatitis?
  ask: clinician

- id: acantholysis
  name: acantholysis
  plain: separated skin cells on biopsy
  clinical: ["acantholysis", "acantholytic", "intercellular igg", "desmoglein"]
  question: Is there acantholysis or intercellular IgG?
  ask: clinician

- id: subepidermal-blister
  name: subepidermal blister
  plain: deep split on biopsy
  parents: [blister]
  clinical: ["subepidermal blister", "subepidermal (split|bulla|cleft)", "linear (igg|c3)", "bp( |)(180|230)"]
  question: Does histology show a subepidermal split?
  ask: clinician

- id: granular-iga
  name: granular IgA
  plain: IgA deposits on biopsy
  clinical: ["granular iga", "iga deposit(ion|)", "transglutaminase"]
  question: Does immunofluorescence show granular IgA?
  ask: clinician

- id: granulomas
  name: granulomas on biopsy
  plain: granulomas on biopsy
  clinical: ["granulomas on biopsy", "(caseating|noncaseating|non caseating|palisading|naked|epithelioid) granuloma", "granulomatous (inflammation|infiltrate)", "(necrotising|nonnecrotising|sarcoidal|dermal) granuloma"]
  question: Does histology show granulomas?
  ask: clinician

- id: leukocytoclasia
  name: leukocytoclasia
  plain: inflamed vessels on biopsy
  clinical: ["leukocytoclasia", "leukocytoclastic", "fibrinoid necrosis"]
  question: Does histology show leukocytoclastic vasculitis?
  ask: clinician

- id: neutrophilic-infiltrate
  name: neutrophilic infiltrate
  plain: neutrophils on biopsy
  clinical: ["neutrophilic infiltrate", "dermal neutrophil", "infiltrat(e|ion) of neutrophil"]
  question: Does histology show a dense neutrophilic infiltrate?
  ask: clinician

- id: keratinocyte-atypia
  name: keratinocyte atypia
  plain: abnormal surface cells on biopsy
  clinical: ["keratinocyte atypia", "atypical keratinocyte", "keratin pearl"]
  question: Does histology show atypical keratinocytes?
  ask: clinician

- id: basaloid-nests
  name: basaloid nests
  plain: basal cell nests on biopsy
  clinical: ["basaloid nests", "basaloid", "peripheral palisading"]
  question: Does histology show basaloid nests?
  ask: clinician

- id: atypical-melanocytes
  name: atypical melanocytes
  plain: abnormal pigment cells on biopsy
  clinical: ["atypical melanocytes", "melanocytic atypia", "breslow"]
  question: Does histology show atypical melanocytes?
  ask: clinician

- id: epidermotropism
  name: epidermotropism
  plain: lymphoma pattern on biopsy
  clinical: ["epidermotropism", "pautrier", "sezary cell", "atypical lymphocyte ... epidermis"]
  question: Does histology show epidermotropic lymphocytes?
  ask: clinician
