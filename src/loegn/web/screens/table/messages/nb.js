/** @type {import("../../../lib/i18n.js").Catalogue} */
export default {
  "panel.invite": "Plass til en til",
  "invite.send": "Send invitasjonen",
  "invite.confined.machine": "Lenken virker bare på denne maskinen.",
  "invite.confined.network": "Vennene må være på samme wifi.",
  "invite.go_public": "Skal de være med utenfra, start serveren med",
  "invite.no_tunnel": "En lenke til internett kommer her når tunnelen er åpen.",

  "recall.title": "Hent dem tilbake",
  "recall.open": "Hent noen tilbake til bordet",
  "recall.about": "Hver får sin egen lenke, som fører rett til plassen.",
  "recall.send": "Send {name} en lenke til plassen",
  "recall.link": "Lenke til {name}",
  "recall.qr": "QR-kode til {name}",
  "recall.only":
    "Den som åpner den, får plassen, så gi den bare til {name}. Den virker én gang, i en time.",

  "guests.you": "deg",
  "guests.host": "vert",
  "guests.away": "frakoblet",
  "guests.sits_out": "står over",
  "guests.waits": "står i kø",
  "guests.next": "med i neste spill",
  "guests.turns":
    "Det er tolv plasser, så dere bytter på: Den som har spilt lengst, reiser seg. Boter og de som er frakoblet, havner bakerst i køen.",
  "guests.stand_in": "en bot spiller så lenge",
  "guests.order": "Sett navnene i samme rekkefølge som dere sitter, med klokka.",
  "guests.move.down": "Flytt {name} ned",

  "remove.warning": "Plassen går tapt. Er et spill i gang, spiller en bot det ferdig.",
  "remove.and_lock": "Fjern og lås bordet",
  "remove.open": "Er ikke bordet låst, kan personen sette seg igjen.",
  "remove.action": "Fjern fra bordet",

  "watch.next": "Du ser på og er med i neste spill.",
  "watch.waits": "Du ser på og står i kø for å få plass.",
  "watch.only": "Du ser på.",

  "menu.club": "Til klubben",
  "board.clubs": "Tavla er klubbens. Bestyrerne retter resultater i klubbens bok.",
  "menu.rename": "Bytt navn",
  "menu.sit_out": "Stå over neste spill",
  "menu.new_phone": "Jeg var med på en annen telefon",
  "menu.record": "Last ned kveldens spill",

  "leave.title": "Går du allerede?",
  "leave.warning": "Du gir fra deg plassen. Er du med i et spill, spiller en bot det ferdig.",
  "leave.action": "Forlat bordet",

  "nudge.turn": "Din tur",
  "screen.open": "Vis på storskjerm",

  "pause.action": "Sett spillet på pause",
  "pause.resume": "Fortsett spillet",
  "pause.title": "Pause",
  "pause.about": "Klokka står, og alt blir liggende som det er.",
  "pause.waiting": "{host} setter i gang spillet når dere er klare.",

  "prompt.away": "{name} er frakoblet.",
  "prompt.idle": "Dere venter fortsatt på {name}.",
  "prompt.stand_in": "La en bot spille",
  "prompt.recall": "Send lenke",
  "prompt.stood_in": "En bot spiller for deg.",
  "prompt.sitting_out": "Du står over.",
  "prompt.rejoin": "Bli med i neste spill",
  "prompt.waits": "Alle plassene er opptatt i neste spill. Du står i kø.",
  "prompt.any_new_phone": "Var du med på en annen telefon? Be {host} om å gi deg plassen.",
  "prompt.new_here": "Nei, jeg er ny",
  "prompt.new_phone": "Er du {names} på en ny telefon? Be {host} om å gi deg plassen.",

  "seat.open": "Valg for {name}",
  "seat.stand_in": "La en bot spille for {name}",
  "seat.stand_in_me": "La en bot spille for meg",
  "seat.stood_in": "En bot spiller for {name}, som når som helst kan ta over igjen.",
  "seat.take_back": "Spill selv igjen",
  "seat.sits_out": "Står over fra neste spill",

  "hand_over.title": "Ny telefon?",
  "hand_over.connected":
    "{name} er fortsatt tilkoblet. Dør telefonen, kan du flytte plassen til en annen her.",
  "hand_over.how":
    "La {name} sette seg ved bord {code} fra en annen enhet, med et hvilket som helst navn. Velg så navnet her.",
  "hand_over.locked": "Bordet er låst. Lås det opp i menyen først.",
  "hand_over.to": "Gi plassen til {to}",
  "hand_over.warning":
    "Enheten som kom som {to}, gir fra seg det navnet og spiller videre som {name}. Den gamle telefonen mister plassen, og alle får beskjed.",
  "hand_over.action": "Flytt plassen",

  "lock.label": "Lås bordet",
  "lock.locked":
    "Bordet er låst: Ingen nye kan sette seg. De som har plass, kan alltid komme tilbake.",

  "correct.about": "Alle får vite at du har rettet den.",
  "correct.save": "Skriv det på tavla",

  "wipe.title": "Viske ut tavla?",
  "wipe.warning": "Alt på tavla forsvinner, for alle og i alle spill. Det kan ikke angres.",
  "wipe.action": "Visk ut tavla",

  "practice.name": "Øving",
  "practice.counts": "Øvingen teller ikke.",
  "practice.waiting": "Øvingen teller ikke. Bordet venter på deg.",
  "practice.about":
    "Du spiller videre mot stamgjestene. Det du ikke hadde sett, er trukket på nytt, og ingenting havner på tavla.",
  "practice.again": "Samme sted igjen",
  "practice.review": "Til gjennomgangen",
  "practice.leave": "Avslutt øvingen",
  "practice.called": "De venter på deg ved bordet ditt.",
  "practice.go": "Gå dit",

  "event.back": "Tilbake",
  "event.table": "Bord {number}",
  "event.final": "Finale",
  "event.company": "{table}: du spiller med {names}.",
  "event.to_hall": "Til stillingen",
  "event.gathering": "Vi venter litt på at {names} skal komme til bordet.",
  "event.overdue": "Vi venter på {name}. Snart tar en bot over.",
  "event.stood_in": "En bot spiller for deg, og resultatet er ditt.",
  "event.paused": "Arrangøren har satt turneringen på pause.",
  "event.settled": "Arrangøren har avgjort dette spillet.",
  "event.too_long": "Spillet varte for lenge og avgjøres på poeng.",
};
