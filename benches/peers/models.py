"""Both games as integer programmes. The peers are not asked for the tie-break."""

from collections import defaultdict
from dataclasses import dataclass, field

from families import Contest, Tournament

Terms = list[tuple[int, int]]  # (variable, coefficient)


@dataclass
class Programme:
    """Maximises `gains` over 0/1 variables, with each row between its two limits."""

    gains: list[int] = field(default_factory=list)
    rows: list[tuple[int, Terms, int]] = field(default_factory=list)
    offset: int = 0

    def variable(self, gain: int = 0) -> int:
        self.gains.append(gain)
        return len(self.gains) - 1


def knapsack(contest: Contest) -> Programme:
    """Its optimum is the largest margin when ties go to the opponent."""
    programme = Programme()
    weights = []
    for points, theirs in zip(contest["points"], contest["opponent"], strict=True):
        lost = points if theirs else 0
        programme.offset -= lost
        weights.append((programme.variable(points + lost), theirs + 1))
    programme.rows.append((0, weights, contest["arrows"]))
    return programme


# Jiwoo's opponent, the opponents' places in their scripts, and the wins of Jiwoo and of the two.
State = tuple[int, tuple[int, ...], int, tuple[int, ...]]


def bumped(counts: tuple[int, ...], index: int) -> tuple[int, ...]:
    return tuple(count + (place == index) for place, count in enumerate(counts))


def successor(game: Tournament, state: State, to_win: bool) -> State:
    opponent, places, mine, theirs = state
    places = bumped(places, opponent)
    if to_win:
        return 1 - opponent, places, mine + 1, theirs
    theirs = bumped(theirs, opponent)
    if max(theirs) == game["wins_needed"]:
        return opponent, places, mine, theirs
    first, second = (script[at] - 1 for script, at in zip(game["scripts"], places, strict=True))
    winner = 0 if game["table"][first][second] == 2 else 1
    return winner, (places[0] + 1, places[1] + 1), mine, bumped(theirs, winner)


def flow(game: Tournament) -> Programme:
    """Feasible if Jiwoo can win: a path through the states, and a gesture for each match on it.

    This is the graph that outplay searches, with the same states left out as hopeless.
    """
    table, needed = game["table"], game["wins_needed"]
    programme = Programme()
    # For each gesture shown and each outcome, the edges that ask for it.
    demands: defaultdict[tuple[int, bool], Terms] = defaultdict(list)
    layer: dict[State, Terms] = {(0, (0, 0), 0, (0, 0)): []}
    for played in range(1, len(table) + 1):
        following: defaultdict[State, Terms] = defaultdict(list)
        for state, balance in layer.items():
            shown = game["scripts"][state[0]][state[1][state[0]]] - 1
            for to_win in (True, False):
                after = successor(game, state, to_win)
                missing = needed - after[2]
                if max(after[3]) == needed or played + missing > len(table):
                    continue
                if to_win and 0 not in table[shown]:
                    continue
                edge = programme.variable()
                balance.append((edge, 1))
                demands[shown, to_win].append((edge, -1))
                if missing:
                    following[after].append((edge, -1))
            programme.rows.append((int(played == 1), balance, int(played == 1)))
        layer = following

    uses: defaultdict[int, Terms] = defaultdict(list)
    for (shown, to_win), balance in demands.items():
        for gesture, row in enumerate(table):
            if (row[shown] == 2) == to_win:
                use = programme.variable()
                balance.append((use, 1))
                uses[gesture].append((use, 1))
        programme.rows.append((0, balance, 0))
    programme.rows.extend((0, terms, 1) for terms in uses.values())
    return programme
