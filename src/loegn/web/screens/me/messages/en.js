/** @type {import("../../../lib/i18n.js").Catalogue} */
export default {
  "me.rename": "Change your name",
  "me.rename.about": "It is used from the next time you sit down at a table.",
  "me.rename.save": "Save the name",

  "me.record": "Against the regulars",
  "me.record.none": "Play against bots, and the score is kept here.",
  "me.record.games": "Games",
  "me.record.won": "Won",
  "me.record.lost": "Lost",
  "me.record.key.dice": "“Won” counts the games that the regular lost.",
  "me.record.key.cards": "“Lost” counts the games that the regular won.",
  "me.mat.green": "Your mat is green.",
  "me.mat.black": "You are in Viborg. Your mat is black until you win your way home.",

  "me.games.about": "Tap a game for its review.",
  "me.games.none": "You have not finished a game yet.",
  "me.games.older": "Show older games",

  "me.devices": "Your devices",
  "me.device.unknown": "Unknown device",
  "me.device.this": "This device",
  "me.device.seen": "Last used {day}",
  "me.device.added": "added {day}",
  "me.device.remove": "Remove",
  "me.remove": "Remove {device}",
  "me.remove.warning":
    "That device can no longer reach your seats, games and clubs. You keep them all.",
  "me.leave": "Remove this device",
  "me.leave.warning": "This browser forgets you. You can come back with a code.",
  "me.leave.for_good":
    "This is your only device, and you have no recovery code. You will never get your seats, games and clubs back.",
  "me.leave.done": "This browser has forgotten you.",

  "me.link": "Add another phone",
  "me.link.scan": "Scan this with the other phone, and it is you too.",
  "me.link.qr": "QR code for your other phone",
  "me.link.left": "Works once, for {time} more",
  "me.link.type":
    "On a computer, or in the app on your home screen, enter this under “Join a table”:",
  "me.link.expired": "The code has run out.",
  "me.link.renew": "Show a new code",
  "me.link.done": "The new device is added.",

  "me.recovery.why":
    "A recovery code brings you back if the browser forgets you, or the server gets a new address.",
  "me.recovery.has": "You have a recovery code. If it is lost, make a new one.",
  "me.recovery.get": "Get a recovery code",
  "me.recovery.renew": "Make a new code",
  "me.recovery.replaces": "Your old recovery code stops working.",
  "me.recovery.title": "Your recovery code",
  "me.recovery.once": "It is shown only this once. Keep it where you will find it again.",
  "me.recovery.save": "Save as a file",
  "me.recovery.use": "When you need it, enter it under “Join a table”.",
  "me.recovery.note":
    "Løgn: recovery code for {name}\n\n{code}\n\nEnter it under “Join a table” at {address}\n",

  "me.code.secret":
    "Show it to nobody else. Whoever has it can play as you, and look under your cup.",
  "me.code.copy": "Copy the code",
  "me.code.copied": "The code is copied.",
  "me.code.copy_by_hand": "The code is selected. Copy it from there.",
  "me.code.have": "I have a code",
  "me.code.about":
    "Enter your recovery code, or the code from “Add another phone” on your other device.",
  "me.code.label": "Your code",
  "me.code.use": "Use the code",
  "me.stranger": "New here? You need no account. You are remembered once you sit down at a table.",
  "me.ask": "Is this your own code?",
  "me.ask.about":
    "This browser becomes the player whose code it is. Say no if someone else sent it to you, since they could then look under your cup.",
  "me.ask.replaces": "This browser is {name} now. That player’s games and clubs do not come along.",
  "me.ask.for_good": "{name} has no other device and no recovery code, so there is no way back.",
  "me.ask.yes": "Yes, it’s mine",
  "me.ask.no": "No, leave it",
  "me.welcome": "Welcome back, {name}.",

  "me.kept": "What is kept about you",
  "me.kept.about":
    "The server keeps your name, devices, rule sets, seats, games and their reviews, tournaments and clubs. Your puzzle streak and rating are kept only in this browser.",
  "me.download": "Download it all",
  "me.erase": "Erase me",
  "me.erase.warning":
    "You leave your tables, tournaments and clubs, and your name, games and rule sets are erased for all your devices. The others keep their results, without your name. This browser is cleared too, with its score for real cups. This cannot be undone.",
  "me.erase.action": "Erase it all for good",
  "me.erase.done": "Everything about you is erased.",
};
