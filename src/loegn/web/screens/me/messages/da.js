/** @type {import("../../../lib/i18n.js").Catalogue} */
export default {
  "me.rename": "Skift navn",
  "me.rename.about": "Det gælder fra næste gang, du sætter dig ved et bord.",
  "me.rename.save": "Gem navnet",

  "me.record": "Mod stamgæsterne",
  "me.record.none": "Spil mod bots, så bliver der ført regnskab her.",
  "me.record.games": "Spil",
  "me.record.won": "Vundet",
  "me.record.lost": "Tabt",
  "me.record.key.dice": "»Vundet« er de spil, som stamgæsten tabte.",
  "me.record.key.cards": "»Tabt« er de spil, som stamgæsten vandt.",
  "me.mat.green": "Din måtte er grøn.",
  "me.mat.black": "Du er i Viborg. Måtten er sort, til du har spillet dig hjem.",

  "me.games.about": "Tryk på et spil for at se gennemgangen.",
  "me.games.none": "Du har ikke spillet et spil færdigt endnu.",
  "me.games.older": "Vis ældre spil",

  "me.devices": "Dine enheder",
  "me.device.unknown": "Ukendt enhed",
  "me.device.this": "Denne enhed",
  "me.device.seen": "Sidst brugt {day}",
  "me.device.added": "tilføjet {day}",
  "me.device.remove": "Fjern",
  "me.remove": "Fjern {device}",
  "me.remove.warning":
    "Enheden mister adgangen til dine pladser, spil og klubber. Du beholder det hele.",
  "me.leave": "Fjern denne enhed",
  "me.leave.warning": "Denne browser glemmer dig. Du kan komme tilbage med en kode.",
  "me.leave.for_good":
    "Det er din eneste enhed, og du har ingen gendannelseskode. Du kan aldrig få dine pladser, spil og klubber tilbage.",
  "me.leave.done": "Denne browser har glemt dig.",

  "me.link": "Tilføj en telefon",
  "me.link.scan": "Scan med den anden telefon, så er den også dig.",
  "me.link.qr": "QR-kode til din anden telefon",
  "me.link.left": "Virker én gang, i {time} endnu",
  "me.link.type":
    "På en computer eller i appen på hjemmeskærmen skriver du koden under »Sæt dig ved et bord«:",
  "me.link.expired": "Koden er udløbet.",
  "me.link.renew": "Vis en ny kode",
  "me.link.done": "Den nye enhed er tilføjet.",

  "me.recovery.why":
    "En gendannelseskode får dig tilbage, hvis browseren glemmer dig, eller serveren får ny adresse.",
  "me.recovery.has": "Du har en gendannelseskode. Er den blevet væk, så lav en ny.",
  "me.recovery.get": "Få en gendannelses\u00adkode",
  "me.recovery.renew": "Lav en ny kode",
  "me.recovery.replaces": "Din gamle gendannelseskode holder op med at virke.",
  "me.recovery.title": "Din gendannelses\u00adkode",
  "me.recovery.once": "Den vises kun denne ene gang. Gem den, hvor du kan finde den igen.",
  "me.recovery.save": "Gem som fil",
  "me.recovery.use": "Når du får brug for den, skriver du den under »Sæt dig ved et bord«.",
  "me.recovery.note":
    "Løgn: gendannelseskode for {name}\n\n{code}\n\nSkriv den under »Sæt dig ved et bord« på {address}\n",

  "me.code.secret":
    "Vis den ikke til andre. Den, der har koden, kan spille som dig og se under dit bæger.",
  "me.code.copy": "Kopiér koden",
  "me.code.copied": "Koden er kopieret.",
  "me.code.copy_by_hand": "Koden er markeret. Kopiér den derfra.",
  "me.code.have": "Jeg har en kode",
  "me.code.about":
    "Skriv din gendannelseskode eller koden fra »Tilføj en telefon« på din anden enhed.",
  "me.code.label": "Din kode",
  "me.code.use": "Brug koden",
  "me.stranger":
    "Ny her? Du skal ikke oprette noget. Du bliver husket, når du sætter dig ved et bord.",
  "me.ask": "Er det din egen kode?",
  "me.ask.about":
    "Denne browser bliver til den spiller, koden tilhører. Sig nej, hvis en anden har sendt dig den, for så kan de se under dit bæger.",
  "me.ask.replaces":
    "Lige nu er denne browser {name}. De spil og klubber, der hører til, følger ikke med.",
  "me.ask.for_good":
    "{name} har hverken en anden enhed eller en gendannelseskode, så der er ingen vej tilbage.",
  "me.ask.yes": "Ja, det er min",
  "me.ask.no": "Nej, lad være",
  "me.welcome": "Velkommen tilbage, {name}.",

  "me.kept": "Det, der gemmes om dig",
  "me.kept.about":
    "Serveren gemmer dit navn og dine enheder, regler, pladser, spil med gennemgange, turneringer og klubber. Dine dage i træk og din rating i opgaverne gemmes kun i denne browser.",
  "me.download": "Hent det hele",
  "me.erase": "Slet mig",
  "me.erase.warning":
    "Du forlader dine borde, turneringer og klubber, og dit navn, dine spil og dine regler slettes for alle dine enheder. De andre beholder deres resultater, uden dit navn. Denne browser bliver også ryddet, med tavlen til rigtige bægre. Det kan ikke fortrydes.",
  "me.erase.action": "Slet det hele for altid",
  "me.erase.done": "Alt om dig er slettet.",
};
