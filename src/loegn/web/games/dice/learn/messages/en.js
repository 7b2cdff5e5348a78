/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "dice.chapter.aim.title": "Get rid of your dice",
  "dice.chapter.aim.text":
    "Two to twelve can play. Each round, everyone shakes a cup and looks under their own. Nobody plays to win: you play not to be the last one holding dice.",
  "dice.chapter.bidding.title": "Bid",
  "dice.chapter.bidding.text":
    "“Three fours” claims that all the cups together hide at least three fours. You see only your own, so the rest is a guess, or a lie.\nThe turn goes clockwise, and each bid must beat the last: more dice of any face, or as many of a higher one.",
  "dice.chapter.lifting.title": "Lift",
  "dice.chapter.lifting.text":
    "If you don’t believe the bid, lift instead of bidding. Every cup comes up. If there are enough, you lose the round; if not, the bidder does. Once your last die is gone you are safe, and the others play on.",
  "dice.chapter.wild.title": "Jokers",
  "dice.chapter.wild.text":
    "A one takes on whichever face was bid. That is why nobody can bid ones.",
  "dice.chapter.climbing.title": "Staircases",
  "dice.chapter.climbing.text":
    "A staircase is a whole cup that climbs from 1 with no gaps and no doubles. All its dice count for the bid, and you get one on top.",
  "dice.chapter.counting.title": "A lift, counted out",
  "dice.chapter.counting.text":
    "Ida bids six fives, and Bo lifts. Only two fives are to be seen, but count again.",
  "dice.chapter.viborg.title": "Viborg",
  "dice.chapter.viborg.text":
    "Lose a game, and your mat is turned black side up: you are in Viborg. Lose one while you are there, and you have lost outright, which is chalked up on the board.",
  "dice.chapter.preben.title": "Preben’s rule",
  "dice.chapter.preben.text":
    "How high dare you go? Professor Preben expects one in three of the dice he cannot see to fit, or one in six without jokers, and adds his own. He overlooks other people’s staircases, so the coaster at your seat also gives the exact chance, if the host allows it.",

  "dice.example.bids": "Three fours, then three sixes, then four twos: each beats the one before.",
  "dice.example.plain": "The bid was four fours, and there are three. The bidder loses.",
  "dice.example.joker": "A five and a joker make two fives.",
  "dice.example.short_stairs": "Sixes were bid. The lone 1 gives two, and 1‑2 gives three.",
  "dice.example.long_stairs": "Where staircases always count, 1‑2‑3‑4 gives five on its own.",
  "dice.example.whole":
    "Two fives, a joker and three from the staircase: six. The bid holds, and Bo loses.",
  "dice.example.home": "Home",
  "dice.example.viborg": "One loss takes you to Viborg. A loss there earns a stroke.",
  "dice.example.preben":
    "You have two fives, and twelve dice are hidden. Expect {share} more: {total} in all.",

  "dice.ruling.bidding":
    "Whoever lost the last round, or the last game, bids first; otherwise lots are drawn. You cannot bid more than the cups could hold, staircases included, and the highest bid must be lifted.",
  "dice.ruling.viborg":
    "Losing outright always brings you home. Sit a game out, and your mat stays as it lies. If a bot stands in for you, its result is yours. The board lasts all evening, whatever you play.",
  "dice.ruling.stairs":
    "“At the end” means that the cup itself is down to one or two dice, whatever the others have. Staircases need no jokers, and without jokers they count for ones too.",
  "dice.ruling.peek_once":
    "A bid that the clock makes for you locks the cup too. Neither a reload nor the coaster shows the dice again.",
  "dice.ruling.must_show": "A die in a staircase shows its own face, so 1‑2 is enough for twos.",
  "dice.ruling.turn_seconds": "The clock stands still during the count and the shake.",
  "dice.ruling.hidden_count":
    "You see each lift, and who is safe, but cannot look back once the cups are shaken. Bids may go as high as in the first round.",
  "dice.ruling.classic_lift": "After a wrong lift, everyone but the lifter sheds a die, as usual.",

  "dice.lesson.shake":
    "The aim is to get rid of your dice. You have two each for practice. Tap Shake.",
  "dice.lesson.peek": "Only you may see your dice. Hold your cup to peek.",
  "dice.lesson.bid":
    "A five and a one, which is a joker. Bids count everyone’s dice. Pick two fives and tap Bid.",
  "dice.lesson.raise": "Each player must now bid higher, or call it a lie by lifting the cup.",
  "dice.lesson.count":
    "Oda lifts! If the bid holds, she loses, and everyone else sheds a die. Watch, then shake again.",
  "dice.lesson.again": "One die to go. Oda lost, so she opens.",
  "dice.lesson.lift": "Four sixes, from four dice, when yours is a three? Hardly. Tap Lift.",
  "dice.lesson.stairs": "Preben’s lone 1 is a staircase, and counts as two. Is it enough?",
  "dice.lesson.done":
    "Three sixes, even with Preben’s staircase. You are safe, and Oda is off to Viborg. That’s the game!",
};
