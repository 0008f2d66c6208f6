# Terms that are not findings: drugs, procedures, self-care, tests and organisms.
# Model-written; not reviewed by clinicians.

- {
    type: Drug,
    name: topical corticosteroids,
    wordings:
      [
        "topical corticosteroids",
        "topical (cortico|)steroid",
        "steroid (cream|ointment)",
        "hydrocortisone",
        "clobetasol",
        "betamethasone",
        "triamcinolone",
        "mometasone",
      ],
  }
- {
    type: Drug,
    name: systemic corticosteroids,
    wordings:
      ["systemic corticosteroids", "(systemic|oral) (cortico|)steroid", "(methyl|)predniso(lo|)ne", "dexamethasone"],
  }
- {
    type: Drug,
    name: intralesional corticosteroids,
    wordings: ["intralesional corticosteroids", "intralesional (steroid|triamcinolone)", "(cortico|)steroid injection"],
  }
- {
    type: Drug,
    name: topical calcineurin inhibitors,
    wordings: ["topical calcineurin inhibitors", "calcineurin inhibitor", "tacrolimus", "pimecrolimus"],
  }
- {
    type: Drug,
    name: vitamin D analogues,
    wordings: ["vitamin d analogues", "vitamin d analog", "calcipotri(ol|ene)", "calcitriol"],
  }
- {
    type: Drug,
    name: topical retinoids,
    wordings: ["topical retinoids", "tretinoin", "adapalene", "tazarotene", "trifarotene"],
  }
- { type: Drug, name: isotretinoin, wordings: ["isotretinoin", "accutane", "roaccutane"] }
- { type: Drug, name: acitretin, wordings: ["acitretin"] }
- { type: Drug, name: alitretinoin, wordings: ["alitretinoin"] }
- { type: Drug, name: benzoyl peroxide, wordings: ["benzoyl peroxide"] }
- { type: Drug, name: azelaic acid, wordings: ["azelaic acid"] }
- { type: Drug, name: salicylic acid, wordings: ["salicylic acid"] }
- { type: Drug, name: coal tar, wordings: ["coal tar"] }
- { type: Drug, name: crisaborole, wordings: ["crisaborole"] }
- { type: Drug, name: roflumilast, wordings: ["roflumilast"] }
- { type: Drug, name: tapinarof, wordings: ["tapinarof"] }
- { type: Drug, name: clascoterone, wordings: ["clascoterone"] }
- { type: Drug, name: dithranol, wordings: ["dithranol", "anthralin"] }
- { type: Drug, name: keratolytics, wordings: ["keratolytics", "urea cream", "lactic acid", "ammonium lactate"] }
- {
    type: Drug,
    name: topical antibiotics,
    wordings: ["topical antibiotics", "mupirocin", "fusidic acid", "topical (clindamycin|erythromycin)"],
  }
- {
    type: Drug,
    name: antiseptics,
    wordings: ["antiseptics", "chlorhexidine", "povidone iodine", "potassium permanganate", "hydrogen peroxide"],
  }
- { type: Drug, name: tetracyclines, wordings: ["tetracyclines", "(doxy|mino|lyme)cycline"] }
- {
    type: Drug,
    name: penicillins,
    wordings:
      [
        "penicillins",
        "(benzyl|phenoxymethyl)penicillin",
        "amoxicillin",
        "(flu|di)cloxacillin",
        "co amoxiclav",
        "piperacillin",
      ],
  }
- {
    type: Drug,
    name: cephalosporins,
    wordings: ["cephalosporins", "ce(f|ph)alexin", "ceftriaxone", "cefazolin", "cefuroxime"],
  }
- { type: Drug, name: macrolides, wordings: ["macrolides", "(erythro|azithro|clarithro)mycin"] }
- { type: Drug, name: fluoroquinolones, wordings: ["fluoroquinolones", "(cipro|levo|moxi)floxacin"] }
- { type: Drug, name: co-trimoxazole, wordings: ["co trimoxazole", "trimethoprim sulfamethoxazole", "cotrimoxazole"] }
- { type: Drug, name: clindamycin, wordings: ["clindamycin"] }
- { type: Drug, name: vancomycin, wordings: ["vancomycin"] }
- { type: Drug, name: linezolid, wordings: ["linezolid"] }
- { type: Drug, name: metronidazole, wordings: ["metronidazole"] }
- { type: Drug, name: dapsone, wordings: ["dapsone"] }
- { type: Drug, name: clofazimine, wordings: ["clofazimine"] }
- { type: Drug, name: isoniazid, wordings: ["isoniazid"] }
- { type: Drug, name: ethambutol, wordings: ["ethambutol"] }
- { type: Drug, name: pyrazinamide, wordings: ["pyrazinamide"] }
- { type: Drug, name: carbapenems, wordings: ["carbapenems", "meropenem"] }
- { type: Drug, name: rifampicin, wordings: ["rifampicin", "rifampin"] }
- {
    type: Drug,
    name: topical antifungals,
    wordings:
      [
        "topical antifungals",
        "antifungal cream",
        "clotrimazole",
        "miconazole",
        "econazole",
        "ciclopirox",
        "amorolfine",
        "efinaconazole",
      ],
  }
- { type: Drug, name: ketoconazole, wordings: ["ketoconazole"] }
- { type: Drug, name: terbinafine, wordings: ["terbinafine"] }
- { type: Drug, name: itraconazole, wordings: ["itraconazole"] }
- { type: Drug, name: fluconazole, wordings: ["fluconazole"] }
- { type: Drug, name: griseofulvin, wordings: ["griseofulvin"] }
- { type: Drug, name: nystatin, wordings: ["nystatin"] }
- { type: Drug, name: amphotericin, wordings: ["amphotericin"] }
- { type: Drug, name: zinc pyrithione, wordings: ["zinc pyrithione"] }
- { type: Drug, name: selenium sulfide, wordings: ["selenium sulfide", "selenium sulphide"] }
- { type: Drug, name: aciclovir, wordings: ["aciclovir", "acyclovir", "vala(ci|cy)clovir", "famciclovir"] }
- { type: Drug, name: antiretroviral therapy, wordings: ["antiretroviral therapy"] }
- { type: Drug, name: tecovirimat, wordings: ["tecovirimat"] }
- { type: Drug, name: oseltamivir, wordings: ["oseltamivir"] }
- { type: Drug, name: permethrin, wordings: ["permethrin"] }
- { type: Drug, name: ivermectin, wordings: ["ivermectin"] }
- { type: Drug, name: malathion, wordings: ["malathion"] }
- { type: Drug, name: benzyl benzoate, wordings: ["benzyl benzoate"] }
- { type: Drug, name: albendazole, wordings: ["albendazole"] }
- { type: Drug, name: miltefosine, wordings: ["miltefosine"] }
- { type: Drug, name: dimeticone, wordings: ["dimeticone", "dimethicone"] }
- {
    type: Drug,
    name: antihistamines,
    wordings:
      [
        "antihistamines",
        "(levo|)cetirizine",
        "(des|)loratadine",
        "fexofenadine",
        "hydroxyzine",
        "diphenhydramine",
        "chlorphen(ir|)amine",
      ],
  }
- { type: Drug, name: adrenaline, wordings: ["adrenaline", "epinephrine", "epipen"] }
- { type: Drug, name: methotrexate, wordings: ["methotrexate"] }
- { type: Drug, name: azathioprine, wordings: ["azathioprine"] }
- { type: Drug, name: cyclophosphamide, wordings: ["cyclophosphamide"] }
- { type: Drug, name: colchicine, wordings: ["colchicine"] }
- { type: Drug, name: apremilast, wordings: ["apremilast"] }
- { type: Drug, name: thalidomide, wordings: ["thalidomide"] }
- { type: Drug, name: ciclosporin, wordings: ["ciclosporin", "cyclosporin(e|)"] }
- { type: Drug, name: mycophenolate, wordings: ["mycophenolate", "mycophenolic acid"] }
- { type: Drug, name: hydroxychloroquine, wordings: ["hydroxychloroquine", "antimalarial", "chloroquine"] }
- {
    type: Drug,
    name: TNF inhibitors,
    wordings: ["tnf inhibitors", "anti tnf", "adalimumab", "infliximab", "etanercept"],
  }
- { type: Drug, name: IL-17 inhibitors, wordings: ["il 17 inhibitors", "secukinumab", "ixekizumab", "bimekizumab"] }
- { type: Drug, name: IL-23 inhibitors, wordings: ["il 23 inhibitors", "ustekinumab", "guselkumab", "risankizumab"] }
- { type: Drug, name: dupilumab, wordings: ["dupilumab"] }
- { type: Drug, name: omalizumab, wordings: ["omalizumab"] }
- { type: Drug, name: rituximab, wordings: ["rituximab"] }
- { type: Drug, name: nemolizumab, wordings: ["nemolizumab"] }
- { type: Drug, name: spesolimab, wordings: ["spesolimab"] }
- {
    type: Drug,
    name: JAK inhibitors,
    wordings: ["jak inhibitors", "(barici|upadaci|abroci|ruxoli|tofaci|ritleci)tinib"],
  }
- { type: Drug, name: intravenous immunoglobulin, wordings: ["intravenous immunoglobulin", "ivig"] }
- {
    type: Drug,
    name: checkpoint inhibitors,
    wordings: ["checkpoint inhibitors", "(pembroliz|nivol|ipilim)umab", "cemiplimab"],
  }
- {
    type: Drug,
    name: BRAF and MEK inhibitors,
    wordings: ["braf and mek inhibitors", "(braf|mek) inhibitor", "dabrafenib", "vemurafenib", "trametinib"],
  }
- { type: Drug, name: hedgehog inhibitors, wordings: ["hedgehog inhibitors", "vismodegib", "sonidegib"] }
- { type: Drug, name: fluorouracil, wordings: ["fluorouracil", "5 fu", "efudix", "efudex"] }
- { type: Drug, name: imiquimod, wordings: ["imiquimod"] }
- { type: Drug, name: tirbanibulin, wordings: ["tirbanibulin"] }
- { type: Drug, name: cantharidin, wordings: ["cantharidin"] }
- { type: Drug, name: hydroquinone, wordings: ["hydroquinone"] }
- { type: Drug, name: tranexamic acid, wordings: ["tranexamic acid"] }
- { type: Drug, name: minoxidil, wordings: ["minoxidil"] }
- { type: Drug, name: spironolactone, wordings: ["spironolactone"] }
- { type: Drug, name: brimonidine, wordings: ["brimonidine"] }
- { type: Drug, name: capsaicin, wordings: ["capsaicin"] }
- { type: Drug, name: calamine, wordings: ["calamine"] }
- { type: Drug, name: nicotinamide, wordings: ["nicotinamide"] }
- { type: Drug, name: pentoxifylline, wordings: ["pentoxifylline"] }
- { type: Drug, name: icatibant, wordings: ["icatibant"] }
- { type: Drug, name: chemotherapy, wordings: ["chemotherapy"] }
- { type: Drug, name: podophyllotoxin, wordings: ["podophyllotoxin", "podofilox", "podophyllin"] }
- { type: Drug, name: finasteride, wordings: ["finasteride", "dutasteride"] }
- {
    type: Drug,
    name: combined oral contraceptives,
    wordings: ["combined oral contraceptives", "oral contraceptive", "contraceptive pill"],
  }
- { type: Drug, name: beta blockers, wordings: ["beta blockers", "propranolol", "timolol"] }
- { type: Drug, name: calcium channel blockers, wordings: ["calcium channel blockers", "nifedipine", "amlodipine"] }
- { type: Drug, name: aluminium chloride, wordings: ["aluminium chloride", "aluminum chloride", "antiperspirant"] }
- { type: Drug, name: anticholinergics, wordings: ["anticholinergics", "glycopyrr(olate|onium)", "oxybutynin"] }
- { type: Drug, name: botulinum toxin, wordings: ["botulinum toxin", "botox"] }
- { type: Drug, name: gabapentinoids, wordings: ["gabapentinoids", "gabapentin", "pregabalin"] }
- { type: Drug, name: tricyclic antidepressants, wordings: ["tricyclic antidepressants", "amitriptyline", "doxepin"] }
- { type: Drug, name: NSAIDs, wordings: ["nsaids", "ibuprofen", "naproxen", "indomethacin", "diclofenac"] }
- { type: Drug, name: paracetamol, wordings: ["paracetamol", "acetaminophen"] }
- { type: Drug, name: aspirin, wordings: ["aspirin"] }
- { type: Drug, name: ursodeoxycholic acid, wordings: ["ursodeoxycholic acid"] }
- { type: Drug, name: montelukast, wordings: ["montelukast"] }
- {
    type: Drug,
    name: local anaesthetics,
    wordings: ["local anaesthetics", "local anesthetic", "lidocaine", "benzocaine"],
  }
- { type: Drug, name: C1 inhibitor concentrate, wordings: ["c1 inhibitor concentrate"] }
- { type: Drug, name: vaccination, wordings: ["vaccination", "vaccine", "immunisation"] }
- {
    type: Drug,
    name: short-acting bronchodilators,
    wordings: ["short acting bronchodilators", "salbutamol", "albuterol", "ipratropium"],
  }
- {
    type: Drug,
    name: long-acting bronchodilators,
    wordings: ["long acting bronchodilators", "salmeterol", "formoterol", "tiotropium", "laba", "lama"],
  }
- {
    type: Drug,
    name: inhaled corticosteroids,
    wordings: ["inhaled corticosteroids", "inhaled steroid", "budesonide", "beclomet(h|)asone"],
  }
- {
    type: Drug,
    name: anticoagulants,
    wordings: ["anticoagulants", "anticoagulation", "heparin", "warfarin", "apixaban", "rivaroxaban"],
  }
- { type: Drug, name: diuretics, wordings: ["diuretics", "furosemide"] }
- { type: Drug, name: antifibrotics, wordings: ["antifibrotics", "pirfenidone", "nintedanib"] }

- {
    type: Procedure,
    name: surgical excision,
    wordings: ["surgical excision", "excision", "excised", "surgical removal"],
  }
- { type: Procedure, name: Mohs surgery, wordings: ["mohs surgery", "mohs"] }
- { type: Procedure, name: cryotherapy, wordings: ["cryotherapy", "liquid nitrogen", "cryosurgery"] }
- { type: Procedure, name: curettage, wordings: ["curettage", "curette"] }
- {
    type: Procedure,
    name: electrosurgery,
    wordings: ["electrosurgery", "electro(cautery|desiccation|dessication)", "cautery"],
  }
- { type: Procedure, name: shave removal, wordings: ["shave removal", "shave excision"] }
- { type: Procedure, name: incision and drainage, wordings: ["incision and drainage", "surgical drainage"] }
- { type: Procedure, name: debridement, wordings: ["debridement"] }
- { type: Procedure, name: deroofing, wordings: ["deroofing"] }
- { type: Procedure, name: dermabrasion, wordings: ["dermabrasion"] }
- { type: Procedure, name: microneedling, wordings: ["microneedling"] }
- { type: Procedure, name: iontophoresis, wordings: ["iontophoresis"] }
- { type: Procedure, name: sclerotherapy, wordings: ["sclerotherapy"] }
- { type: Procedure, name: chemical peel, wordings: ["chemical peel"] }
- { type: Procedure, name: photodynamic therapy, wordings: ["photodynamic therapy"] }
- { type: Procedure, name: hair transplant, wordings: ["hair transplant"] }
- { type: Procedure, name: circumcision, wordings: ["circumcision"] }
- { type: Procedure, name: revascularisation, wordings: ["revascularisation"] }
- { type: Procedure, name: thrombolysis, wordings: ["thrombolysis"] }
- { type: Procedure, name: pulmonary rehabilitation, wordings: ["pulmonary rehabilitation"] }
- { type: Procedure, name: phototherapy, wordings: ["phototherapy", "uvb", "puva", "light therapy"] }
- { type: Procedure, name: laser treatment, wordings: ["laser treatment", "laser", "intense pulsed light"] }
- { type: Procedure, name: radiotherapy, wordings: ["radiotherapy", "radiation therapy"] }
- { type: Procedure, name: skin grafting, wordings: ["skin grafting", "skin graft"] }
- { type: Procedure, name: nail avulsion, wordings: ["nail avulsion", "matricectomy", "nail removal"] }
- {
    type: Procedure,
    name: compression therapy,
    wordings: ["compression therapy", "compression (stocking|bandage|bandaging|hosiery)"],
  }
- { type: Procedure, name: wound care, wordings: ["wound care", "dressing"] }
- { type: Procedure, name: paring, wordings: ["paring", "pare"] }
- { type: Procedure, name: intravenous fluids, wordings: ["intravenous fluids", "fluid resuscitation", "iv fluid"] }
- { type: Procedure, name: intensive care, wordings: ["intensive care", "burn unit", "icu"] }
- { type: Procedure, name: oxygen therapy, wordings: ["oxygen therapy", "supplemental oxygen"] }
- { type: Procedure, name: chest drain, wordings: ["chest drain", "chest tube", "thoracostomy"] }
- {
    type: Procedure,
    name: mechanical ventilation,
    wordings: ["mechanical ventilation", "non invasive ventilation", "cpap"],
  }

- {
    type: SelfCare,
    name: emollients,
    wordings: ["emollients", "moisturis(er|ing|e)", "moisturiz(er|ing)", "petroleum jelly", "petrolatum", "vaseline"],
  }
- {
    type: SelfCare,
    name: sun protection,
    wordings: ["sun protection", "sunscreen", "sunblock", "photoprotection", "sun avoidance"],
  }
- { type: SelfCare, name: soap substitutes, wordings: ["soap substitutes", "(gentle|mild|soap free) cleanser"] }
- {
    type: SelfCare,
    name: trigger avoidance,
    wordings: ["trigger avoidance", "avoid(ing|) ... (trigger|irritant|allergen)"],
  }
- {
    type: SelfCare,
    name: stopping the causative drug,
    wordings:
      [
        "stopping the causative drug",
        "(stop|stopping|withdraw|discontinue) ... (drug|medicine|medication)",
        "drug withdrawal",
      ],
  }
- { type: SelfCare, name: cool compresses, wordings: ["cool compresses", "cold compress(es|)", "cool compress"] }
- { type: SelfCare, name: warm compresses, wordings: ["warm compresses", "warm (compress|soak)"] }
- { type: SelfCare, name: barrier cream, wordings: ["barrier cream", "zinc oxide"] }
- { type: SelfCare, name: protective gloves, wordings: ["protective gloves", "wear(ing|) gloves"] }
- { type: SelfCare, name: keeping skin dry, wordings: ["keeping skin dry", "keep ... dry"] }
- {
    type: SelfCare,
    name: washing bedding and clothes,
    wordings: ["washing bedding and clothes", "(wash|launder) ... (bedding|towel|linen)"],
  }
- {
    type: SelfCare,
    name: treating contacts,
    wordings: ["treating contacts", "treat ... contact", "partner notification"],
  }
- { type: SelfCare, name: leg elevation, wordings: ["leg elevation", "elevat(e|ing) ... leg"] }
- { type: SelfCare, name: weight reduction, wordings: ["weight reduction", "lose weight", "weight management"] }
- { type: SelfCare, name: smoking cessation, wordings: ["smoking cessation", "(stop|stopping|quit|quitting) smoking"] }
- { type: SelfCare, name: gluten-free diet, wordings: ["gluten free diet"] }
- { type: SelfCare, name: bleach baths, wordings: ["bleach baths"] }
- { type: SelfCare, name: wet wraps, wordings: ["wet wraps"] }
- { type: SelfCare, name: wet combing, wordings: ["wet combing"] }
- { type: SelfCare, name: insect repellent, wordings: ["insect repellent"] }
- { type: SelfCare, name: loose clothing, wordings: ["loose clothing"] }
- { type: SelfCare, name: stress management, wordings: ["stress management"] }
- { type: SelfCare, name: hand hygiene, wordings: ["hand hygiene"] }
- { type: SelfCare, name: condoms, wordings: ["condoms"] }
- { type: SelfCare, name: keeping warm, wordings: ["keeping warm"] }
- { type: SelfCare, name: habit reversal, wordings: ["habit reversal"] }
- {
    type: SelfCare,
    name: medicated shampoo,
    wordings: ["medicated shampoo", "(anti dandruff|antidandruff|antifungal) shampoo"],
  }
- { type: SelfCare, name: pressure relief, wordings: ["pressure relief", "offloading", "repositioning"] }
- { type: SelfCare, name: skin self-examination, wordings: ["skin self examination", "skin check", "self examination"] }
- { type: SelfCare, name: cosmetic camouflage, wordings: ["cosmetic camouflage", "camouflage"] }

- { type: Test, name: skin biopsy, wordings: ["skin biopsy", "biopsy", "histology", "histopathology"] }
- { type: Test, name: dermoscopy, wordings: ["dermoscopy", "dermatoscopy", "trichoscopy"] }
- { type: Test, name: KOH microscopy, wordings: ["koh microscopy", "koh", "potassium hydroxide", "skin scraping"] }
- { type: Test, name: fungal culture, wordings: ["fungal culture", "nail clipping", "mycology"] }
- {
    type: Test,
    name: bacterial culture,
    wordings: ["bacterial culture", "(skin|wound|bacterial) swab", "gram stain", "wound culture"],
  }
- { type: Test, name: blood cultures, wordings: ["blood cultures"] }
- { type: Test, name: hair pull test, wordings: ["hair pull test"] }
- { type: Test, name: diascopy, wordings: ["diascopy"] }
- { type: Test, name: urinalysis, wordings: ["urinalysis"] }
- { type: Test, name: lumbar puncture, wordings: ["lumbar puncture"] }
- { type: Test, name: sentinel node biopsy, wordings: ["sentinel node biopsy"] }
- { type: Test, name: genetic testing, wordings: ["genetic testing"] }
- { type: Test, name: electromyography, wordings: ["electromyography"] }
- { type: Test, name: bronchoscopy, wordings: ["bronchoscopy"] }
- { type: Test, name: d dimer, wordings: ["d dimer"] }
- { type: Test, name: serum tryptase, wordings: ["serum tryptase"] }
- { type: Test, name: bile acids, wordings: ["bile acids"] }
- { type: Test, name: creatine kinase, wordings: ["creatine kinase"] }
- { type: Test, name: slit skin smear, wordings: ["slit skin smear"] }
- { type: Test, name: PCR, wordings: ["pcr", "polymerase chain reaction", "viral swab", "naat"] }
- { type: Test, name: Tzanck smear, wordings: ["tzanck smear", "tzanck"] }
- { type: Test, name: Wood lamp examination, wordings: ["wood lamp examination", "wood(s|) (lamp|light)"] }
- { type: Test, name: patch testing, wordings: ["patch testing", "patch test"] }
- { type: Test, name: allergy testing, wordings: ["allergy testing", "prick test(ing|)", "specific ige"] }
- { type: Test, name: phototesting, wordings: ["phototesting", "photopatch test(ing|)"] }
- { type: Test, name: direct immunofluorescence, wordings: ["direct immunofluorescence", "immunofluorescence"] }
- { type: Test, name: full blood count, wordings: ["full blood count", "complete blood count", "cbc", "fbc"] }
- { type: Test, name: inflammatory markers, wordings: ["inflammatory markers", "esr", "crp", "c reactive protein"] }
- { type: Test, name: liver function tests, wordings: ["liver function tests", "lft", "liver enzyme"] }
- { type: Test, name: renal function tests, wordings: ["renal function tests", "creatinine", "kidney function"] }
- { type: Test, name: thyroid function tests, wordings: ["thyroid function tests", "tsh", "thyroid function"] }
- { type: Test, name: blood glucose, wordings: ["blood glucose", "hba1c"] }
- { type: Test, name: lipid profile, wordings: ["lipid profile", "lipid panel"] }
- { type: Test, name: iron studies, wordings: ["iron studies", "ferritin"] }
- {
    type: Test,
    name: antinuclear antibodies,
    wordings: ["antinuclear antibodies", "ana", "antinuclear antibody", "anti dsdna"],
  }
- { type: Test, name: ANCA, wordings: ["anca"] }
- { type: Test, name: complement levels, wordings: ["complement levels", "c4 level"] }
- { type: Test, name: coeliac serology, wordings: ["coeliac serology", "celiac serology", "transglutaminase"] }
- { type: Test, name: syphilis serology, wordings: ["syphilis serology", "rpr", "vdrl", "treponemal test"] }
- { type: Test, name: HIV test, wordings: ["hiv test", "hiv (testing|serology)"] }
- { type: Test, name: hepatitis serology, wordings: ["hepatitis serology"] }
- { type: Test, name: Lyme serology, wordings: ["lyme serology"] }
- {
    type: Test,
    name: streptococcal tests,
    wordings: ["streptococcal tests", "throat (swab|culture)", "antistreptolysin", "rapid strep"],
  }
- { type: Test, name: androgen levels, wordings: ["androgen levels", "testosterone level", "dheas"] }
- { type: Test, name: coagulation tests, wordings: ["coagulation tests", "clotting screen", "inr"] }
- {
    type: Test,
    name: ankle-brachial index,
    wordings: ["ankle brachial index", "abpi", "ankle brachial pressure index"],
  }
- { type: Test, name: ultrasound, wordings: ["ultrasound", "ultrasonography", "doppler", "duplex"] }
- { type: Test, name: MRI, wordings: ["mri", "magnetic resonance"] }
- { type: Test, name: CT, wordings: ["ct", "computed tomography", "ctpa"] }
- { type: Test, name: chest X-ray, wordings: ["chest x ray", "chest radiograph", "cxr"] }
- { type: Test, name: spirometry, wordings: ["spirometry", "(pulmonary|lung) function test", "peak flow"] }
- { type: Test, name: sputum culture, wordings: ["sputum culture", "sputum (smear|microscopy)"] }
- {
    type: Test,
    name: tuberculosis tests,
    wordings: ["tuberculosis tests", "tuberculin", "mantoux", "igra", "quantiferon"],
  }
- { type: Test, name: pulse oximetry, wordings: ["pulse oximetry", "oxygen saturation"] }
- { type: Test, name: arterial blood gas, wordings: ["arterial blood gas"] }
- { type: Test, name: ECG, wordings: ["ecg", "electrocardiogram", "ekg"] }
- { type: Test, name: echocardiography, wordings: ["echocardiography", "echocardiogram"] }

- {
    type: Organism,
    name: Staphylococcus aureus,
    wordings: ["staphylococcus aureus", "s aureus", "staph", "mrsa", "staphylococc(us|i|al)"],
  }
- {
    type: Organism,
    name: Streptococcus pyogenes,
    wordings: ["streptococcus pyogenes", "group a strep(tococcus|)", "s pyogenes", "streptococc(i|al)"],
  }
- { type: Organism, name: Streptococcus pneumoniae, wordings: ["streptococcus pneumoniae", "pneumococc(us|al)"] }
- { type: Organism, name: Cutibacterium acnes, wordings: ["cutibacterium acnes", "(c|p|propionibacterium) acnes"] }
- { type: Organism, name: Pseudomonas aeruginosa, wordings: ["pseudomonas aeruginosa", "pseudomonas"] }
- { type: Organism, name: Corynebacterium, wordings: ["corynebacterium"] }
- { type: Organism, name: Bartonella, wordings: ["bartonella"] }
- { type: Organism, name: Rickettsia, wordings: ["rickettsia"] }
- { type: Organism, name: Vibrio, wordings: ["vibrio"] }
- { type: Organism, name: Clostridium, wordings: ["clostridium"] }
- { type: Organism, name: Candida, wordings: ["candida"] }
- { type: Organism, name: Malassezia, wordings: ["malassezia"] }
- { type: Organism, name: Sporothrix, wordings: ["sporothrix"] }
- { type: Organism, name: Demodex, wordings: ["demodex"] }
- { type: Organism, name: Leishmania, wordings: ["leishmania"] }
- { type: Organism, name: Neisseria meningitidis, wordings: ["neisseria meningitidis", "meningococcus"] }
- { type: Organism, name: Neisseria gonorrhoeae, wordings: ["neisseria gonorrhoeae", "gonococcus"] }
- { type: Organism, name: Treponema pallidum, wordings: ["treponema pallidum", "t pallidum"] }
- { type: Organism, name: Borrelia, wordings: ["borrelia", "b burgdorferi"] }
- { type: Organism, name: Haemophilus ducreyi, wordings: ["haemophilus ducreyi"] }
- { type: Organism, name: Chlamydia trachomatis, wordings: ["chlamydia trachomatis"] }
- { type: Organism, name: Mycobacterium marinum, wordings: ["mycobacterium marinum"] }
- { type: Organism, name: Mycobacterium tuberculosis, wordings: ["mycobacterium tuberculosis", "m tuberculosis"] }
- { type: Organism, name: Mycobacterium leprae, wordings: ["mycobacterium leprae", "m leprae"] }
- { type: Organism, name: Mycoplasma pneumoniae, wordings: ["mycoplasma pneumoniae", "mycoplasma"] }
- { type: Organism, name: herpes simplex virus, wordings: ["herpes simplex virus", "hsv"] }
- { type: Organism, name: varicella-zoster virus, wordings: ["varicella zoster virus", "vzv"] }
- { type: Organism, name: human papillomavirus, wordings: ["human papillomavirus", "hpv"] }
- { type: Organism, name: molluscum contagiosum virus, wordings: ["molluscum contagiosum virus", "molluscipoxvirus"] }
- { type: Organism, name: enteroviruses, wordings: ["enteroviruses", "enterovirus", "coxsackie(virus|)"] }
- { type: Organism, name: parvovirus B19, wordings: ["parvovirus b19", "parvovirus"] }
- {
    type: Organism,
    name: human herpesvirus 6 and 7,
    wordings: ["human herpesvirus 6 and 7", "hhv (6|7)", "human herpesvirus (6|7)"],
  }
- { type: Organism, name: human herpesvirus 8, wordings: ["human herpesvirus 8", "hhv 8"] }
- { type: Organism, name: Epstein-Barr virus, wordings: ["epstein barr virus", "ebv"] }
- { type: Organism, name: HIV, wordings: ["hiv", "human immunodeficiency virus"] }
- { type: Organism, name: measles virus, wordings: ["measles virus"] }
- { type: Organism, name: rubella virus, wordings: ["rubella virus"] }
- { type: Organism, name: influenza virus, wordings: ["influenza virus"] }
- { type: Organism, name: mpox virus, wordings: ["mpox virus", "monkeypox virus"] }
- { type: Organism, name: dermatophytes, wordings: ["dermatophytes", "trichophyton", "microsporum", "epidermophyton"] }
- { type: Organism, name: Sarcoptes scabiei, wordings: ["sarcoptes scabiei", "sarcoptes", "scabies mite"] }
- { type: Organism, name: lice, wordings: ["lice", "louse", "pediculus", "p(h|)thirus"] }
- { type: Organism, name: bed bugs, wordings: ["bed bugs", "bedbug", "cimex"] }
- { type: Organism, name: hookworms, wordings: ["hookworms", "ancylostoma"] }

- { type: Inheritance, name: autosomal dominant, wordings: ["autosomal dominant"] }
- { type: Inheritance, name: autosomal recessive, wordings: ["autosomal recessive"] }
- { type: Inheritance, name: X-linked, wordings: ["x linked"] }

- { type: Transmission, name: direct contact, wordings: ["(direct|close|skin to skin|physical|head to head) contact"] }
- { type: Transmission, name: sexual contact, wordings: ["sexual (contact|intercourse)", "sexually transmitted"] }
- { type: Transmission, name: droplets, wordings: ["droplet", "airborne", "through the air"] }
- {
    type: Transmission,
    name: shared objects,
    wordings: ["fomite", "towel", "bedding", "contaminated (object|surface)"],
  }
- { type: Transmission, name: bites, wordings: ["(tick|mosquito|sandfly|sand fly|flea) bite", "bite of"] }

- {
    type: Outcome,
    name: clears by itself,
    wordings:
      [
        "self limit(ed|ing)",
        "(resolve|clear|fade|heal|settle) ... (spontaneously|by itself|on its own|without treatment)",
      ],
  }
- { type: Outcome, name: recurs, wordings: ["recur(rence|)", "relaps(e|ing)", "come back"] }
- { type: Outcome, name: scars, wordings: ["scar(ring|)"] }
- { type: Outcome, name: can be fatal, wordings: ["fatal", "life threatening"] }
