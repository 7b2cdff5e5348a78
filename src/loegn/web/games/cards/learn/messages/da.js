/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "cards.chapter.aim.title": "Tøm hånden",
  "cards.chapter.aim.text":
    "To til tolv spillere deler alle 52 kort, så nogle kan få ét mere end andre. Den første med tom hånd vinder og får en streg på tavlen.",
  "cards.chapter.laying.title": "Læg og meld",
  "cards.chapter.laying.text":
    "Når det er din tur, lægger du ét til fire kort med bagsiden op og siger, hvad de er. Spilleren til venstre for giveren begynder med esser. Du kan ikke melde pas, så mangler du værdien, lægger du noget andet og holder masken. Antallet er altid sandt.",
  "cards.chapter.doubting.title": "Tvivl",
  "cards.chapter.doubting.text":
    "Alle må tvivle på en melding, også uden for tur. De kort vendes, og ingen andre. Den, der ikke havde ret, tager alt på bordet.",
  "cards.chapter.last_card.title": "Det sidste kort",
  "cards.chapter.last_card.text":
    "En tom hånd er ikke en sejr endnu. Din sidste melding skal slippe igennem eller vise sig at være sand. Bliver du afsløret, tager du bordet og spiller videre.",
  "cards.chapter.advice.title": "Gode råd",
  "cards.chapter.advice.text":
    "Der er fire af hver værdi, så din egen hånd kan bevise en løgn.\nÉt forkert kort vækker mindre opsigt end fire, men intet bluf er sikkert. Læg mærke til, hvem der lægger hvad, og hvem der tvivler.\nAlle tvivler på det sidste kort. Gem et sandt til den tid.",
  "cards.chapter.planning.title": "Tænk frem",
  "cards.chapter.planning.text":
    "Værdierne kommer i rækkefølge, så du kan regne dine egne ud. Er I fire, og åbner du med esser, får du siden femmere, niere og konger. Gem dem, og bluf med resten.",

  "cards.example.plays": "Tre ture. Kun de, der lagde kortene, ved, hvad de er.",
  "cards.example.caught":
    "»To syvere« gemte på en knægt. Ét forkert kort er nok: Løgneren tager bordet.",
  "cards.example.wronged": "Det var faktisk tre damer. Tvivleren tager bordet.",
  "cards.example.last":
    "Der tvivles på det sidste kort, men det er den konge, der blev meldt. Spillet er vundet.",
  "cards.example.kings": "Du har tre konger, så ingen andre kan lægge to.",

  "cards.ruling.aim":
    "Der trækkes lod om, hvem der giver først. Derefter går det på skift mod venstre.",
  "cards.ruling.doubting":
    "Efter en tvivl fortsætter spillet, hvor det slap, med samme spiller og værdi for tur.",
  "cards.ruling.last_card":
    "Ingen kan afkorte tiden til at tvivle på et sidste kort, og det lukker for tidligere meldinger.",
  "cards.ruling.doubt_until":
    "Den første tvivl afgør, hvilke kort der vendes, og lukker for andre meldinger.",
  "cards.ruling.doubt_seconds":
    "Ventetiden holder kun den næste spiller tilbage. Du må stadig tvivle bagefter, også selv om du lod den gå.",

  "cards.lesson.truth":
    "Tøm hånden for at vinde. I øver med fire kort. Esser åbner: Vælg dit es, og tryk på Læg.",
  "cards.lesson.next": "Efter esser kommer toere, uanset om Preben har nogen.",
  "cards.lesson.doubt": "Tre toere? Der findes kun fire, og du har de to. Tryk på »Jeg tvivler«.",
  "cards.lesson.bluff":
    "Løgneren tager bordet. Nu skal du lægge treere, men har ingen. Lyv: Læg begge toere.",
  "cards.lesson.believed": "Den hoppede han på. Når ingen tvivler, bliver kortene ikke vendt.",
  "cards.lesson.wave":
    "Én firer kan sagtens passe, og tvivler du forkert, tager du bordet. Lad den gå.",
  "cards.lesson.finish": "Nu er det femmere, og du har gemt en. Læg dit sidste kort.",
  "cards.lesson.last_card": "Man kan også tvivle på det sidste kort, og det sker næsten altid.",
  "cards.lesson.done":
    "Det var sandt, så du vinder. Så kan du spillet! I et rigtigt spil gives alle kortene ud.",
};
