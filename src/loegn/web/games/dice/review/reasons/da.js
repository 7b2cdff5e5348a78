/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "dice.why.cup": "Bægeret gav {own} til {bid},",
  "dice.why.stairs": "Trappen gav {own} til {bid},",
  "dice.why.nothing": "Bægeret gav intet til {bid},",
  "dice.why.certain": "så det holdt med sikkerhed;",
  "dice.why.heard":
    "og buddene tydede på cirka {more} hos de andre, så det holder {holds} af gangene;",
  "dice.why.unheard": "og de andre bægre giver cirka {more}, så det holder {holds} af gangene;",
  "dice.why.lift": "et løft taber {loses} af den slags runder,",
  "dice.why.past_a_lift": "at gå op til {move} taber {loses} af den slags runder,",
  "dice.why.too_low":
    "men så lavt et bud kommer tilbage til dig {returns} af gangene og taber {loses} af den slags runder,",
  "dice.why.bid": "det bliver løftet {lifted} af gangene og taber {loses} af den slags runder,",
  "dice.why.beside": "mod {other_loses} for {other}.",
  "dice.why.beside_lift": "mod {other_loses} for et løft.",
  "dice.why.yet": "og lader oftere en modstander slippe, som du har brug for at holde inde.",
  "dice.why.other_yet":
    "men {other} lader oftere en modstander slippe, som du har brug for at holde inde.",
  "dice.why.level": "og kommer omtrent ud på ét med {other}.",
  "dice.why.alone": "og intet andet træk er værd at overveje.",

  "dice.habit.lifts_early": "Løfter for tidligt",
  "dice.habit.lifts_early.advice":
    "Læg en tredjedel af de skjulte terninger til det, dit bæger giver. Når det op på buddet, så byd over.",
  "dice.habit.lifts_late": "Byder over, når det er tid at løfte",
  "dice.habit.lifts_late.advice":
    "Når buddet allerede er i overkanten, bliver dit det endnu mere. Løft.",
  "dice.habit.miscounts": "Løfter det, dit eget bæger har",
  "dice.habit.miscounts.advice": "Tæl dit eget bæger først, med jokere og en eventuel trappe.",
  "dice.habit.lowest_raise": "Byder lavest muligt",
  "dice.habit.lowest_raise.advice":
    "Det ser sikkert ud, men det ser bort fra dit bæger og giver den næste en let tur.",
  "dice.habit.timid": "Byder for lavt",
  "dice.habit.timid.advice": "Byd så højt, at runden slutter, før det er din tur igen.",
  "dice.habit.overbids": "Byder for højt",
  "dice.habit.overbids.advice":
    "Et spring indbyder til et løft. Hold dig nær det, dit bæger og de skjulte terninger bør give.",
  "dice.habit.ignores_cup": "Byder imod dit eget bæger",
  "dice.habit.ignores_cup.advice":
    "Nævn oftest det, du har flest af. Et bluf virker, fordi det er sjældent.",
  "dice.habit.deaf": "Lytter ikke til buddene",
  "dice.habit.deaf.advice":
    "Folk har gerne det, de nævner. Regn med flere af en slags, der er budt på.",
  "dice.habit.too_honest": "Røber dit bæger",
  "dice.habit.too_honest.advice":
    "Nævner du altid det, du har flest af, byder de andre med dine terninger. Nævn noget andet af og til.",
  "dice.habit.wrong_face": "Efterlader et let overbud",
  "dice.habit.wrong_face.advice":
    "Er to slags lige gode, så nævn den, der giver den næste mindst plads.",
};
