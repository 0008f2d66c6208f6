# Model-written, and not reviewed by clinicians. The notation is in ../red-flags.yaml.

gut-bleeding:
  level: emergency
  when: |
    gut-bleeding
    rectal-bleeding; SHOCK or anticoagulant or severe-abdominal-pain
    rectal-bleeding; dizziness or mottled-skin
  reason: This can be serious bleeding in the stomach or bowel.
  advice: Do not eat or drink, take no aspirin or ibuprofen, and do not drive yourself.
  clinicianReason: Possible significant gastrointestinal bleeding.
  clinicianAdvice: Assess for shock, cross-match and review antithrombotics.

pregnancy-emergency:
  level: emergency
  when: |
    pregnancy-emergency or reduced-movements
    PREGNANT; vaginal-bleeding or severe-abdominal-pain or shoulder-tip-pain
    PREGNANT or missed-period; abdominal-pain; SHOCK or dizziness or vaginal-bleeding or shoulder-tip-pain
    missed-period; severe-abdominal-pain
    LATE-PREGNANCY; contractions or abdominal-pain
    PREGNANT or missed-period; sharp-side-pain
    missed-period; severe-pain or SHOCK
    postpartum; vaginal-bleeding; SHOCK or dizziness
  reason: In a pregnancy or a possible one, this needs checking at once.
  advice: Call your maternity unit on the way if you have one, and do not drive yourself.
  clinicianReason: Possible ectopic pregnancy or other obstetric emergency.
  clinicianAdvice: Confirm pregnancy and gestation, assess for shock, and involve the obstetric team now.

pre-eclampsia:
  level: emergency
  when: |
    PREGNANT or postpartum; severe-headache or visual-disturbance or systolic-from-160 or diastolic-from-110 or seizure-now
    LATE-PREGNANCY or postpartum; headache; facial-swelling or swollen-hands-and-feet or systolic-from-140
  reason: During or just after pregnancy, this can be pre-eclampsia, which is dangerous.
  advice: Call your maternity unit on the way, and do not drive yourself.
  clinicianReason: Possible severe pre-eclampsia or eclampsia.
  clinicianAdvice: Check blood pressure, urine protein, platelets and liver enzymes; involve obstetrics now.

appendicitis:
  level: emergency
  when: appendix-pain
  reason: Pain low on the right of the belly can be appendicitis.
  advice: Do not eat, drink or take laxatives until you are seen.
  clinicianReason: Possible appendicitis.
  clinicianAdvice: Arrange surgical review; exclude ectopic pregnancy and torsion.

acute-abdomen:
  level: emergency
  when: |
    severe-abdominal-pain or obstruction
    abdominal-pain; SHOCK
    abdominal-pain; fever; jaundice
    abdominal-pain; extreme-pain or sudden-severe-pain or mottled-skin or cold-sweat
  reason: This can be a problem in the belly that needs emergency treatment.
  advice: Do not eat or drink until you are seen, and do not drive yourself.
  clinicianReason: Possible acute abdomen.
  clinicianAdvice: Examine for peritonism and obstruction, test for pregnancy and seek surgical review.

testicular-torsion:
  level: emergency
  when: |
    testicle-pain
    testicle-ache; age under 25
  reason: Pain in a testicle can mean that it has twisted, and there are only hours to save it.
  advice: Do not eat or drink, and go even if the pain eases.
  clinicianReason: Possible testicular torsion.
  clinicianAdvice: Call urology now; do not delay exploration for imaging.

urinary-retention:
  level: emergency
  when: |
    urinary-retention
    no-urine; severe-pain or abdominal-pain; unless actual-vomiting or diarrhoea
  reason: Being unable to pass urine can damage the bladder and kidneys.
  advice: Do not drink extra to force it.
  clinicianReason: Possible acute urinary retention.
  clinicianAdvice: Scan the bladder and catheterise; check for cord compression.

priapism:
  level: emergency
  when: priapism
  reason: An erection that lasts for hours can do permanent damage.
  advice: Say which medicines or drugs were taken.
  clinicianReason: Possible ischaemic priapism.
  clinicianAdvice: Call urology now.

pregnancy-medicine:
  level: urgent
  when: PREGNANT or missed-period; medicine-risky-in-pregnancy
  reason: This medicine can seriously harm an unborn baby.
  advice: Do not take it if you are or might be pregnant, and speak to the prescriber today, even if you have already stopped.
  clinicianReason: Teratogenic drug in pregnancy or possible pregnancy.
  clinicianAdvice: Do not give it, or stop it now; confirm pregnancy, and seek teratology, obstetric and prescriber advice today.

pregnancy-infection:
  level: urgent
  when: PREGNANT; infection-risky-in-pregnancy
  reason: In pregnancy, this infection or contact with it can put mother or baby at risk.
  advice: Call your midwife or doctor today, even with no symptoms, as tests and treatment work best early. Phone before going in, and keep away from others who are pregnant.
  clinicianReason: Varicella-zoster, parvovirus B19, rubella or measles, or contact with one, in pregnancy.
  clinicianAdvice: Establish gestation, timing and immunity, send serology, and discuss prophylaxis or treatment with obstetrics today.

pregnancy-itch:
  level: urgent
  when: |
    PREGNANT; itchy-palms-or-soles or itch-without-rash
    PREGNANT; itch-all-over; unless rash
  reason: In pregnancy, an itch like this can come from a liver problem (cholestasis) that can affect the baby.
  advice: Call your midwife or maternity unit today, and ask for bile acid and liver tests. If the baby is moving less, go at once.
  clinicianReason: Possible intrahepatic cholestasis of pregnancy.
  clinicianAdvice: Check bile acids and liver function today, ask about fetal movements, and repeat the tests if the itch persists.

pregnancy-symptoms:
  level: urgent
  when: |
    PREGNANT; abdominal-pain or systolic-from-140 or blister or jaundice
    missed-period; abdominal-pain
  reason: In a pregnancy or a possible one, this should be checked today.
  advice: Call your midwife or maternity unit. Bleeding, severe pain or faintness makes it an emergency.
  clinicianReason: A symptom that needs same-day review in possible pregnancy.
  clinicianAdvice: Confirm gestation and site; check blood pressure and urine.

belly-or-urine-symptoms:
  level: urgent
  when: rectal-bleeding or haematuria or jaundice or testicle-ache
  reason: This can be a sign of a problem inside the body that needs prompt tests.
  advice: Heavy bleeding, sudden or severe pain, fever or drowsiness makes it an emergency.
  clinicianReason: Bleeding, jaundice or testicular pain.
  clinicianAdvice: Examine, and arrange first-line tests today.
