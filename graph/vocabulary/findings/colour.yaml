# Colours of lesions.
# Model-written; not reviewed by clinicians.

- id: red
  name: erythema
  plain: redness
  clinical: ["erythema", "erythemat(ous|ic)", "erythemic", "inflamed"]
  lay: ["red(ness|dish|dened|der|)", "angry looking"]
  question: Does it look inflamed, whether red or, on darker skin, purple, dark brown or grey?

- id: bright-red
  name: bright red colour
  plain: bright red colour
  parents: [red]
  clinical: ["bright red colour", "(bright|beefy|fiery|cherry|vivid|ruby) red", "scarlet"]
  lay: ["strawberry (red|like)"]
  question: Is it bright red?

- id: pink
  name: pink colour
  plain: pink colour
  clinical: ["pink colour", "pink(ish|)", "rose coloured"]
  question: Is it pink?

- id: salmon
  name: salmon colour
  plain: salmon-pink colour
  parents: [pink]
  clinical: ["salmon colour", "salmon (pink|coloured|patch|plaque)"]
  question: Is it salmon pink?
  ask: never

- id: purple
  name: violaceous colour
  plain: purple colour
  clinical: ["violaceous colour", "violaceous", "violet", "lilac"]
  lay: ["purpl(e|ish)"]
  question: Is it purple or violet?

- id: dusky
  name: dusky colour
  plain: dusky colour
  clinical: ["dusky colour", "dusky", "livid"]
  question: Is the skin turning a dull grey-purple?

- id: blue
  name: blue colour
  plain: blue colour
  clinical: ["blue colour", "blue", "bluish", "blueish", "cyano(tic|sis)"]
  question: Is it blue or blue-grey?

- id: brown
  name: brown colour
  plain: brown colour
  clinical: ["brown colour", "brown(ish|)", "tan", "tan coloured", "cafe au lait"]
  lay: ["coffee coloured"]
  question: Is it brown or tan?

- id: red-brown
  name: red-brown colour
  plain: reddish-brown colour
  clinical: ["red brown colour", "(red|reddish) brown", "copper(y|)", "rust(y|) (coloured|brown|spot)", "cayenne pepper", "h(ae|e)mosiderin"]
  question: Is it rusty or reddish brown?

- id: black
  name: black colour
  plain: black colour
  clinical: ["black colour", "black(ish|)"]
  lay: ["very dark"]
  question: Is any of it black?

- id: grey
  name: grey colour
  plain: grey colour
  clinical: ["grey colour", "grey(ish|)", "grayish", "slate", "ashy"]
  question: Is it grey?

- id: yellow
  name: yellow colour
  plain: yellow colour
  clinical: ["yellow colour", "yellow(ish|)", "xanthomatous"]
  question: Is it yellowish?

- id: orange
  name: orange colour
  plain: orange colour
  clinical: ["orange colour", "orange (red|brown|hue|coloured|tinge)", "(red|yellow|reddish) orange", "orangish"]
  question: Does it have an orange tinge?

- id: white
  name: white colour
  plain: white colour
  clinical: ["white colour", "whit(e|ish)", "ivory", "porcelain"]
  question: Is it white?

- id: skin-coloured
  name: skin-coloured lesion
  plain: same colour as the skin
  clinical: ["skin coloured lesion", "(skin|flesh) (coloured|colored|toned|tone bump)"]
  lay: ["same colour as ... skin"]
  question: Is it the same colour as the skin around it?

- id: hyperpigmentation
  name: hyperpigmentation
  plain: darker skin
  clinical: ["hyperpigmentation", "hyperpigmented", "pigmented", "pigmentation"]
  lay: ["dark(er|ened|) (patch|spot|skin|mark|area)", "darkening"]
  question: Is it darker than the skin around it?

- id: hypopigmentation
  name: hypopigmentation
  plain: lighter skin
  clinical: ["hypopigmentation", "hypopigmented", "hypomelanotic"]
  lay: ["(light|lighter|pale|paler) (coloured |)(patch|spot|area|mark)", "lighter than", "(does not|doesnt|wont|dont) tan"]
  question: Is it lighter than the skin around it?

- id: depigmentation
  name: depigmentation
  plain: complete loss of colour
  parents: [hypopigmentation, white]
  clinical: ["depigmentation", "depigmented", "(chalk|chalky|milk|milky) white", "loss of pigment(ation|)"]
  lay: ["(losing|lost) ... (pigment|skin colour)", "(completely|pure) white"]
  question: Has the skin lost all its colour, so that it is milk white?
  after: hypopigmentation

- id: white-hairs-in-lesion
  name: white hairs in lesion
  plain: white hairs in the patch
  clinical: ["white hairs in lesion", "poliosis", "leukotrichia"]
  lay: ["hair ... turn(ed|ing) white"]
  question: Have hairs in the patch turned white?
  after: hypopigmentation

- id: multiple-colours
  name: multiple colours
  plain: several colours in one spot
  clinical: ["multiple colours", "variegat(ed|ion)", "(colour|pigment) variation", "(irregular|uneven|variable) (pigmentation|colour|pigment)", "multi( |)coloured"]
  lay: ["(different|several|two|three|mixed) (colour|shade)", "shades of brown"]
  question: Does one spot contain several colours or shades?

- id: uniform-colour
  name: uniform colour
  plain: one even colour
  clinical: ["(uniformly|evenly|homogeneously) (pigmented|coloured|brown)", "(uniform|even|homogeneous) (pigmentation|colour)"]
  lay: ["(all one|single) colour"]
  question: Is it one even colour?

- id: residual-pigmentation
  name: residual pigmentation
  plain: dark marks left behind
  parents: [hyperpigmentation]
  clinical: ["residual pigmentation", "post( |)inflammatory (hyper|)pigmentation"]
  lay: ["(leave|leaving|left) ... (dark|brown) (mark|spot|patch)"]
  question: Does it leave dark marks as it heals?

- id: pale-halo
  name: pale halo
  plain: pale ring around it
  clinical: ["pale halo", "(white|depigmented|hypopigmented) (halo|rim)"]
  lay: ["(white|pale) ring around"]
  question: Is there a pale ring around it?

- id: red-halo
  name: red halo
  plain: red ring around it
  parents: [red]
  clinical: ["red halo", "erythematous (halo|base|rim)", "red base", "surrounding erythema"]
  lay: ["red(ness|) (ring |)around"]
  question: Does each spot have a red rim or base?

- id: non-blanching
  name: non-blanching rash
  plain: rash that stays when pressed
  clinical: ["non blanching rash", "non( |)blanch(ing|able)", "(does not|do not|doesnt|dont|did not) blanch"]
  lay: ["(does not|do not|doesnt|dont|wont|didnt) (fade|disappear|go away|turn white) ... (press|pressed|pressing|pressure|glass)", "fail(s|ed) the glass test"]
  absent: ["blanch(es|ing|able|ed)", "(fade|disappear|turn white) (when|with|on|under|if) (i |you |)(press|pressed|pressure)"]
  question: Does the rash stay visible when a clear glass is pressed on it?

- id: flushing
  name: flushing
  plain: flushing
  clinical: ["flushing", "flush(ed|es|)"]
  lay: ["blush(ing|es|)"]
  question: Does the face flush easily?

- id: jaundice
  name: jaundice
  plain: yellow eyes or skin
  clinical: ["jaundice", "jaundiced", "icter(us|ic)"]
  lay: ["yellow eyes"]
  question: Are the whites of the eyes yellow?

- id: raynaud-phenomenon
  name: Raynaud phenomenon
  plain: fingers going white in the cold
  clinical: ["raynaud phenomenon", "raynaud(s|)"]
  lay: ["finger ... (turn|go) (white|blue)"]
  question: Do the fingers turn white or blue in the cold?
