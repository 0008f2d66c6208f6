# How ill someone is, whatever the cause. The notation is in ../signs.yaml.
extreme-pain:
  worst PAIN ... (ever|life|imaginable), PAIN ... worst ... (ever|life),
  never (felt|had|been in) (such|this much|so much|) pain (like|this|so|before),
  (10 10|10 out of 10|9 10|9 out of 10|ten out of ten) & PAIN,
  (scream~|writhe~|howl~|rolling around|doubled over) (in|with|from) (the|) (pain|agony),
  (unbearable|excruciating|agonising|intolerable) PAIN,
  PAIN (IS|) (unbearable|excruciating|intolerable|unreal|off the scale), in (absolute|total|complete) agony,
  PAIN ... so bad ... (CANT|passed out|VOMIT) ! sleep, (morphine|opioid|oxycodone) ... NOT (touch~|help~) & PAIN
sudden-severe-pain:
  SUDDEN (onset|) (of|) BAD ... PAIN ! (tooth|ear|toe|cramp|itch~|sting),
  BAD PAIN ... SUDDEN ! (tooth|ear|toe|cramp|itch~|sting)
cold-sweat:
  cold sweat, clammy ! (hand|palm|feet|weather), diaphoretic, diaphoresis,
  (pouring|drenched|dripping) (with|in|) sweat ! (night|gym|exercise~|run~|heat|hot|summer|armpit)
cry-for-help:
  (need|call|get|send|calling|called) (an|the|) ambulance ! (should|when|whether|if|do i),
  (this is|its) a medical emergency, PERSON (is|) dying ! (to|for|of|hair|laughing|her hair|his hair)
pressing-chest-pain:
  (chest|substernal|retrosternal) + (crush~|pressure|tight|tightness|heavy|heaviness|squeeze~|exertion|exertional|SUDDEN|BAD)
chest-zoster: chest PAIN & (dermatome|dermatomal|shingles|zoster|band like|in a band) & (BLISTER|rash|eruption)
low-urine: (decreased|reduced|low|falling|little) urine (output|), (barely|hardly) PEE
pallor: pallor, (VERY) pale ! (skin|skinned|patch|spot|complexion|naturally|always)
