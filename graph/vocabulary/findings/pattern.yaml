# Shape, border, arrangement, size and number of lesions.
# Model-written; not reviewed by clinicians.

- id: solitary
  name: solitary lesion
  plain: a single spot
  clinical: ["solitary lesion", "solitary", "(single|isolated) ... (lesion|nodule|papule|plaque|ulcer|patch|macule)"]
  lay: ["(a single|just one|only one) (spot|bump|lump|mole|sore)", "only one"]
  question: Is there just one spot or patch?

- id: multiple
  name: multiple lesions
  plain: several spots
  clinical: ["multiple lesions", "multiple", "numerous"]
  lay: ["(several|many|lots of|a lot of|a bunch of|dozens of|hundreds of) ... (spot|bump|lesion|patch|blister|lump|papule|dot)"]
  question: Are there several or many spots?

- id: widespread
  name: widespread rash
  plain: rash over much of the body
  clinical: ["widespread rash", "widespread", "generalised", "disseminated", "extensive", "diffuse (rash|eruption)"]
  lay: ["all over (my|the|his|her|their) body", "(whole|entire|full) body", "everywhere", "head to toe", "(rash|spot|hives|itchy|itching|itch) all over"]
  question: Is it over much of the body?

- id: localised
  name: localised rash
  plain: one area only
  clinical: ["localised rash", "localised", "(confined|limited) to"]
  lay: ["(only|just) (in |on |)one (area|place|patch)"]
  question: Is it limited to one area?

- id: erythroderma
  name: erythroderma
  plain: nearly all skin inflamed
  parents: [widespread, red]
  clinical: ["erythroderma", "erythrodermic", "(generalised|diffuse) erythema", "diffuse macular erythroderma"]
  lay: ["red all over", "sunburn like rash"]
  question: Is nearly all of the skin inflamed?
  after: widespread

- id: symmetrical
  name: symmetrical distribution
  plain: both sides alike
  clinical: ["symmetrical distribution", "symmetric(al|ally|)", "bilateral(ly|)"]
  lay: ["both sides", "on both"]
  question: Is it on both sides of the body alike?

- id: unilateral
  name: unilateral distribution
  plain: one side only
  clinical: ["unilateral distribution", "unilateral(ly|)"]
  lay: ["one side", "(only|just) (on |)(one|the left|the right|my left|my right) (side|leg|foot|hand|arm)"]
  question: Is it on only one side of the body?

- id: dermatomal
  name: dermatomal distribution
  plain: a band on one side
  parents: [unilateral]
  clinical: ["dermatomal distribution", "dermatom(e|al)", "zosteriform", "(does not|doesnt|not|without) cross(ing|) the midline"]
  lay: ["(band|strip|stripe|belt) ... (one|left|right) side", "wrap(s|ping|) around ... (side|back|rib)"]
  question: Does it form a band or strip on one side of the body?

- id: linear
  name: linear arrangement
  plain: lines or streaks
  clinical: ["linear arrangement", "linear(ly|)", "streak(y|)"]
  lay: ["in (a |straight |)line", "stripe"]
  question: Does it form lines or streaks?

- id: blaschko-lines
  name: Blaschko lines
  plain: swirls and streaks
  clinical: ["blaschko lines", "blaschko(id|s|)", "whorl(ed|)"]
  question: Does it follow the lines of Blaschko?
  ask: clinician

- id: bites-in-a-row
  name: bites in a row
  plain: spots in rows of three
  clinical: ["bites in a row", "breakfast lunch (and |)dinner"]
  lay: ["in (a |)row", "(group|line|cluster) of (three|3)"]
  question: Are the bumps in rows or groups of about three?
  after: papule

- id: lymphangitic-streak
  name: lymphangitic streak
  plain: red streak up the limb
  parents: [red]
  clinical: ["lymphangitic streak", "lymphangitis", "lymphangitic (streaking|spread)"]
  lay: ["red (line|streak) ... (up|toward)"]
  question: Is a red streak running up from it?

- id: sporotrichoid-spread
  name: sporotrichoid spread
  plain: a chain of lumps up the limb
  parents: [nodule]
  clinical: ["sporotrichoid spread", "sporotrichoid", "along ... lymphatic", "lymphocutaneous"]
  question: Is there a chain of lumps going up the limb?
  after: nodule

- id: grouped
  name: grouped lesions
  plain: clusters
  clinical: ["grouped lesions", "grouped", "cluster(ed|)", "herpetiform", "agminated"]
  lay: ["in (a |)group"]
  question: Are the spots in tight clusters?

- id: grouped-vesicles
  name: grouped vesicles
  plain: a cluster of small blisters
  parents: [grouped, vesicle]
  clinical: ["grouped vesicles", "(clustered|herpetiform) vesicle", "(cluster|group) of ... vesicle"]
  lay: ["(cluster|group|patch) of ... blister"]
  question: Are the blisters bunched in a cluster?
  after: blister

- id: scattered
  name: scattered lesions
  plain: scattered spots
  parents: [multiple]
  clinical: ["scattered lesions", "scattered", "discrete"]
  question: Are the spots scattered, with normal skin between?
  ask: never

- id: confluent
  name: confluent lesions
  plain: spots merging
  clinical: ["confluent lesions", "confluen(t|ce)", "coalesc(e|ing|ent|ed)"]
  lay: ["merg(e|ing|ed)", "(join|joining|joined) (up|together)"]
  question: Are the spots merging together?

- id: annular
  name: annular shape
  plain: ring shape
  clinical: ["annular shape", "annular", "circinate", "arcuate", "polycyclic"]
  lay: ["ring(shaped| shaped| like|)"]
  question: Is it ring-shaped?

- id: central-clearing
  name: central clearing
  plain: clear centre
  clinical: ["central clearing", "clear(ing|s|) centrally"]
  lay: ["(clear|clearer|clearing|normal) ... (middle|centre)", "(middle|centre) ... (clear|clearing|normal)"]
  question: Is the centre clearer than the edge?

- id: target-lesions
  name: target lesions
  plain: target-like spots
  clinical: ["target lesions", "target(oid| like| shaped)", "iris lesion", "concentric"]
  lay: ["bull(s|)( |)eye", "like (a |)target"]
  question: Do the spots have rings within rings, like a target?

- id: round
  name: round shape
  plain: round shape
  clinical: ["round shape", "round(ed|)", "circular"]
  lay: ["circle"]
  question: Is it round?

- id: coin-shaped
  name: coin-shaped lesions
  plain: coin-shaped patches
  parents: [round]
  clinical: ["coin shaped lesions", "coin (shaped|like)", "nummular", "discoid"]
  lay: ["like coins"]
  question: Are the patches solid and coin-shaped?

- id: oval
  name: oval shape
  plain: oval shape
  clinical: ["oval shape", "oval", "ovoid"]
  question: Are the patches oval?

- id: polygonal
  name: polygonal shape
  plain: angular bumps
  clinical: ["polygonal shape", "polygonal"]
  question: Are the bumps angular in outline?
  ask: clinician

- id: guttate
  name: guttate lesions
  plain: small drop-like spots
  parents: [multiple]
  clinical: ["guttate lesions", "guttate", "(drop|raindrop|teardrop) (like|shaped)", "confetti"]
  question: Are there many small spots like scattered drops?

- id: serpiginous
  name: serpiginous track
  plain: winding track
  clinical: ["serpiginous track", "serpiginous", "serpentine", "tortuous track"]
  lay: ["snake like", "(winding|wavy|squiggly|snaking) (red |)(line|track|trail)"]
  question: Is there a winding, snake-like track?

- id: reticular
  name: reticular pattern
  plain: lacy or net-like pattern
  clinical: ["reticular pattern", "reticula(r|te|ted)", "livedo", "livedoid"]
  lay: ["lac(y|e like)", "net like", "mottl(ed|ing)", "fishnet"]
  question: Does it form a lacy or net-like pattern?

- id: geometric-shape
  name: geometric shape
  plain: shape matching a contact
  clinical: ["geometric shape", "geometric", "(sharp|straight) (cut off|cutoff)", "bizarre shape"]
  lay: ["(shape|outline) of (the|my|a) (watch|strap|bandage|plaster|hand|necklace)", "hand( |)print"]
  question: Does it have straight edges, or the shape of something that touched the skin?

- id: morbilliform
  name: morbilliform rash
  plain: measles-like rash
  parents: [multiple]
  clinical: ["morbilliform rash", "morbilliform", "maculo( |)papular", "exanthematous"]
  lay: ["measles like"]
  question: Is it a rash of many small pink or red spots, some flat and some slightly raised?

- id: follicular
  name: follicular pattern
  plain: spots around hairs
  clinical: ["follicular pattern", "(peri|)follicular", "folliculocentric"]
  lay: ["(around|at) (the |each |)hair (follicle|root)", "hair follicle", "hair in the (middle|centre)"]
  question: Is each spot centred on a hair?

- id: monomorphic
  name: monomorphic lesions
  plain: spots all alike
  parents: [multiple]
  clinical: ["monomorphic lesions", "monomorph(ic|ous)"]
  lay: ["all look the same"]
  question: Do all the spots look alike?
  after: multiple

- id: lesions-at-different-stages
  name: lesions at different stages
  plain: spots at different stages
  parents: [multiple]
  clinical: ["lesions at different stages", "(different|various|varying) stage", "polymorph(ic|ous) (lesion|rash)"]
  lay: ["some ... (scabbed|crusted) ... (other|new)"]
  question: Are there new spots, blisters and scabs all at once?
  after: blister

- id: satellite-lesions
  name: satellite lesions
  plain: small spots beyond the edge
  clinical: ["satellite lesions", "satellite"]
  lay: ["smaller (spot|bump|dot) around"]
  question: Are there small separate spots just beyond the main patch?

- id: herald-patch
  name: herald patch
  plain: one larger patch came first
  clinical: ["(mother|herald) (patch|plaque|spot|lesion)"]
  lay: ["(started|began) (with|as) (one|a single|a) (big|large|larger|bigger) ... (patch|spot)", "(one|single) (big|large|larger|bigger) ... (patch|spot) ... (first|then|before|followed)"]
  question: Did one larger patch appear days before the rest?
  after: multiple

- id: christmas-tree-pattern
  name: Christmas-tree pattern
  plain: fir-tree pattern on the back
  parents: [trunk]
  clinical: ["christmas tree pattern", "(christmas|fir) tree", "(cleavage|langer|langers|skin tension) line"]
  question: Do the patches line up along the ribs like fir-tree branches?
  after: trunk

- id: islands-of-sparing
  name: islands of sparing
  plain: islands of normal skin
  clinical: ["islands of sparing", "islands of (normal|spared|uninvolved) skin"]
  question: Are there small islands of normal skin within the rash?
  after: widespread

- id: well-defined
  name: well-defined border
  plain: sharp edge
  clinical: ["well defined border", "(well|sharply|clearly) (defined|demarcated|circumscribed|marginated)"]
  lay: ["(sharp|clear|distinct|defined) (edge|border|margin)"]
  question: Does it have a sharp, clear edge?

- id: ill-defined
  name: ill-defined border
  plain: blurry edge
  clinical: ["ill defined border", "(ill|poorly) (defined|demarcated|circumscribed)"]
  lay: ["(blurry|blurred|fuzzy|indistinct) (edge|border|margin)"]
  question: Does the edge fade gradually into normal skin?

- id: irregular-border
  name: irregular border
  plain: uneven edge
  clinical: ["(irregular|notched|scalloped|jagged|ragged|uneven) (border|edge|margin|outline)", "border irregularity"]
  lay: ["(edge|border) (is|are|look) (irregular|jagged|uneven|ragged)"]
  question: Is the edge uneven or jagged?

- id: regular-border
  name: regular border
  plain: smooth, even edge
  clinical: ["(regular|smooth|even) (border|edge|margin|outline)"]
  question: Is the edge smooth and even?
  after: mole

- id: raised-border
  name: raised border
  plain: raised edge
  parents: [raised]
  clinical: ["(raised|elevated) (red |)(border|edge|margin|rim)"]
  lay: ["(edge|border) (is|are) raised"]
  question: Is the edge raised?

- id: rolled-border
  name: rolled border
  plain: rolled edge
  parents: [raised-border]
  clinical: ["rolled border", "(rolled|heaped up|everted) ... (border|edge|margin)"]
  question: Does it have a rounded, rolled rim?
  after: raised

- id: thread-like-rim
  name: thread-like rim
  plain: thin ridge around the edge
  parents: [raised-border]
  clinical: ["(keratotic|thread like|hyperkeratotic) (rim|ridge|border)"]
  question: Is there a thin, sharp ridge all around it?
  ask: clinician

- id: asymmetry
  name: asymmetrical lesion
  plain: lopsided shape
  clinical: ["asymmetrical lesion", "asymmetr(y|ic|ical)", "irregular(ly|) shape(d|)"]
  lay: ["lopsided", "(odd|uneven|weird) shape(d|)"]
  question: Is one half shaped differently from the other?

- id: ugly-duckling-sign
  name: ugly duckling sign
  plain: unlike the other moles
  clinical: ["ugly duckling sign", "ugly duckling"]
  lay: ["(different from|different to|different than|unlike) ... other (mole|spot)"]
  question: Does it look different from all the other moles?
  after: mole

- id: tiny
  name: pinpoint size
  plain: tiny spots
  clinical: ["pinpoint size", "pin( |)(point|head)", "punctate", "(1|2|1 2|1 to 2) mm"]
  lay: ["tiny"]
  question: Are the spots about the size of a pinhead?

- id: over-6mm
  name: diameter over 6 mm
  plain: wider than a pencil eraser
  clinical: ["diameter over 6 mm", "(7|8|9|10|11|12|15) mm", "(larger|greater|more) than 6 mm"]
  lay: ["(bigger|larger|wider) than a pencil (eraser|rubber)"]
  question: Is it wider than a pencil eraser (6 mm)?
  after: mole

- id: large
  name: large lesion
  plain: larger than 5 cm
  clinical: ["large lesion", "large (patch|plaque|area)", "(5|6|7|8|10|12|15|20) cm"]
  lay: ["(palm|hand) sized", "size of (my|a) (palm|hand)"]
  question: Is any patch wider than about 5 cm (2 inches)?

- id: koebner
  name: Koebner phenomenon
  plain: new spots along scratches
  clinical: ["koebner phenomenon", "(koebner|kobner)(isation|ization|)", "isomorphic (response|phenomenon)"]
  lay: ["(along|in) (a |the |)scratch (line|)"]
  question: Do new spots appear where the skin was scratched or injured?
