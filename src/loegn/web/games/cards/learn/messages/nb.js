/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "cards.chapter.aim.title": "Tøm hånden",
  "cards.chapter.aim.text":
    "To til tolv spillere deler alle de 52 kortene, så noen kan få ett mer enn andre. Den første med tom hånd vinner og får en strek på tavla.",
  "cards.chapter.laying.title": "Legg og påstå",
  "cards.chapter.laying.text":
    "Når det er din tur, legger du ett til fire kort med baksiden opp og sier hva de er. Spilleren til venstre for giveren begynner med ess. Du kan ikke melde pass, så mangler du valøren, legger du noe annet og holder maska. Antallet er alltid sant.",
  "cards.chapter.doubting.title": "Tvil",
  "cards.chapter.doubting.text":
    "Alle kan tvile på en påstand, også utenfor tur. De kortene snus, og ingen andre. Den som ikke hadde rett, tar alt på bordet.",
  "cards.chapter.last_card.title": "Det siste kortet",
  "cards.chapter.last_card.text":
    "En tom hånd er ingen seier ennå. Den siste påstanden din må slippe gjennom eller vise seg å være sann. Blir du avslørt, tar du bordet og spiller videre.",
  "cards.chapter.advice.title": "Gode råd",
  "cards.chapter.advice.text":
    "Det er fire av hver valør, så din egen hånd kan bevise en løgn.\nEtt galt kort vekker mindre oppsikt enn fire, men ingen bløff er trygg. Legg merke til hvem som legger hva, og hvem som tviler.\nAlle tviler på det siste kortet. Spar et sant et til da.",
  "cards.chapter.planning.title": "Tenk fremover",
  "cards.chapter.planning.text":
    "Valørene kommer i rekkefølge, så du kan regne ut dine egne. Er dere fire, og du åpner med ess, får du siden femmere, niere og konger. Spar dem, og bløff med resten.",

  "cards.example.plays": "Tre turer. Bare de som la kortene, vet hva de er.",
  "cards.example.caught":
    "«To sjuere» skjulte en knekt. Ett galt kort er nok: Løgneren tar bordet.",
  "cards.example.wronged": "Det var faktisk tre damer. Tvileren tar bordet.",
  "cards.example.last":
    "Noen tviler på det siste kortet, men det er virkelig en konge. Spillet er vunnet.",
  "cards.example.kings": "Du har tre konger, så ingen andre kan legge to.",

  "cards.ruling.aim":
    "Det trekkes lodd om hvem som gir først. Deretter går det på omgang mot venstre.",
  "cards.ruling.doubting":
    "Etter en tvil fortsetter spillet der det slapp, med samme spiller og valør for tur.",
  "cards.ruling.last_card":
    "Ingen kan korte ned tiden til å tvile på et siste kort, og det stenger for tidligere påstander.",
  "cards.ruling.doubt_until":
    "Den første tvilen avgjør hvilke kort som snus, og stenger for andre påstander.",
  "cards.ruling.doubt_seconds":
    "Ventetiden holder bare igjen neste spiller. Du kan fortsatt tvile etterpå, selv om du lot det gå.",

  "cards.lesson.truth":
    "Tøm hånden for å vinne. Dere øver med fire kort. Ess åpner: Velg esset og trykk på Legg.",
  "cards.lesson.next": "Etter ess kommer toere, enten Preben har noen eller ikke.",
  "cards.lesson.doubt":
    "Tre toere? Det finnes bare fire, og du har to av dem. Trykk på «Jeg tviler».",
  "cards.lesson.bluff":
    "Løgneren tar bordet. Nå skal du legge treere, men har ingen. Lyv: Legg begge toerne.",
  "cards.lesson.believed": "Den gikk han på. Når ingen tviler, blir ikke kortene snudd.",
  "cards.lesson.wave": "Én firer kan godt stemme, og tviler du feil, tar du bordet. La det gå.",
  "cards.lesson.finish": "Nå er det femmere, og du har spart en. Legg det siste kortet.",
  "cards.lesson.last_card": "Man kan også tvile på det siste kortet, og det skjer nesten alltid.",
  "cards.lesson.done":
    "Det var sant, så du vinner. Nå kan du spillet! I et ekte spill deles hele stokken ut.",
};
