/** @type {import("../../../lib/i18n.js").Catalogue} */
export default {
  "panel.invite": "Plads til en mere",
  "invite.send": "Send invitationen",
  "invite.confined.machine": "Linket virker kun på denne computer.",
  "invite.confined.network": "Vennerne skal være på samme wi-fi.",
  "invite.go_public": "Skal de med udefra, så start serveren med",
  "invite.no_tunnel": "Et link til internettet kommer her, når tunnelen er åben.",

  "recall.title": "Hent dem tilbage",
  "recall.open": "Hent nogen tilbage til bordet",
  "recall.about": "Hver får sit eget link, som fører lige til pladsen.",
  "recall.send": "Send {name} et link til pladsen",
  "recall.link": "Link til {name}",
  "recall.qr": "QR-kode til {name}",
  "recall.only":
    "Den, der åbner det, får pladsen, så giv det kun til {name}. Det virker én gang, i en time.",

  "guests.you": "dig",
  "guests.host": "vært",
  "guests.away": "uden forbindelse",
  "guests.sits_out": "sidder over",
  "guests.waits": "står i kø",
  "guests.next": "med i næste spil",
  "guests.turns":
    "Der er tolv pladser, så I skiftes: Den, der har spillet længst, rejser sig. Bots og spillere uden forbindelse kommer bagest i køen.",
  "guests.stand_in": "en bot spiller imens",
  "guests.order": "Sæt navnene i samme rækkefølge, som I sidder, med uret rundt.",
  "guests.move.down": "Flyt {name} ned",

  "remove.warning": "Pladsen går tabt. Er et spil i gang, spiller en bot det færdigt.",
  "remove.and_lock": "Fjern, og lås bordet",
  "remove.open": "Er bordet ikke låst, kan personen sætte sig igen.",
  "remove.action": "Fjern fra bordet",

  "watch.next": "Du ser på og er med i næste spil.",
  "watch.waits": "Du ser på og står i kø til en plads.",
  "watch.only": "Du ser på.",

  "menu.club": "Til klubben",
  "board.clubs": "Tavlen er klubbens. Bestyrerne retter resultater i klubbens bog.",
  "menu.rename": "Skift navn",
  "menu.sit_out": "Sid over i næste spil",
  "menu.new_phone": "Jeg var med på en anden telefon",
  "menu.record": "Hent aftenens spil som fil",

  "leave.title": "Går du allerede?",
  "leave.warning": "Du mister din plads. Er du med i et spil, spiller en bot det færdigt.",
  "leave.action": "Forlad bordet",

  "nudge.turn": "Din tur",
  "screen.open": "Vis på storskærm",

  "pause.action": "Sæt spillet på pause",
  "pause.resume": "Fortsæt spillet",
  "pause.title": "Pause",
  "pause.about": "Uret står stille, og alt bliver liggende.",
  "pause.waiting": "{host} sætter spillet i gang, når I er klar.",

  "prompt.away": "{name} er offline.",
  "prompt.idle": "I venter stadig på {name}.",
  "prompt.stand_in": "Lad en bot spille",
  "prompt.recall": "Send link",
  "prompt.stood_in": "En bot spiller for dig.",
  "prompt.sitting_out": "Du sidder over.",
  "prompt.rejoin": "Vær med i næste spil",
  "prompt.waits": "Alle pladser er optaget i næste spil. Du står i kø.",
  "prompt.any_new_phone": "Var du med på en anden telefon? Bed {host} om at give dig pladsen.",
  "prompt.new_here": "Nej, jeg er ny",
  "prompt.new_phone": "Er du {names} på en ny telefon? Bed {host} om at give dig pladsen.",

  "seat.open": "Muligheder for {name}",
  "seat.stand_in": "Lad en bot spille for {name}",
  "seat.stand_in_me": "Lad en bot spille for mig",
  "seat.stood_in": "En bot spiller for {name}, som når som helst kan tage over igen.",
  "seat.take_back": "Spil selv igen",
  "seat.sits_out": "Sidder over fra næste spil",

  "hand_over.title": "Ny telefon?",
  "hand_over.connected":
    "{name} har stadig forbindelse. Går telefonen død, kan du flytte pladsen til en anden her.",
  "hand_over.how":
    "Lad {name} sætte sig ved bord {code} fra en anden enhed, under et hvilket som helst navn. Vælg så navnet her.",
  "hand_over.locked": "Bordet er låst. Lås det op i menuen først.",
  "hand_over.to": "Giv pladsen til {to}",
  "hand_over.warning":
    "Enheden, der kom som {to}, opgiver det navn og spiller videre som {name}. Den gamle telefon mister pladsen, og alle får besked.",
  "hand_over.action": "Flyt pladsen",

  "lock.label": "Lås bordet",
  "lock.locked":
    "Bordet er låst: Ingen nye kan sætte sig. De, der har en plads, kan altid komme tilbage.",

  "correct.about": "Alle får at vide, at du har rettet den.",
  "correct.save": "Skriv det på tavlen",

  "wipe.title": "Visk tavlen ren?",
  "wipe.warning": "Alt på tavlen forsvinder, for alle og i alle spil. Det kan ikke fortrydes.",
  "wipe.action": "Visk tavlen ren",

  "practice.name": "Øvelse",
  "practice.counts": "Øvelsen tæller ikke.",
  "practice.waiting": "Øvelsen tæller ikke. Bordet venter på dig.",
  "practice.about":
    "Du spiller videre mod stamgæsterne. Det, du ikke havde set, er trukket på ny, og intet kommer på tavlen.",
  "practice.again": "Samme sted igen",
  "practice.review": "Til gennemgangen",
  "practice.leave": "Forlad øvelsen",
  "practice.called": "De venter på dig ved dit bord.",
  "practice.go": "Gå derhen",

  "event.back": "Tilbage",
  "event.table": "Bord {number}",
  "event.final": "Finale",
  "event.company": "{table}: du spiller med {names}.",
  "event.to_hall": "Til stillingen",
  "event.gathering": "Vi venter lige på, at {names} kommer til bordet.",
  "event.overdue": "Vi venter på {name}. Snart tager en bot over.",
  "event.stood_in": "En bot spiller for dig, og resultatet er dit.",
  "event.paused": "Arrangøren har sat turneringen på pause.",
  "event.settled": "Arrangøren har afgjort dette spil.",
  "event.too_long": "Spillet varede for længe og afgøres på point.",
};
