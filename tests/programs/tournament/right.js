// Reads /dev/stdin, and ends its answer with a space and CRLF.
const text = require("fs").readFileSync("/dev/stdin", "utf8");
const [[n, k], ...rows] = text.trim().split("\n").map((line) => line.split(" ").map(Number));

function search(one, other, wins, played, used) {
  if (wins.includes(k)) return wins[0] === k;
  const [a, b] = [one, other].sort();
  const scripted = (player) => rows[n + player - 1][played[player]] - 1;
  const choices = a === 0 ? [...Array(n).keys()].filter((g) => !used.includes(g)) : [scripted(a)];
  return choices.some((gesture) => {
    const winner = rows[gesture][scripted(b)] === 2 ? a : b;
    const won = wins.map((count, player) => count + (player === winner));
    const seen = played.map((count, player) => count + (player === a || player === b));
    return search(winner, 3 - a - b, won, seen, a === 0 ? [...used, gesture] : used);
  });
}

process.stdout.write(`${+search(0, 1, [0, 0, 0], [0, 0, 0], [])} \r\n`);
