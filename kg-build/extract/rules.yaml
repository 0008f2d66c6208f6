# How documents are read by rule. Wordings follow the syntax of the vocabulary (docs/knowledge.md).

# A section takes the first topic that its heading mentions, or else the topic of the section around it.
topics:
  plain-summary: ["in plain words", "plain language", "lay summary"]
  skin-tone: ["dark(er|) skin", "skin of colour"]
  when-to-get-help: ["when to (get|seek|see|call|refer)", "red flag", "warning sign", "safety net(ting|)", "referral"]
  look-alikes: ["look alike", "lookalike", "differential", "mimic"]
  self-care: ["self care", "home care", "self help", "patient advice"]
  urgency: ["urgency"]
  presentation: ["sign", "symptom", "presentation", "feature", "characteristic", "manifestation", "appearance"]
  treatment: ["treat(ment|ing|)", "management", "therapy", "medication", "(first|second) line", "prescribing"]
  tests: ["diagnosis", "test(ing|)", "investigation", "work up", "screening", "histo(patho|)logy"]
  transmission: ["transmission", "spread"]
  causes: ["cause", "aetiology", "risk factor", "susceptibility", "genetic", "inheritance", "trigger"]
  prevention: ["prevention", "prophylaxis"]
  complications: ["complication"]
  outlook: ["outlook", "prognosis", "natural history"]
  prevalence: ["how common", "epidemiology", "prevalence", "incidence", "frequency"]
  summary: ["summary", "overview", "definition", "description", "information", "introduction", "background"]

# A subsection of the presentation is often about one variant. Findings are read only from those headed like this.
general-subsections: ["skin", "cutaneous", "dermatologic(al|)", "hair", "nail", "rash", "early", "general", "common"]

# A line that starts with one of these labels and a colon rates every finding in it.
labels:
  frequency:
    { almost always: always, always: always, usually: usually, often: often, sometimes: sometimes, rarely: rarely }
  denial: [not a feature, never]
  urgency: [emergency, urgent, routine, self-care, must not be missed]
  prevalence: [very common, common, uncommon, rare, very rare]

# In prose, a finding takes the nearest of these before it.
frequencies:
  always: ["always", "invariably", "hallmark"]
  usually: ["usually", "typically", "characteristically", "characterised by", "most (often|commonly)", "classically", "generally"]
  often: ["often", "commonly", "common", "frequently"]
  sometimes: ["sometimes", "may", "can", "occasionally", "some", "less (often|commonly|common|frequently)"]
  rarely: ["rarely", "seldom", "in rare", "(is|are) (rare|uncommon)", "uncommonly"]

# Outside a presentation section, a sentence gives findings only if it has one of these.
describes: ["characterised by", "present(ing|) (as|with)", "symptom", "sign", "appear", "manifest", "marked by", "that cause", "(is|are) (typically|usually|often)", "look like", "(begin|start) (as|with)"]
# Ages and sex need one of these; exposures and drugs one of the next.
affects: ["affect(ing|)", "(common|commonly|frequent|occur|seen|found) ... (in|among)"]
predisposes: ["risk factor", "trigger(ed|)", "induced by", "precipitated by", "predispos(e|ing|ed)", "caused by"]
causes: ["caused by", "due to", "infection (by|with)", "infestation (by|with|of)", "mutation", "causative"]
spreads: ["spread", "transmitted", "transmission", "contagious", "passed", "caught"]

# A sentence with one of these is likely to be about something else, so it gives no finding.
digressions: ["unlike", "in contrast", "whereas", "resembl(e|ing)", "similar to", "confused", "mistaken", "mimic", "distinguish(ed|ing|)", "differen(t|tiate|tiated|tial)", "derive(d|)", "named", "(latin|greek)", "first described", "side effect", "treat(ed|ment|ing|)", "therapy", "complication", "(dog|cat|horse|animal|cattle)", "variant", "subtype", "(this|one|another) (form|type)", "not (always|necessarily)", "or may not", "with or without", "biopsy", "microscop(e|y|ic|ically)", "(gene|protein|enzyme|cell)"]
# A treatment in a sentence with one of these is not claimed to be a treatment.
cautions: ["avoid(ed|)", "contraindicated", "ineffective", "not", "no", "never", "worsen(ed|)", "stop(ped|)", "little evidence", "side effect", "resistan(t|ce)", "allerg(y|ic)", "withdraw(n|al|)"]

# A title with one of these is about the condition that it names: "Impetigo protocol".
title-words: ["protocol", "guideline", "guidance", "pathway", "management", "managing", "treatment", "treating", "policy", "leaflet", "guide", "care", "clinic", "advice", "handout", "diagnosis", "note", "fact sheet"]
# An opening sentence with one of these is about a disease.
disease-words: ["(is|are) ... (disease|disorder|condition|syndrome|infection|infestation|cancer|tumour|neoplasm|rash|dermatosis|eruption|inflammation|malignancy|deficiency|malformation|reaction|lesion)"]
