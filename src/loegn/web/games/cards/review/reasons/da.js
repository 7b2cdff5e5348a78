/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "cards.why.with": "Med {own} på hånden",
  "cards.why.with_laid": "Med {own} blandt dine egne kort, dem på bordet medregnet,",
  "cards.why.without": "Uden {rank} på hånden",
  "cards.why.last_play":
    "Med {claim} var hånden tom, så der var intet at tabe ved at tvivle, og intet andet kunne stoppe sejren.",
  "cards.why.sure_lie":
    "måtte {claim} være løgn, så en tvivl giver løgneren en bunke på {pile} uden nogen risiko.",
  "cards.why.reading": "er en melding på {claim} sand {holds} af gangene, ud fra det, du har set,",
  "cards.why.worth_it": "så det betaler sig at tvivle:",
  "cards.why.too_likely": "og det er for tit til at tvivle:",
  "cards.why.even": "så en tvivl går omtrent lige op:",
  "cards.why.threat": "men spilleren er næsten ude og skal stoppes:",
  "cards.why.cheap": "men bunken ville næppe sinke dig:",
  "cards.why.close": "men du er for tæt på at gå ud til at satse:",
  "cards.why.others": "men en anden tager nok chancen for dig:",
  "cards.why.dear": "men en tvivl sætter langt mere på spil, end den kan vinde:",
  "cards.why.stakes":
    "har du ret, vinder du {gain} point, og tager du fejl, taber du {loss} med en bunke på {pile}.",
  "cards.why.caught_anyway":
    "de andre afslører nok en løgn, og tager du fejl, taber du {loss} point med en bunke på {pile}.",
  "cards.why.no_gain":
    "det hjælper dig næppe at afsløre denne spiller, og tager du fejl, taber du {loss} point med en bunke på {pile}.",
  "cards.why.out": "vinder du spillet ved at tale sandt.",
  "cards.why.forced": "måtte det sidste kort blive en løgn.",
  "cards.why.bluffs_too_big":
    "bliver så stor en løgn afsløret {caught} af gangene, og så kommer alle kortene tilbage.",
  "cards.why.lies_last":
    "tømmer du her hånden på en løgn, og der bliver altid tvivlet på de sidste kort.",
  "cards.why.lays_too_few":
    "holder du her på noget, der kunne lægges uden risiko, og som først skal bruges igen om 13 ture.",
  "cards.why.lies_needlessly":
    "risikerer du her en løgn og holder på rigtige kort, som først skal bruges igen om 13 ture.",
  "cards.why.true": "er sandheden uden risiko;",
  "cards.why.lie":
    "bliver denne løgn afsløret {caught} af gangene og koster så en bunke på {pile};",
  "cards.why.free_lie":
    "bliver denne løgn afsløret {caught} af gangene, men der er ingen bunke at tage op;",
  "cards.why.waits": "du skal så vente {turns} ture på {far}, og",
  "cards.why.next": "du har så kun {far}, som du skal lægge næste gang, og",
  "cards.why.beside": "du vinder {wins} af den slags spil, mod {other_wins} med {other}.",
  "cards.why.alone": "du vinder {wins} af den slags spil, og intet andet træk er værd at overveje.",

  "cards.habit.passes_sure_lies": "Lader sikre løgne gå",
  "cards.habit.passes_sure_lies.advice":
    "Læg hver melding sammen med dine egne kort af den slags. Giver det mere end fire, så tvivl.",
  "cards.habit.passes_last_card": "Lader det sidste kort gå",
  "cards.habit.passes_last_card.advice":
    "Tvivl altid, når nogen tømmer hånden. Er det sandt, har du alligevel tabt.",
  "cards.habit.never_doubts": "Tvivler for sjældent",
  "cards.habit.never_doubts.advice":
    "Tvivl på en usandsynlig melding, når bunken er lille, eller når spilleren er næsten ude.",
  "cards.habit.doubts_too_much": "Tvivler for meget",
  "cards.habit.doubts_too_much.advice":
    "Har du ret, hjælper det hele bordet, og tager du fejl, rammer det kun dig. Vent, til du er næsten sikker.",
  "cards.habit.bluffs_too_big": "Bluffer for stort",
  "cards.habit.bluffs_too_big.advice":
    "Tre eller fire ens kan nogen som regel modbevise med sin egen hånd. Lyv med ét eller to.",
  "cards.habit.bluffs_rashly": "Bluffer på det forkerte tidspunkt",
  "cards.habit.bluffs_rashly.advice":
    "Læg kun et falsk kort med, når bunken er lille, og der er længe til, kortet skal bruges.",
  "cards.habit.too_honest": "Bluffer for sjældent",
  "cards.habit.too_honest.advice":
    "Mens bunken er lille, koster en løgn ikke meget. Smugl det kort med, som du ellers skal vente længst på.",
  "cards.habit.lies_needlessly": "Lyver med rigtige kort på hånden",
  "cards.habit.lies_needlessly.advice":
    "Læg de rigtige kort først. De ryger uden risiko, og falske kan følge med.",
  "cards.habit.lays_too_few": "Lægger for få",
  "cards.habit.lays_too_few.advice":
    "Læg alle de kort, du har af slagsen. Der er længe til, du skal lægge dem igen.",
  "cards.habit.lies_last": "Lyver med de sidste kort",
  "cards.habit.lies_last.advice":
    "Der bliver altid tvivlet på de sidste kort. Lyv tidligere, og gem et rigtigt kort at gå ud på.",
  "cards.habit.wrong_discard": "Lyver med kort, du får brug for",
  "cards.habit.wrong_discard.advice":
    "Tæl frem til, hvad du skal lægge de næste ture. Gem de kort, og lyv med det, der ligger længst ude.",
  "cards.habit.wrong_rank": "Melder den forkerte slags",
  "cards.habit.wrong_rank.advice":
    "Når du må vælge, så se på alle tre muligheder, og tag som regel den, du har flest af.",
};
