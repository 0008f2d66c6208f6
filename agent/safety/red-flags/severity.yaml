# Model-written, and not reviewed by clinicians. The notation is in ../red-flags.yaml.
# These go by how ill someone is, for the emergencies that no other rule names.

toxic-state:
  level: emergency
  when: |
    toxic-state
    withdrawal; confusion or seizure-now or fever or psychosis or palpitations or sweating
  reason: This can be a dangerous effect of a medicine, drug or poison, or of stopping one.
  advice: Keep someone with you, and bring the packets of anything taken or stopped.
  clinicianReason: Possible toxidrome or severe withdrawal.
  clinicianAdvice: Check temperature, glucose and ECG, and consult a poison centre.

metabolic-crisis:
  level: emergency
  when: |
    gland-crisis or muscle-breakdown
    adrenal-insufficiency; actual-vomiting or SHOCK or DROWSY or very-unwell or fever
    overactive-thyroid; high-fever or confusion
    missed-dialysis; palpitations or weak-legs or vomiting or malaise or very-unwell or DROWSY or SHOCK
    rectal-bleeding; low-urine; pallor or bleeding-tendency or BLEEDING-RASH
  reason: The body's salts or hormones may be dangerously out of balance.
  advice: Say which conditions you have. Use an emergency steroid injection if one was prescribed for this.
  clinicianReason: Possible endocrine, renal or electrolyte emergency.
  clinicianAdvice: Check glucose, electrolytes and ECG now; give hydrocortisone first if adrenal crisis is possible.

postpartum-psychosis:
  level: emergency
  when: psychosis; postpartum
  reason: Changes like these in the mind after a birth can get worse quickly, and they can be treated.
  advice: Have another adult stay with the mother and baby.
  clinicianReason: Possible postpartum psychosis.
  clinicianAdvice: Arrange an emergency psychiatric assessment, and supervise mother and infant.

seriously-ill:
  level: emergency
  when: |
    two of GRAVE
    cry-for-help
    sudden-severe-pain; actual-vomiting or SHOCK or cold-sweat or mottled-skin
    extreme-pain; SHOCK
  reason: What you describe can mean serious illness, whatever its cause.
  advice: Do not stay alone, and do not drive yourself.
  clinicianReason: Features of serious illness, with no cause identified.
  clinicianAdvice: Assess airway, breathing, circulation and consciousness now.

severe-symptoms:
  level: urgent
  when: |
    very-unwell or extreme-pain or sudden-severe-pain
    mottled-skin; malaise or vomiting or dizziness
    drowsiness; actual-vomiting or severe-headache
    fast-breathing; age under 12
    palpitations; dizziness
    pallor; drowsiness or dizziness or cold-sweat
    fast-breathing or cold-sweat; pallor or dizziness or vomiting or palpitations or fainting
    severe-headache; vomiting or dizziness or STIFF-NECK
    NEW-BABY; malaise or irritability or pallor or diarrhoea
    facial-swelling; sudden-onset or allergen-exposure or rapid-spread or fever
    fever; diabetes; severe-pain or vomiting or chills
  reason: Symptoms like these can come from serious illness, and need an examination.
  advice: Be seen today. It is an emergency if it is getting worse, or with faintness, confusion or trouble breathing.
  clinicianReason: Severe pain or signs of systemic illness reported.
  clinicianAdvice: Check vital signs and examine today.

same-day-condition:
  level: urgent
  when: withdrawal or psychosis or missed-dialysis or sudden-deafness
  reason: This can get worse or become lasting without prompt treatment.
  advice: Be seen today. Confusion, a seizure or danger to anyone makes it an emergency.
  clinicianReason: Withdrawal, psychosis, missed dialysis or sudden hearing loss.
  clinicianAdvice: Assess today.
