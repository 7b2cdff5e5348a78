/** @type {import("../../../lib/i18n.js").Catalogue} */
export default {
  "panel.invite": "Room for one more",
  "invite.send": "Send the invitation",
  "invite.confined.machine": "The link works only on this computer.",
  "invite.confined.network": "Friends must be on the same Wi-Fi.",
  "invite.go_public": "For friends elsewhere, start the server with",
  "invite.no_tunnel": "A link for the internet comes here once the tunnel is open.",

  "recall.title": "Bring them back",
  "recall.open": "Bring someone back",
  "recall.about": "Each gets a link of their own, straight to their seat.",
  "recall.send": "Send {name} a link to the seat",
  "recall.link": "Link for {name}",
  "recall.qr": "QR code for {name}",
  "recall.only":
    "Whoever opens it gets the seat, so give it only to {name}. It works once, within an hour.",

  "guests.you": "you",
  "guests.host": "host",
  "guests.away": "offline",
  "guests.sits_out": "sitting out",
  "guests.waits": "waits a game",
  "guests.next": "in the next game",
  "guests.turns":
    "There are twelve seats, so you take turns: whoever has played longest makes room. Bots and those who are offline wait first.",
  "guests.stand_in": "a bot is standing in",
  "guests.order": "Order the seats the way you sit: clockwise round the table.",
  "guests.move.down": "Move {name} down",

  "remove.warning": "They lose their seat. If a game is under way, a bot plays it out.",
  "remove.and_lock": "Remove, and lock the table",
  "remove.open": "Unless the table is locked, they can sit down again.",
  "remove.action": "Remove from the table",

  "watch.next": "You’re watching, and in the next game.",
  "watch.waits": "You’re watching, and in the queue for a seat.",
  "watch.only": "You’re watching.",

  "menu.club": "To the club",
  "board.clubs": "This is the club’s board. Its keepers correct results in the club’s book.",
  "menu.rename": "Change your name",
  "menu.sit_out": "Sit out the next game",
  "menu.new_phone": "I was playing on another phone",
  "menu.record": "Download the evening’s record",

  "leave.title": "Leaving so soon?",
  "leave.warning": "You give up your seat. If you are in a game, a bot plays it out.",
  "leave.action": "Leave the table",

  "nudge.turn": "Your turn",
  "screen.open": "Show on a big screen",

  "pause.action": "Pause the game",
  "pause.resume": "Resume the game",
  "pause.title": "Paused",
  "pause.about": "The clock has stopped, and everything stays where it is.",
  "pause.waiting": "{host} resumes the game when you are ready.",

  "prompt.away": "{name} is offline.",
  "prompt.idle": "Still waiting for {name}.",
  "prompt.stand_in": "Let a bot play",
  "prompt.recall": "Send a link",
  "prompt.stood_in": "A bot is playing for you.",
  "prompt.sitting_out": "You’re sitting out.",
  "prompt.rejoin": "Play the next game",
  "prompt.waits": "All seats are taken in the next game. You’re in the queue.",
  "prompt.any_new_phone": "Were you playing on another phone? Ask {host} to hand you the seat.",
  "prompt.new_here": "No, I’m new",
  "prompt.new_phone": "Are you {names} on a new phone? Ask {host} to hand you the seat.",

  "seat.open": "Options for {name}",
  "seat.stand_in": "Let a bot play for {name}",
  "seat.stand_in_me": "Let a bot play for me",
  "seat.stood_in": "A bot is playing for {name}, who can take the seat back at any time.",
  "seat.take_back": "Take my seat back",
  "seat.sits_out": "Sits out from the next game",

  "hand_over.title": "New phone?",
  "hand_over.connected":
    "{name} is still connected. If the phone dies, you can hand the seat to another here.",
  "hand_over.how":
    "Have {name} join table {code} on another device, under any name. Then pick that name here.",
  "hand_over.locked": "The table is locked. Unlock it in the menu first.",
  "hand_over.to": "Hand the seat to {to}",
  "hand_over.warning":
    "The device that joined as {to} gives up that name and plays on as {name}. The old phone loses the seat, and everyone is told.",
  "hand_over.action": "Hand it over",

  "lock.label": "Lock the table",
  "lock.locked":
    "The table is locked: nobody new can sit down. Those with a seat can always return.",

  "correct.about": "Everyone is told that you changed it.",
  "correct.save": "Chalk it up",

  "wipe.title": "Wipe the board?",
  "wipe.warning": "Every mark goes, for everyone and in every game. It cannot be undone.",
  "wipe.action": "Wipe the board",

  "practice.name": "Practice",
  "practice.counts": "Practice counts for nothing.",
  "practice.waiting": "Practice counts for nothing. Take your time.",
  "practice.about":
    "You play on against the regulars. What you had not seen is drawn afresh, and nothing goes on any board.",
  "practice.again": "Same spot again",
  "practice.review": "To the review",
  "practice.leave": "Leave practice",
  "practice.called": "They are waiting for you at your table.",
  "practice.go": "Go there",

  "event.back": "Back",
  "event.table": "Table {number}",
  "event.final": "Final",
  "event.company": "{table}: you play with {names}.",
  "event.to_hall": "To the standings",
  "event.gathering": "Waiting a moment for {names} to come to the table.",
  "event.overdue": "Waiting for {name}. A bot will soon stand in.",
  "event.stood_in": "A bot is playing for you, and its result is yours.",
  "event.paused": "The organiser has paused the tournament.",
  "event.settled": "The organiser has settled this game.",
  "event.too_long": "The game went on too long, and is decided on points.",
};
