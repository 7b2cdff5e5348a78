/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "cards.why.with": "Med {own} på hånda",
  "cards.why.with_laid": "Med {own} blant dine egne kort, medregnet dem på bordet,",
  "cards.why.without": "Uten {rank} på hånda",
  "cards.why.last_play":
    "Med {claim} var hånda tom, så det var ingenting å tape på å tvile, og ingenting annet kunne stoppe seieren.",
  "cards.why.sure_lie":
    "måtte {claim} være løgn, så en tvil gir løgneren en bunke på {pile} uten noen risiko.",
  "cards.why.reading": "er en melding på {claim} sann {holds} av gangene, ut fra det du har sett,",
  "cards.why.worth_it": "så det lønner seg å tvile:",
  "cards.why.too_likely": "og det er for ofte til å tvile:",
  "cards.why.even": "så en tvil går omtrent opp i opp:",
  "cards.why.threat": "men spilleren er nesten ute og må stoppes:",
  "cards.why.cheap": "men bunken ville knapt sinke deg:",
  "cards.why.close": "men du er for nær å gå ut til å satse:",
  "cards.why.others": "men noen andre tar nok sjansen for deg:",
  "cards.why.dear": "men en tvil setter langt mer på spill enn den kan vinne:",
  "cards.why.stakes":
    "har du rett, vinner du {gain} poeng, og tar du feil, taper du {loss} med en bunke på {pile}.",
  "cards.why.caught_anyway":
    "de andre avslører nok en løgn, og tar du feil, taper du {loss} poeng med en bunke på {pile}.",
  "cards.why.no_gain":
    "det hjelper deg knapt å avsløre denne spilleren, og tar du feil, taper du {loss} poeng med en bunke på {pile}.",
  "cards.why.out": "vinner du spillet ved å snakke sant.",
  "cards.why.forced": "måtte det siste kortet bli en løgn.",
  "cards.why.bluffs_too_big":
    "blir en så stor løgn avslørt {caught} av gangene, og da kommer alle kortene tilbake.",
  "cards.why.lies_last":
    "tømmer du her hånda på en løgn, og de siste kortene blir alltid tvilt på.",
  "cards.why.lays_too_few":
    "holder du her på noe som kunne legges uten risiko, og som først skal brukes igjen om 13 turer.",
  "cards.why.lies_needlessly":
    "risikerer du her en løgn og holder på riktige kort som først skal brukes igjen om 13 turer.",
  "cards.why.true": "er sannheten uten risiko;",
  "cards.why.lie": "blir denne løgnen avslørt {caught} av gangene og koster da en bunke på {pile};",
  "cards.why.free_lie":
    "blir denne løgnen avslørt {caught} av gangene, men det er ingen bunke å ta opp;",
  "cards.why.waits": "du må da vente {turns} turer på {far}, og",
  "cards.why.next": "du har da bare {far}, som du skal legge neste gang, og",
  "cards.why.beside": "du vinner {wins} av slike spill, mot {other_wins} med {other}.",
  "cards.why.alone": "du vinner {wins} av slike spill, og ingen andre trekk er verdt å vurdere.",

  "cards.habit.passes_sure_lies": "Lar sikre løgner passere",
  "cards.habit.passes_sure_lies.advice":
    "Legg hver melding sammen med dine egne kort av det slaget. Blir det mer enn fire, så tvil.",
  "cards.habit.passes_last_card": "Lar det siste kortet passere",
  "cards.habit.passes_last_card.advice":
    "Tvil alltid når noen tømmer hånda. Er det sant, har du tapt uansett.",
  "cards.habit.never_doubts": "Tviler for sjelden",
  "cards.habit.never_doubts.advice":
    "Tvil på en usannsynlig melding når bunken er liten, eller når spilleren er nesten ute.",
  "cards.habit.doubts_too_much": "Tviler for mye",
  "cards.habit.doubts_too_much.advice":
    "Har du rett, hjelper det hele bordet, og tar du feil, rammer det bare deg. Vent til du er nesten sikker.",
  "cards.habit.bluffs_too_big": "Bløffer for stort",
  "cards.habit.bluffs_too_big.advice":
    "Tre eller fire like kan noen som regel motbevise med sin egen hånd. Lyv med ett eller to.",
  "cards.habit.bluffs_rashly": "Bløffer på feil tidspunkt",
  "cards.habit.bluffs_rashly.advice":
    "Legg bare med et falskt kort når bunken er liten, og det er lenge til kortet skal brukes.",
  "cards.habit.too_honest": "Bløffer for sjelden",
  "cards.habit.too_honest.advice":
    "Mens bunken er liten, koster en løgn lite. Smugle med det kortet du ellers må vente lengst på.",
  "cards.habit.lies_needlessly": "Lyver med riktige kort på hånda",
  "cards.habit.lies_needlessly.advice":
    "Legg de riktige kortene først. De går uten risiko, og falske kan bli med.",
  "cards.habit.lays_too_few": "Legger for få",
  "cards.habit.lays_too_few.advice":
    "Legg alle kortene du har av slaget. Det er lenge til du skal legge dem igjen.",
  "cards.habit.lies_last": "Lyver med de siste kortene",
  "cards.habit.lies_last.advice":
    "De siste kortene blir alltid tvilt på. Lyv tidligere, og spar et riktig kort å gå ut på.",
  "cards.habit.wrong_discard": "Lyver med kort du får bruk for",
  "cards.habit.wrong_discard.advice":
    "Tell fram til hva du skal legge de neste turene. Spar de kortene, og lyv med det som ligger lengst unna.",
  "cards.habit.wrong_rank": "Melder feil slag",
  "cards.habit.wrong_rank.advice":
    "Når du kan velge, så se på alle tre mulighetene, og ta som regel den du har flest av.",
};
