/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "cards.chapter.aim.title": "Empty your hand",
  "cards.chapter.aim.text":
    "Two to twelve players share out all 52 cards, so some may get one more than others. The first with an empty hand wins, and gets a stroke on the board.",
  "cards.chapter.laying.title": "Lay and claim",
  "cards.chapter.laying.text":
    "On your turn, put one to four cards face down and say what they are. The player on the dealer’s left starts, with aces. You cannot pass, so when you lack the rank, you lay something else and keep a straight face. The number is always true.",
  "cards.chapter.doubting.title": "Doubt",
  "cards.chapter.doubting.text":
    "Anyone may doubt a play, in turn or not. Those cards are turned over, and no others. Whoever was wrong picks up everything on the table.",
  "cards.chapter.last_card.title": "The last card",
  "cards.chapter.last_card.text":
    "An empty hand is not yet a win. Your last play must get by undoubted, or turn out to be true. If it is caught, you pick up the table and play on.",
  "cards.chapter.advice.title": "Advice",
  "cards.chapter.advice.text":
    "There are four of each rank, so your own hand can prove a lie.\nOne stray card raises fewer eyebrows than four, though no bluff is safe. Notice who lays what, and who doubts.\nEveryone doubts a last card. Save a true one for it.",
  "cards.chapter.planning.title": "Look ahead",
  "cards.chapter.planning.text":
    "The ranks come in order, so you can work out your own. If four play and you open with aces, you get fives, nines and kings next. Keep those, and bluff with the rest.",

  "cards.example.plays": "Three turns. Only those who laid the cards know what they are.",
  "cards.example.caught":
    "“Two sevens” hid a jack. One wrong card is enough: the liar takes the table.",
  "cards.example.wronged": "It really was three queens. The doubter takes the table.",
  "cards.example.last": "The last card is doubted, and is the king it claimed to be. That wins.",
  "cards.example.kings": "You hold three kings, so nobody else can lay two.",

  "cards.ruling.aim": "Lots decide who deals first. After that the deal passes to the left.",
  "cards.ruling.doubting":
    "After a doubt, play goes on where it left off, with the same player and rank due.",
  "cards.ruling.last_card":
    "Nobody can cut short the time to doubt a last card, and earlier plays are closed by it.",
  "cards.ruling.doubt_until": "The first doubt settles which play is turned, and closes any other.",
  "cards.ruling.doubt_seconds":
    "The wait only holds back the next player. You may still doubt when it is over, even if you let the play pass.",

  "cards.lesson.truth":
    "Empty your hand to win. You have four cards for practice. Aces open: pick yours and tap Lay.",
  "cards.lesson.next": "After aces come twos, whether Preben has any or not.",
  "cards.lesson.doubt":
    "Three twos? There are only four, and you hold two of them. Tap “I doubt it”.",
  "cards.lesson.bluff":
    "A liar takes the table. Now threes are due, and you have none. Lie: lay both your twos.",
  "cards.lesson.believed": "He swallowed it. Undoubted cards stay face down.",
  "cards.lesson.wave":
    "One four may well be true, and a wrong doubt costs you the table. Let it pass.",
  "cards.lesson.finish": "Fives are due, and you have saved one. Lay your last card.",
  "cards.lesson.last_card": "A last card can be doubted too, and nearly always is.",
  "cards.lesson.done": "It was true, so you win. That’s the game! A real one deals the whole deck.",
};
