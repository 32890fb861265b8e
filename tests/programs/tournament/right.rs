struct Game {
    goal: usize,
    table: Vec<Vec<usize>>,
    scripts: [Vec<usize>; 2],
}

fn search(game: &Game, pair: [usize; 2], wins: [usize; 3], played: [usize; 3], used: u32) -> bool {
    if wins[0] >= game.goal {
        return true;
    }
    if wins[1].max(wins[2]) >= game.goal {
        return false;
    }
    let (earlier, later) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
    let scripted = |player: usize| game.scripts[player - 1][played[player]] - 1;
    let play = |gesture: usize, used: u32| {
        let entry = game.table[gesture][scripted(later)];
        let winner = if entry == 2 { earlier } else { later };
        let (mut wins, mut played) = (wins, played);
        wins[winner] += 1;
        played[earlier] += 1;
        played[later] += 1;
        search(game, [winner, 3 - earlier - later], wins, played, used)
    };
    match earlier {
        0 => (0..game.table.len()).any(|g| used >> g & 1 == 0 && play(g, used | 1 << g)),
        _ => play(scripted(earlier), used),
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut rows: Vec<Vec<usize>> =
        text.lines().map(|line| line.split(' ').map(|n| n.parse().unwrap()).collect()).collect();
    let (minho, kyunghee, first) = (rows.pop().unwrap(), rows.pop().unwrap(), rows.remove(0));
    let game = Game { goal: first[1], table: rows, scripts: [kyunghee, minho] };
    println!("{}", u8::from(search(&game, [0, 1], [0; 3], [0; 3], 0)));
}
