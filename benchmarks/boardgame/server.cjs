/**
 * Standard Løgn for boardgame.io, kept in memory, with the same moves as ours: shake, bid, lift.
 * Undo is off, which spares it work that we do not do either.
 */

const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const isStairs = (cup) => cup.length > 0 && cup.length <= 2 && cup.every((die, n) => die === n + 1);
const worth = (cup, face) =>
  isStairs(cup) ? cup.length + 1 : cup.filter((die) => die === face || die === 1).length;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const highest = (dice) => sum(dice.map((n) => (n > 0 && n <= 2 ? n + 1 : n)));
const stillIn = (dice) => dice.filter(Boolean).length;

function shake({ G, playerID, random }) {
  const seat = Number(playerID);
  if (G.cups || !G.dice[seat] || G.shaken.includes(seat)) return INVALID_MOVE;
  G.shaken.push(seat);
  if (G.shaken.length < stillIn(G.dice)) return;
  G.cups = G.dice.map((n) => (n ? random.D6(n).sort() : []));
  G.shaken = [];
}

function bid({ G, playerID }, count, face) {
  const last = G.bids.at(-1) ?? { count: 0, face: 6 };
  const higher = count > last.count || (count === last.count && face > last.face);
  const possible = face >= 2 && face <= 6 && count <= highest(G.dice);
  if (!G.cups || Number(playerID) !== G.turn || !higher || !possible) return INVALID_MOVE;
  G.bids.push({ seat: G.turn, count, face });
  do G.turn = (G.turn + 1) % G.dice.length;
  while (!G.dice[G.turn]);
}

function lift({ G, playerID }) {
  const last = G.bids.at(-1);
  if (!last || Number(playerID) !== G.turn) return INVALID_MOVE;
  const count = sum(G.cups.map((cup) => worth(cup, last.face)));
  const loser = count >= last.count ? G.turn : last.seat;
  G.reveal = { cups: G.cups, bid: last, count, loser };
  G.dice = G.dice.map((n, seat) => (n && seat !== loser ? n - 1 : n));
  if (stillIn(G.dice) === 1) G.dice.fill(4);
  Object.assign(G, { cups: null, bids: [], turn: loser });
}

const secret = (move) => ({ move, client: false });

const loegn = {
  name: "loegn",
  disableUndo: true,
  setup: () => ({ dice: [4, 4, 4, 4], cups: null, bids: [], turn: 0, shaken: [], reveal: null }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { shake: secret(shake), bid: secret(bid), lift: secret(lift) },
  playerView: ({ G: { cups, ...open }, playerID }) => ({ ...open, cup: cups?.[playerID] ?? null }),
};

// `port` goes straight to Node's `listen`, which is the one way to keep it on loopback.
Server({ games: [loegn], origins: false })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
