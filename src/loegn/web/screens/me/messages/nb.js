/** @type {import("../../../lib/i18n.js").Catalogue} */
export default {
  "me.rename": "Bytt navn",
  "me.rename.about": "Det gjelder fra neste gang du setter deg ved et bord.",
  "me.rename.save": "Lagre navnet",

  "me.record": "Mot stamgjestene",
  "me.record.none": "Spill mot bots, så føres regnskapet her.",
  "me.record.games": "Spill",
  "me.record.won": "Vunnet",
  "me.record.lost": "Tapt",
  "me.record.key.dice": "«Vunnet» er spillene som stamgjesten tapte.",
  "me.record.key.cards": "«Tapt» er spillene som stamgjesten vant.",
  "me.mat.green": "Matta di er grønn.",
  "me.mat.black": "Du er i Viborg. Matta er svart til du har spilt deg hjem.",

  "me.games.about": "Trykk på et spill for å se gjennomgangen.",
  "me.games.none": "Du har ikke fullført noe spill ennå.",
  "me.games.older": "Vis eldre spill",

  "me.devices": "Enhetene dine",
  "me.device.unknown": "Ukjent enhet",
  "me.device.this": "Denne enheten",
  "me.device.seen": "Sist brukt {day}",
  "me.device.added": "lagt til {day}",
  "me.device.remove": "Fjern",
  "me.remove": "Fjern {device}",
  "me.remove.warning":
    "Enheten mister tilgangen til plassene, spillene og klubbene dine. Du beholder alt.",
  "me.leave": "Fjern denne enheten",
  "me.leave.warning": "Denne nettleseren glemmer deg. Du kan komme tilbake med en kode.",
  "me.leave.for_good":
    "Dette er den eneste enheten din, og du har ingen gjenopprettingskode. Du kan aldri få tilbake plassene, spillene og klubbene dine.",
  "me.leave.done": "Denne nettleseren har glemt deg.",

  "me.link": "Legg til en telefon",
  "me.link.scan": "Skann med den andre telefonen, så er den også deg.",
  "me.link.qr": "QR-kode til den andre telefonen din",
  "me.link.left": "Virker én gang, i {time} til",
  "me.link.type":
    "På en datamaskin eller i appen på hjemskjermen skriver du koden under «Sett deg ved et bord»:",
  "me.link.expired": "Koden er utløpt.",
  "me.link.renew": "Vis en ny kode",
  "me.link.done": "Den nye enheten er lagt til.",

  "me.recovery.why":
    "En gjenopprettingskode får deg tilbake hvis nettleseren glemmer deg, eller serveren får ny adresse.",
  "me.recovery.has": "Du har en gjenopprettingskode. Har du mistet den, kan du lage en ny.",
  "me.recovery.get": "Få en gjenopprettings\u00adkode",
  "me.recovery.renew": "Lag en ny kode",
  "me.recovery.replaces": "Den gamle gjenopprettingskoden slutter å virke.",
  "me.recovery.title": "Koden din",
  "me.recovery.once":
    "Den vises bare denne ene gangen. Ta vare på den et sted du finner den igjen.",
  "me.recovery.save": "Lagre som fil",
  "me.recovery.use": "Når du trenger den, skriver du den under «Sett deg ved et bord».",
  "me.recovery.note":
    "Løgn: gjenopprettingskode for {name}\n\n{code}\n\nSkriv den under «Sett deg ved et bord» på {address}\n",

  "me.code.secret":
    "Ikke vis den til andre. Den som har koden, kan spille som deg og se under begeret ditt.",
  "me.code.copy": "Kopier koden",
  "me.code.copied": "Koden er kopiert.",
  "me.code.copy_by_hand": "Koden er markert. Kopier den derfra.",
  "me.code.have": "Jeg har en kode",
  "me.code.about":
    "Skriv gjenopprettingskoden din, eller koden fra «Legg til en telefon» på den andre enheten.",
  "me.code.label": "Koden din",
  "me.code.use": "Bruk koden",
  "me.stranger": "Ny her? Du trenger ingen konto. Du blir husket når du setter deg ved et bord.",
  "me.ask": "Er dette din egen kode?",
  "me.ask.about":
    "Denne nettleseren blir spilleren som koden tilhører. Svar nei hvis noen andre har sendt deg den, for da kan de se under begeret ditt.",
  "me.ask.replaces":
    "Akkurat nå er denne nettleseren {name}. Spillene og klubbene som hører til, blir ikke med.",
  "me.ask.for_good":
    "{name} har verken en annen enhet eller en gjenopprettingskode, så det er ingen vei tilbake.",
  "me.ask.yes": "Ja, den er min",
  "me.ask.no": "Nei, la være",
  "me.welcome": "Velkommen tilbake, {name}.",

  "me.kept": "Det som lagres om deg",
  "me.kept.about":
    "Serveren lagrer navnet ditt og enhetene, reglene, plassene, spillene med gjennomganger, turneringene og klubbene dine. Dagene på rad og ratingen din i oppgavene lagres bare i denne nettleseren.",
  "me.download": "Last ned alt",
  "me.erase": "Slett meg",
  "me.erase.warning":
    "Du forlater bordene, turneringene og klubbene dine, og navnet, spillene og reglene dine slettes for alle enhetene. De andre beholder resultatene sine, uten navnet ditt. Denne nettleseren tømmes også, med tavla for ekte begre. Det kan ikke angres.",
  "me.erase.action": "Slett alt for godt",
  "me.erase.done": "Alt om deg er slettet.",
};
