# Age bands and sex.
# Model-written; not reviewed by clinicians.

- id: age-infant
  name: infant
  plain: Under 2 years
  clinical: ["infant", "infan(cy|tile)"]
  lay: ["baby", "babies"]
  question: How old is the person affected?
  group: age

- id: age-child
  name: child
  plain: 2 to 11 years
  clinical: ["child", "children", "p(ae|e)diatric", "school age(d|)", "preschool(er|)", "prepubertal"]
  lay: ["kid", "toddler", "(little|young) (one|lad)", "schoolboy", "schoolgirl", "youngster"]
  question: How old is the person affected?
  group: age

- id: age-teen
  name: adolescent
  plain: 12 to 19 years
  clinical: ["adolescent", "adolescence", "puberty"]
  lay: ["teen(age|ager|aged|)"]
  question: How old is the person affected?
  group: age

- id: age-young-adult
  name: young adult
  plain: 20 to 39 years
  clinical: ["young adult"]
  lay: ["in (my|his|her|their) (twenties|thirties|20s|30s)", "(college|university) student"]
  question: How old is the person affected?
  group: age

- id: age-middle
  name: middle age
  plain: 40 to 59 years
  clinical: ["middle age", "middle aged"]
  lay: ["in (my|his|her|their) (forties|fifties|40s|50s)"]
  question: How old is the person affected?
  group: age

- id: age-older
  name: older adult
  plain: 60 years or older
  clinical: ["older adult", "elderly", "older (people|person|patient|age)", "geriatric"]
  lay: ["in (my|his|her|their) (sixties|seventies|eighties|60s|70s|80s)", "senior citizen", "pensioner", "retiree", "(nan|gran|granny|grandad|grandpa|grandma) has"]
  question: How old is the person affected?
  group: age

- id: newborn
  name: newborn
  plain: newborn baby
  parents: [age-infant]
  clinical: ["newborn", "neonat(e|al)", "new born"]
  question: Is the baby under a month old?
  ask: never

- id: sex-female
  name: female
  plain: Female
  clinical: ["female", "woman", "women", "girl"]
  lay: ["lady"]
  question: What is the sex of the person affected?
  ask: never
  group: sex

- id: sex-male
  name: male
  plain: Male
  clinical: ["male", "man", "men", "boy"]
  lay: ["gentleman"]
  question: What is the sex of the person affected?
  ask: never
  group: sex
