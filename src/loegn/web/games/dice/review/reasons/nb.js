/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "dice.why.cup": "Begeret ga {own} til {bid},",
  "dice.why.stairs": "Trappa ga {own} til {bid},",
  "dice.why.nothing": "Begeret ga ingenting til {bid},",
  "dice.why.certain": "så det holdt helt sikkert;",
  "dice.why.heard":
    "og budene tydet på omtrent {more} hos de andre, så det holder {holds} av gangene;",
  "dice.why.unheard": "og de andre begrene gir omtrent {more}, så det holder {holds} av gangene;",
  "dice.why.lift": "et løft taper {loses} av slike runder,",
  "dice.why.past_a_lift": "å gå opp til {move} taper {loses} av slike runder,",
  "dice.why.too_low":
    "men et så lavt bud kommer tilbake til deg {returns} av gangene og taper {loses} av slike runder,",
  "dice.why.bid": "det blir løftet {lifted} av gangene og taper {loses} av slike runder,",
  "dice.why.beside": "mot {other_loses} for {other}.",
  "dice.why.beside_lift": "mot {other_loses} for et løft.",
  "dice.why.yet": "og lar oftere en motstander slippe unna som du trenger å holde inne.",
  "dice.why.other_yet":
    "men {other} lar oftere en motstander slippe unna som du trenger å holde inne.",
  "dice.why.level": "og går omtrent opp i opp med {other}.",
  "dice.why.alone": "og ingen andre trekk er verdt å vurdere.",

  "dice.habit.lifts_early": "Løfter for tidlig",
  "dice.habit.lifts_early.advice":
    "Legg en tredel av de skjulte terningene til det begeret ditt gir. Når det opp til budet, så by over.",
  "dice.habit.lifts_late": "Byr over når det er tid for å løfte",
  "dice.habit.lifts_late.advice": "Når budet allerede er i overkant, blir ditt det enda mer. Løft.",
  "dice.habit.miscounts": "Løfter det ditt eget beger har",
  "dice.habit.miscounts.advice": "Tell ditt eget beger først, med jokere og en eventuell trapp.",
  "dice.habit.lowest_raise": "Byr lavest mulig",
  "dice.habit.lowest_raise.advice":
    "Det ser trygt ut, men det ser bort fra begeret ditt og gir nestemann en lett tur.",
  "dice.habit.timid": "Byr for lavt",
  "dice.habit.timid.advice": "By så høyt at runden slutter før det er din tur igjen.",
  "dice.habit.overbids": "Byr for høyt",
  "dice.habit.overbids.advice":
    "Et sprang innbyr til et løft. Hold deg nær det begeret ditt og de skjulte terningene bør gi.",
  "dice.habit.ignores_cup": "Byr imot ditt eget beger",
  "dice.habit.ignores_cup.advice":
    "Nevn oftest det du har flest av. En bløff virker fordi den er sjelden.",
  "dice.habit.deaf": "Lytter ikke til budene",
  "dice.habit.deaf.advice":
    "Folk har gjerne det de nevner. Regn med flere av et slag som det er bydd på.",
  "dice.habit.too_honest": "Røper begeret ditt",
  "dice.habit.too_honest.advice":
    "Nevner du alltid det du har flest av, byr de andre med dine terninger. Nevn noe annet av og til.",
  "dice.habit.wrong_face": "Etterlater et lett overbud",
  "dice.habit.wrong_face.advice": "Er to slag like gode, så nevn det som gir nestemann minst rom.",
};
