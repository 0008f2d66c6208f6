# Kinds of skin, hair, nail and mouth lesion.
# Model-written; not reviewed by clinicians.

- id: rash
  name: rash
  plain: rash
  clinical: ["rash", "eruption", "exanthem(a|)", "dermatosis"]
  lay: ["skin (problem|condition|issue)"]
  question: Is there a rash?
  ask: never

- id: skin-lesion
  name: skin lesion
  plain: spot or mark
  clinical: ["skin lesion", "lesion"]
  lay: ["spot", "mark", "blemish"]
  question: Is there a spot or mark on the skin?
  ask: never

- id: macule
  name: macules
  plain: flat spots
  clinical: ["macules", "macular", "flat lesion"]
  lay: ["flat ... (spot|mark|dot)", "(spot|mark|rash|it|they) (is|are) flat"]
  question: Are the spots flat, so that they cannot be felt?

- id: patch
  name: patches
  plain: patches
  clinical: ["patches", "patchy"]
  lay: ["blotch(y|es|)", "splotch(y|es|)"]
  question: Are there patches wider than a fingertip?

- id: raised
  name: raised lesion
  plain: raised skin
  clinical: ["raised lesion", "raised", "elevated (lesion|area)"]
  lay: ["stick(s|ing) (out|up)"]
  question: Is it raised above the skin around it?

- id: papule
  name: papules
  plain: small bumps
  parents: [raised]
  clinical: ["papules", "papular", "micropapule"]
  lay: ["bump(y|)", "(small|little|tiny) lump", "raised (spot|dot)"]
  question: Are there small raised bumps?

- id: plaque
  name: plaques
  plain: raised patches
  parents: [raised]
  clinical: ["plaques"]
  lay: ["(raised|thick|thickened) ... patch"]
  question: Are there raised or thickened patches?

- id: nodule
  name: nodule
  plain: lump
  parents: [raised]
  clinical: ["nodule", "nodular", "nodularity", "tumour", "mass"]
  lay: ["lump(y|)", "(big|large) bump", "knot"]
  question: Is there a solid lump, pea-sized or larger?

- id: papulonodules
  name: papulonodules
  plain: bumps and lumps
  parents: [papule, nodule]
  clinical: ["papulonodules", "papulonodular"]
  question: Are there both small bumps and larger lumps?
  ask: never

- id: subcutaneous-nodule
  name: subcutaneous nodule
  plain: lump under the skin
  parents: [nodule]
  clinical: ["(subcutaneous|deep|deep seated|dermal) (nodule|mass|lump|swelling)", "panniculitis"]
  lay: ["(lump|bump|ball|knot) ... (under|beneath|underneath) (the|my|his|her|) skin"]
  question: Is there a lump deep under the skin?

- id: cyst
  name: cyst
  plain: cyst
  clinical: ["cyst", "cystic", "nodulocystic"]
  lay: ["sac under the skin"]
  question: Is there a round lump that feels like a filled sac?

- id: blister
  name: blisters
  plain: blisters
  clinical: ["blisters", "blister(ing|ed)", "vesiculobullous", "fluid filled"]
  lay: ["filled with (clear |)(fluid|liquid|water)", "bubbl(e|ing|ed)"]
  question: Are there any blisters?

- id: vesicle
  name: vesicles
  plain: small blisters
  parents: [blister]
  clinical: ["vesicles", "vesicular", "vesiculation"]
  lay: ["(small|tiny|little) (water |fluid filled |)blister", "(water|watery|fluid filled) bump"]
  question: Are there small blisters, smaller than a pea?

- id: papulovesicles
  name: papulovesicles
  plain: bumps and tiny blisters
  parents: [papule, vesicle]
  clinical: ["papulovesicles", "papulo( |)vesicular"]
  question: Are there bumps topped with tiny blisters?
  ask: never

- id: deep-seated-vesicles
  name: deep-seated vesicles
  plain: tiny deep blisters
  parents: [vesicle]
  clinical: ["deep seated vesicles", "tapioca", "sago", "deep vesicle"]
  lay: ["(blister|bubble) under (the|my) skin"]
  question: Are there tiny deep blisters, like tapioca grains?
  after: blister

- id: bulla
  name: bullae
  plain: large blisters
  parents: [blister]
  clinical: ["bullae", "bulla", "bullous"]
  lay: ["(big|large|huge|giant) blister"]
  question: Are any blisters larger than a pea?
  after: blister

- id: tense-bullae
  name: tense bullae
  plain: tight blisters
  parents: [bulla]
  clinical: ["tense bullae", "tense ... (bulla|bullae|blister)"]
  lay: ["(tight|firm) blister"]
  question: Are the blisters tight and hard to burst?
  after: blister

- id: flaccid-bullae
  name: flaccid bullae
  plain: floppy blisters
  parents: [bulla]
  clinical: ["flaccid bullae", "(flaccid|fragile) ... (bulla|bullae|blister)"]
  lay: ["(floppy|limp) blister", "blister ... (burst|break|pop|rupture) easily"]
  question: Are the blisters floppy and quick to burst?
  after: blister

- id: haemorrhagic-blisters
  name: haemorrhagic blisters
  plain: blood blisters
  parents: [blister]
  clinical: ["(haemorrhagic|blood filled) (bulla|bullae|vesicle|blister)"]
  lay: ["blood blister"]
  question: Are the blisters filled with blood or dark fluid?
  after: blister

- id: pustule
  name: pustules
  plain: pus spots
  clinical: ["pustules", "pustular", "pustulation"]
  lay: ["pus (filled|spot|bump)", "filled with pus", "(white|yellow) (head|tip)ed (spot|bump)"]
  question: Are there spots with white or yellow pus in them?

- id: papulopustules
  name: papulopustules
  plain: pimples
  parents: [papule, pustule]
  clinical: ["papulopustules", "papulo( |)pustular", "acneiform"]
  lay: ["pimple", "zit", "acne like", "break( |)outs of spots"]
  question: Are there pimples?

- id: lakes-of-pus
  name: lakes of pus
  plain: merging pus spots
  parents: [pustule]
  clinical: ["lakes of pus", "sheets of ... pustule", "(coalescing|confluent) pustule", "studded with ... pustule"]
  question: Are many tiny pus spots merging into sheets?
  after: pustule

- id: comedones
  name: comedones
  plain: blackheads or whiteheads
  clinical: ["comedo(ne|nal|)"]
  lay: ["black( |)head", "white( |)head", "(clogged|blocked) pore"]
  question: Are there blackheads or whiteheads?

- id: double-comedones
  name: double comedones
  plain: paired blackheads
  parents: [comedones]
  clinical: ["double comedones", "(double ended|double headed|paired|tombstone) comedones"]
  question: Are there blackheads in linked pairs?
  ask: clinician

- id: abscess
  name: abscess
  plain: boil
  clinical: ["abscesses", "furuncle", "carbuncle", "fluctuan(t|ce)"]
  lay: ["boil", "(lump|pocket) (full of|of|with) pus", "c(o|a)me to a head"]
  question: Is there a swollen, pus-filled lump like a boil?

- id: sinus-tracts
  name: sinus tracts
  plain: draining tunnels
  clinical: ["sinus tracts", "(draining|discharging) sinus(es|)", "sinuses draining", "fistula(e|)", "tunnel(l|)ing"]
  lay: ["tunnel ... under the skin"]
  question: Are there openings or tunnels in the skin that keep draining?

- id: wheal
  name: wheals
  plain: hives or welts
  parents: [raised]
  clinical: ["wheals", "weal", "urticarial"]
  lay: ["hives", "welt", "whelp", "nettle (rash|sting)"]
  question: Are there raised welts, like nettle stings?

- id: swelling
  name: swelling
  plain: swelling
  clinical: ["swelling", "(oedema|oedematous|edematous)", "swollen"]
  lay: ["swell(s|ed|)", "puff(y|iness|ed up)"]
  question: Is the area swollen?

- id: lip-tongue-swelling
  name: lip or tongue swelling
  plain: swollen lips or tongue
  parents: [swelling]
  clinical: ["lip or tongue swelling", "angio( |)(oedema|edema)", "(lip|tongue|throat) (swelling|oedema)", "swelling of (the|my|his|her) (lip|tongue|throat)"]
  lay: ["swollen (upper |lower |)(lip|tongue|throat)", "(lip|tongue|throat) ... (swollen|swelled|swelling up|swell up|puffed up)"]
  question: Are the lips, tongue or throat swollen?

- id: facial-swelling
  name: facial swelling
  plain: swollen face
  parents: [swelling, face]
  clinical: ["(facial|periorbital|eyelid) (oedema|swelling)"]
  lay: ["(swollen|puffy) (face|eyelid|eye)", "(face|eyelid) (is|are|was|) (swollen|puffy)"]
  question: Is the face swollen, or puffy around the eyes?

- id: leg-oedema
  name: leg oedema
  plain: swollen legs
  parents: [swelling]
  clinical: ["leg oedema", "(pitting|ankle|pedal|peripheral|lower extremity) oedema", "(leg|ankle) swelling", "lymph(oe|e)dema"]
  lay: ["swollen (ankle|leg)", "(ankle|leg) (swell|are swollen)"]
  question: Do the ankles or legs swell?

- id: erosion
  name: erosions
  plain: raw skin
  clinical: ["erosions", "ero(ded|sive)", "denuded"]
  lay: ["raw"]
  question: Are there raw areas where the top layer of skin is gone?

- id: ulcer
  name: ulcer
  plain: open sore
  clinical: ["ulcer", "ulcerat(ed|ion|ing|ive|e)"]
  lay: ["open (sore|wound)", "crater", "hole in (the|my) skin"]
  question: Is there an open sore?

- id: punched-out-lesions
  name: punched-out lesions
  plain: punched-out sores
  clinical: ["punched out lesions", "punched out"]
  question: Do the sores have steep edges, as if punched out?

- id: undermined-edge
  name: undermined edge
  plain: overhanging sore edge
  parents: [ulcer]
  clinical: ["undermined edge", "undermin(ed|ing)", "overhanging (edge|border)"]
  question: Does the sore have an overhanging, purplish edge?
  after: ulcer

- id: painless-ulcer
  name: painless ulcer
  plain: painless open sore
  parents: [ulcer]
  clinical: ["painless ulcer", "(painless|nontender|non tender) ... ulcer", "chancre"]
  lay: ["painless (open |)sore"]
  question: Is the open sore painless?
  after: ulcer

- id: shallow-ulcer
  name: shallow ulcer
  plain: shallow open sore
  parents: [ulcer]
  clinical: ["shallow ulcer", "(shallow|superficial) ... (ulcer|ulceration)"]
  question: Is the sore shallow?
  after: ulcer

- id: necrosis
  name: necrosis
  plain: black, dying skin
  clinical: ["necrosis", "necrotic", "eschar", "gangren(e|ous)"]
  lay: ["black scab", "dead (skin tissue|tissue)", "(skin|toe|finger) ... turn(ed|ing) black"]
  question: Is any skin turning black or dying?

- id: fissure
  name: fissures
  plain: cracked skin
  clinical: ["fissures", "fissur(ed|ing)"]
  lay: ["crack(ed|ing|)", "split(ting|) (skin|open)", "chapped"]
  question: Is the skin cracked or split?

- id: excoriation
  name: excoriations
  plain: scratch marks
  clinical: ["excoriations", "excoriated"]
  lay: ["scratch mark", "scratched (raw|open)"]
  question: Are there scratch marks?

- id: burrow
  name: burrows
  plain: tiny wavy tracks
  clinical: ["burrows"]
  lay: ["(tiny|thin|small|little) ... (track|tunnel)", "(thin|tiny) (wavy|grey|squiggly) line"]
  question: Are there tiny, thin, wavy lines in the skin, such as between the fingers?

- id: scar
  name: scarring
  plain: scars
  clinical: ["scarring", "scar(red|)", "cicatri(cial|x)"]
  question: Does it leave scars?

- id: overgrown-scar
  name: overgrown scar
  plain: scar outgrowing the wound
  parents: [scar, raised]
  clinical: ["overgrown scar", "(beyond|outside) the ... (wound|original injury)", "keloidal", "claw like extension"]
  lay: ["scar ... (keeps growing|getting bigger|bigger than)"]
  question: Has a scar grown beyond the original wound?
  after: scar

- id: raised-scar
  name: raised scar
  plain: thick, raised scar
  parents: [scar, raised]
  clinical: ["raised scar", "(hypertrophic|thick|thickened|rope like) scar"]
  question: Is the scar thick and raised?
  after: scar

- id: atrophy
  name: atrophy
  plain: thinned skin
  clinical: ["atrophy", "atrophic", "cigarette paper", "parchment"]
  lay: ["thin(ned|ning|) skin", "crinkl(y|ed)", "papery"]
  question: Is the skin there thin or crinkly?

- id: depressed-lesion
  name: depressed lesion
  plain: sunken skin
  clinical: ["depressed lesion", "(depressed|pitted) (scar|area|plaque|centre)", "central depression"]
  lay: ["sunken", "dent(ed|)", "indent(ed|ation)"]
  question: Is the area sunken or dented?

- id: striae
  name: striae
  plain: stretch marks
  clinical: ["striae"]
  lay: ["stretch mark"]
  question: Are there streaks like stretch marks?

- id: sclerosis
  name: skin sclerosis
  plain: hard, tight skin
  clinical: ["skin sclerosis", "sclerotic", "bound down", "skin (tightening|thickening and tightening)"]
  lay: ["(hardened|tight|tightening) skin"]
  question: Has the skin become hard and tight, so that it is difficult to pinch?

- id: sclerodactyly
  name: sclerodactyly
  plain: tight finger skin
  parents: [sclerosis, finger]
  clinical: ["sclerodactyly", "puffy finger"]
  question: Is the skin of the fingers tight and shiny?

- id: purpura
  name: purpura
  plain: purple or blood-red spots
  parents: [non-blanching]
  clinical: ["purpura", "purpuric"]
  lay: ["(blood|bleeding) (spot |)under the skin", "bruise like (spot|rash)"]
  question: Are there purple or blood-red spots that stay when pressed?

- id: petechiae
  name: petechiae
  plain: pinprick blood spots
  parents: [purpura]
  clinical: ["petechiae", "petechia(l|)"]
  lay: ["pin( |)prick ... (dot|spot)"]
  question: Are there flat, pinprick-sized red or purple dots?

- id: palpable-purpura
  name: palpable purpura
  plain: raised purple spots
  parents: [purpura, raised]
  clinical: ["palpable purpura", "(raised|papular) purpura", "purpuric papule"]
  question: Can the purple spots be felt as bumps?
  after: purpura

- id: retiform-purpura
  name: retiform purpura
  plain: branching purple patches
  parents: [purpura]
  clinical: ["retiform purpura", "(stellate|angulated|branching) purpura", "purpura fulminans"]
  question: Are the purple patches jagged or branching?
  after: purpura

- id: bruising
  name: bruising
  plain: bruises
  clinical: ["bruising", "ecchymos(is|es)", "ecchymotic"]
  lay: ["bruise(d|)"]
  question: Are there bruises, or marks like bruises?

- id: telangiectasia
  name: telangiectasia
  plain: small visible vessels
  clinical: ["telangiectasia", "telangiecta(ses|tic|sis)", "dilated (blood |)vessel"]
  lay: ["(spider|thread) vein", "broken (capillary|capillaries|blood vessel|vein)", "(visible|tiny|small) blood vessel"]
  question: Are tiny blood vessels visible on it?

- id: varicose-veins
  name: varicose veins
  plain: varicose veins
  clinical: ["varicose veins", "varicosit(y|ies)", "venous (insufficiency|hypertension|stasis|disease)"]
  lay: ["bulging vein"]
  question: Are there varicose veins?

- id: mole
  name: mole
  plain: mole
  clinical: ["mole", "(naevus|nevus|naevi|nevi)", "pigmented lesion"]
  lay: ["beauty (mark|spot)"]
  question: Is it a mole, or does it look like one?

- id: growth
  name: skin growth
  plain: growth
  parents: [raised]
  clinical: ["skin growth", "(a|this|small|new skin|fleshy|raised) growth", "exophytic", "neoplasm", "outgrowth"]
  question: Is it a growth standing out from the skin?
  ask: never

- id: pedunculated-lesion
  name: pedunculated lesion
  plain: growth on a stalk
  parents: [raised]
  clinical: ["pedunculated lesion", "pedunculated", "polypoid", "stalk"]
  lay: ["(hanging|dangling|flap of) skin", "skin tag", "dangl(es|ing)"]
  question: Does it hang from the skin on a small stalk?

- id: cutaneous-horn
  name: cutaneous horn
  plain: horn-like spike
  parents: [raised]
  clinical: ["cutaneous horn", "keratin horn"]
  lay: ["horn like"]
  question: Is there a hard spike like a tiny horn?

- id: keratin-plug
  name: keratin plug
  plain: crater with a hard plug
  clinical: ["keratin plug", "(keratotic|keratinous) (plug|core)", "keratin (filled|core)", "crateriform", "central crater"]
  lay: ["volcano"]
  question: Is there a central crater filled with a hard plug?

- id: central-punctum
  name: central punctum
  plain: central pore
  clinical: ["central punctum", "punctum", "puncta", "puncture (mark|wound)"]
  lay: ["(hole|pore|dot|opening) in the (middle|centre)", "bite mark"]
  question: Is there a tiny hole or dot in the centre?

- id: callus
  name: callus
  plain: hard, thick skin
  clinical: ["callus", "callos(ity|ities)", "callous(ed|)", "callused"]
  lay: ["hard skin"]
  question: Is there hard, thick skin where there is pressure or rubbing?

- id: milia
  name: milia
  plain: tiny white beads
  clinical: ["milia", "milium"]
  lay: ["(tiny|small) hard white bump"]
  question: Are there tiny, hard, white beads under the surface?

- id: hair-loss
  name: hair loss
  plain: hair loss
  clinical: ["hair loss", "alopecia", "hairless"]
  lay: ["bald(ing|ness|)", "losing (my |his |her |)hair", "hair ... (falling|fell|falls|coming|comes) out", "loss of hair"]
  question: Is there hair loss?

- id: patchy-hair-loss
  name: patchy hair loss
  plain: bald patches
  parents: [hair-loss]
  clinical: ["patchy hair loss", "(patchy|focal) alopecia", "(patch|area) of (hair loss|alopecia)"]
  lay: ["bald (patch|spot|area)"]
  question: Is hair missing in distinct patches?
  after: hair-loss

- id: diffuse-shedding
  name: diffuse shedding
  plain: hair shedding all over
  parents: [hair-loss]
  clinical: ["diffuse shedding", "diffuse (hair loss|alopecia|thinning|hair thinning)", "hair shedding"]
  lay: ["(clump|handful) of hair", "hair ... in (clump|handful)", "shedding ... hair"]
  question: Is hair shedding from all over the scalp?
  after: hair-loss

- id: patterned-hair-thinning
  name: patterned hair thinning
  plain: receding or thinning on top
  parents: [hair-loss]
  clinical: ["patterned hair thinning", "(bitemporal|frontotemporal|temporal) recession", "(vertex|crown) (thinning|balding)", "widen(ed|ing) ... part(ing|)"]
  lay: ["receding", "thinning ... (on top|crown|temple)", "hairline ... reced(ed|es)"]
  question: Is the hair thinning mainly at the temples, crown or parting?
  after: hair-loss

- id: scarring-alopecia
  name: scarring alopecia
  plain: scarred bald skin
  parents: [hair-loss, scar]
  clinical: ["scarring alopecia", "cicatricial alopecia", "(loss of|absent) follicular (opening|ostia)", "scarring hair loss"]
  question: Is the bald skin shiny and scarred, with no pores?
  after: hair-loss

- id: broken-hairs
  name: broken hairs
  plain: broken hairs
  clinical: ["broken hairs", "hairs of (varying|different|uneven) length", "black dot (alopecia|pattern)"]
  lay: ["hair ... (break|breaking|broken|snapping) off", "stubbl(e|y)"]
  question: Are hairs broken off short?
  after: hair-loss

- id: exclamation-mark-hairs
  name: exclamation-mark hairs
  plain: short tapering hairs
  clinical: ["exclamation mark hairs", "exclamation (mark|point)"]
  question: Are there short hairs that narrow towards the scalp?
  ask: clinician
  after: hair-loss

- id: eyebrow-loss
  name: eyebrow loss
  plain: loss of eyebrows or lashes
  parents: [hair-loss]
  clinical: ["eyebrow loss", "madarosis", "loss of (the |lateral |)(eyebrow|eyelash|eyelashes)"]
  lay: ["(losing|lost) ... (eyebrow|eyelashes)"]
  question: Have eyebrows or lashes been lost?
  after: hair-loss

- id: excess-hair
  name: excess hair
  plain: extra hair growth
  clinical: ["excess hair", "hirsut(e|ism)", "hypertrichosis"]
  lay: ["(excessive|unwanted|extra) (facial |body |)hair", "hairy"]
  question: Is there more hair than expected?

- id: ingrown-hairs
  name: ingrown hairs
  plain: ingrown hairs
  clinical: ["ingrown hairs", "(ingrowing|embedded|trapped) hair"]
  lay: ["razor bump"]
  question: Are hairs curling back into the skin?

- id: nits-or-lice
  name: nits or lice
  plain: nits or lice
  clinical: ["nits or lice", "nit", "lice", "louse"]
  lay: ["(egg|bug) ... (in|on) (my|her|his|the) hair"]
  question: Have lice, or eggs stuck to hairs, been seen?

- id: boggy-swelling
  name: boggy swelling
  plain: soggy, pus-filled swelling
  parents: [swelling]
  clinical: ["boggy swelling", "boggy", "kerion"]
  question: Is there a soft, soggy swelling that leaks pus?

- id: nail-change
  name: nail changes
  plain: nail changes
  parents: [nail]
  clinical: ["nail changes", "nail dystrophy", "dystrophic (toe|finger|)nail", "onychodystrophy"]
  lay: ["(deformed|damaged|ridged) (toe|finger|)nail"]
  question: Have the nails changed?

- id: nail-pitting
  name: nail pitting
  plain: tiny dents in the nails
  parents: [nail-change]
  clinical: ["nail pitting", "pitted (finger|)nail", "nail pit", "pitting of ... (finger|)nail"]
  lay: ["(pit|dent) (in|on) ... (finger|)nail"]
  question: Do the nails have tiny dents like pinpricks?

- id: onycholysis
  name: onycholysis
  plain: lifting nail
  parents: [nail-change]
  clinical: ["onycholysis", "oil (drop|spot)"]
  lay: ["(toe|finger|)nail ... (lifting|lifted|separating|coming off|coming away)"]
  question: Is a nail lifting from its bed?
  after: nail

- id: thickened-nails
  name: thickened nails
  plain: thick or crumbly nails
  parents: [nail-change]
  clinical: ["thickened nails", "subungual (hyperkeratosis|debris)", "nail thickening"]
  lay: ["(thick|thickened|crumbly|crumbling|brittle) ... (toe|finger|)nail", "(toe|finger|)nail ... (thick|thickened|crumbly|crumbling|brittle)"]
  question: Are the nails thick or crumbly?
  after: nail

- id: nail-discolouration
  name: nail discolouration
  plain: discoloured nails
  parents: [nail-change]
  clinical: ["leukonychia", "nail discoloration"]
  lay: ["(yellow|yellowish|discoloured|discolored|green) (toe|finger|)nail", "(toe|finger|)nail ... (yellow|yellowish|discoloured|discolored)"]
  question: Has a nail turned yellow, white or green?
  after: nail

- id: dark-nail-streak
  name: dark nail streak
  plain: dark stripe in a nail
  parents: [nail-change]
  clinical: ["dark nail streak", "melanonychia", "hutchinson(s|) nail sign"]
  lay: ["(dark|black|brown) (line|streak|stripe|band) ... (toe|finger|thumb|)nail"]
  question: Is there a dark stripe running along a nail?
  after: nail

- id: transverse-nail-grooves
  name: transverse nail grooves
  plain: grooves across the nails
  parents: [nail-change]
  clinical: ["transverse nail grooves", "beau(s|) line", "onychomadesis"]
  lay: ["horizontal (ridge|groove)"]
  question: Are there grooves running across the nails?
  after: nail

- id: nail-fold-swelling
  name: nail-fold swelling
  plain: swollen skin by a nail
  parents: [swelling, nail-fold]
  clinical: ["nail fold swelling", "periungual (swelling|oedema)", "swollen (nail fold|cuticle)"]
  lay: ["(swollen|swelling|pus) ... (around|beside|next to) (the|my) (toe|finger|)nail"]
  question: Is the skin next to a nail swollen?
  after: nail

- id: ingrowing-nail-edge
  name: ingrowing nail edge
  plain: nail digging in
  parents: [nail]
  clinical: ["ingrowing nail edge", "ingrow(n|ing) (toe|)nail"]
  lay: ["(toe|)nail ... (digging|growing|cutting) in(to|)"]
  question: Is the nail edge digging into the skin?
  after: nail

- id: nail-fold-capillary-changes
  name: nail-fold capillary changes
  plain: red, ragged cuticles
  parents: [nail-fold]
  clinical: ["nail fold capillary changes", "(periungual|nail fold|nailfold) (telangiectasia|erythema|capillary|capillaries)", "ragged cuticle"]
  question: Are the nail-fold capillaries dilated?
  ask: clinician

- id: mucosal-erosions
  name: mucosal erosions
  plain: sores in the mouth, eyes or genitals
  clinical: ["mucos(al|a) (involvement|ulcer|ulceration|lesion|erosion)", "mucositis", "mucous membrane (involvement|erosion)"]
  question: Are there raw sores in the mouth, eyes or genitals?

- id: oral-ulcers
  name: oral ulcers
  plain: mouth sores
  parents: [mucosal-erosions, mouth]
  clinical: ["(oral|mouth|buccal|aphthous|tongue) (ulcer|ulceration|erosion)", "aphthae", "stomatitis"]
  lay: ["(mouth|canker) sore", "(sore|ulcer|blister|erosion) (in|inside) (the|my|his|her) mouth"]
  question: Are there sores inside the mouth?

- id: haemorrhagic-lip-crusts
  name: haemorrhagic lip crusts
  plain: bloody, crusted lips
  parents: [mucosal-erosions, lip, crust]
  clinical: ["haemorrhagic lip crusts", "haemorrhagic crust(ing|) ... lip"]
  lay: ["lip ... (bloody|bleeding) and crust(ed|y)"]
  question: Are the lips raw with bloody crusts?

- id: genital-ulcer
  name: genital ulcer
  plain: genital sore
  parents: [ulcer, genital]
  clinical: ["(penile|vulvar|vulval|scrotal|labial|genital) (ulcer|ulceration|sore)"]
  lay: ["(sore|ulcer) on (the|my|his|her) (penis|vulva|labia|genital|vagina|scrotum)"]
  question: Is there an open sore on the genitals?
  after: genital

- id: white-oral-plaques
  name: white oral plaques
  plain: white patches in the mouth
  parents: [mouth]
  clinical: ["white oral plaques", "leukoplakia"]
  lay: ["white ... (patch|coating|plaque|film) ... (tongue|mouth|buccal mucosa)"]
  question: Are there white patches inside the mouth?
  after: mouth

- id: wipes-off
  name: wipes off
  plain: coating that wipes off
  clinical: ["wipes off", "(scraped|wiped|scrapes|rubs) off", "curd like"]
  lay: ["cottage cheese"]
  question: Does the white coating wipe off?
  after: white-oral-plaques

- id: strawberry-tongue
  name: strawberry tongue
  plain: red, bumpy tongue
  parents: [tongue]
  clinical: ["strawberry tongue", "raspberry tongue"]
  lay: ["bright red tongue"]
  question: Is the tongue bright red and bumpy like a strawberry?
  after: fever

- id: koplik-spots
  name: Koplik spots
  plain: white specks inside the cheeks
  parents: [mouth]
  clinical: ["koplik spots", "koplik(s|)", "(white|bluish white) spot ... buccal mucosa"]
  lay: ["white spot inside ... cheek"]
  question: Are there tiny white specks inside the cheeks?
  after: fever

- id: map-like-tongue
  name: map-like tongue
  plain: map-like tongue patches
  parents: [tongue]
  clinical: ["map like tongue", "depapillat(ed|ion)"]
  lay: ["tongue ... map", "smooth ... patch ... tongue"]
  question: Does the tongue have smooth patches like a map?
  after: tongue

- id: gottron-papules
  name: Gottron papules
  plain: bumps over the knuckles
  parents: [knuckle]
  clinical: ["gottron papules", "gottron(s|)"]
  question: Are there flat red or violet bumps over the knuckles?

- id: heliotrope-rash
  name: heliotrope rash
  plain: violet eyelids
  parents: [eyelid]
  clinical: ["heliotrope rash", "heliotrope"]
  lay: ["(purple|violet|violaceous|lilac) ... eyelid"]
  question: Is there a violet rash on the eyelids?

- id: rhinophyma
  name: rhinophyma
  plain: thickened, bulbous nose
  parents: [nose]
  clinical: ["rhinophyma", "phyma(tous|)"]
  lay: ["(bulbous|enlarged|thickened) nose"]
  question: Has the nose become thick and bulbous?
  after: nose
