//! "What counts" in `docs/playing.md` as a plain model, which shares no code with the store.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Unplayed,
    InProgress,
    AtDeadEnd,
    GivenUp,
    Won,
}

/// How a game first came to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    NewDeal,
    Daily,
    Typed,
    /// By a link, or dealt by Thieves to fill the table.
    Unasked,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub kind: &'static str,
    pub origin: Origin,
    pub standing: Standing,
    /// The step of its first move.
    pub begun_at: Option<usize>,
    /// Every card is home now.
    pub lies_won: bool,
    /// The game that was given up for it.
    pub cost: Option<String>,
    pub was_ever_lost: bool,
}

impl Entry {
    fn is_side_game(&self) -> bool {
        matches!(self.origin, Origin::Daily | Origin::Typed)
    }

    pub fn is_lost(&self) -> bool {
        matches!(self.standing, Standing::AtDeadEnd | Standing::GivenUp)
    }
}

#[derive(Default)]
pub struct Model {
    pub games: BTreeMap<String, Entry>,
    pub own: BTreeMap<&'static str, String>,
}

impl Model {
    pub fn add(&mut self, id: &str, kind: &'static str, origin: Origin) {
        self.games.entry(id.to_owned()).or_insert(Entry {
            kind,
            origin,
            standing: Standing::Unplayed,
            begun_at: None,
            lies_won: false,
            cost: None,
            was_ever_lost: false,
        });
    }

    pub fn game(&mut self, id: &str) -> &mut Entry {
        self.games.get_mut(id).unwrap()
    }

    /// The game in progress that choosing a kind opens.
    pub fn in_progress(&self, kind: &str) -> Option<String> {
        let own = self.own.get(kind).map(|id| (id, &self.games[id])).filter(|(_, own)| {
            let is_chosen = own.begun_at.is_some() || own.origin == Origin::NewDeal;
            is_chosen && !own.lies_won && own.standing != Standing::GivenUp
        });
        let is_begun = |(_, game): &(&String, &Entry)| game.standing == Standing::InProgress;
        let begun = self.games.iter().filter(is_begun).filter(|(_, game)| game.kind == kind);
        let latest = begun.max_by_key(|(_, game)| (!game.is_side_game(), game.begun_at));
        own.or(latest).filter(is_begun).map(|(id, _)| id.clone())
    }

    pub fn make_own(&mut self, id: &str) {
        self.own.insert(self.games[id].kind, id.to_owned());
    }

    pub fn open(&mut self, id: &str) {
        let are_dailies =
            |own: &str| [own, id].map(|id| self.games[id].origin) == [Origin::Daily; 2];
        if self.in_progress(self.games[id].kind).is_none_or(|own| own == id || are_dailies(&own)) {
            self.make_own(id);
        }
    }

    fn claim(&mut self, id: &str) {
        if self.games[id].is_side_game() { self.open(id) } else { self.make_own(id) }
    }

    pub fn play(&mut self, id: &str, step: usize, wins: bool) {
        let game = self.game(id);
        game.begun_at.get_or_insert(step);
        game.lies_won = wins;
        let is_won = wins || game.standing == Standing::Won;
        game.standing = if is_won { Standing::Won } else { Standing::InProgress };
        self.claim(id);
    }

    /// Undo, Redo or Restart.
    pub fn step(&mut self, id: &str, lies_won: bool) {
        let game = self.game(id);
        game.lies_won = lies_won;
        if game.standing == Standing::AtDeadEnd {
            game.standing = Standing::InProgress;
        }
    }

    /// Says whether it was in progress.
    pub fn lose(&mut self, id: &str, how: Standing) -> bool {
        let game = self.game(id);
        let was_in_progress = game.standing == Standing::InProgress;
        game.was_ever_lost = true;
        if was_in_progress {
            game.standing = how;
        }
        was_in_progress
    }

    pub fn deal(&mut self, id: &str, left: &str) {
        self.game(id).cost = self.lose(left, Standing::GivenUp).then(|| left.to_owned());
        self.make_own(id);
    }

    /// Undo, before any move in the game that leaves.
    pub fn take_back(&mut self, id: &str, left: &str) {
        if self.games[left].cost.as_deref() == Some(id)
            && self.games[id].standing == Standing::GivenUp
        {
            self.game(id).standing = Standing::InProgress;
        }
        let was_own = self.own.values().any(|own| own == left);
        self.own.retain(|_, own| own != left);
        match was_own && self.games[id].standing == Standing::InProgress {
            true => self.claim(id),
            false => self.open(id),
        }
    }

    pub fn streak(&self, kind: &str) -> usize {
        let counts = |game: &&Entry| game.kind == kind && game.origin != Origin::Typed;
        let mut games: Vec<_> = self.games.values().filter(counts).collect();
        games.sort_by_key(|game| game.begun_at);
        let since_last_loss = games.iter().rev().take_while(|game| !game.is_lost());
        since_last_loss.filter(|game| game.standing == Standing::Won).count()
    }
}
