//! The coach's typed reasons, as sentences.

use ashtapada_coach::{
    Escape, Fault, Hint, Placed, Plan, Reason, Rescue, Slip, Spoils, Tactic, Threat, Threats, Win,
};
use ashtapada_rules::{Ending, Move, Position, Role, Square};

use crate::narration::deed;
use crate::wording::{list, run_on, say, selector};

/// The characters that fit a phone's status line.
const STATUS_LINE: usize = 130;

/// The hinted move in words, and why.
pub(crate) fn hint(position: &Position, hint: &Hint) -> String {
    recommend(position, hint.mv, &hint.reason)
}

fn recommend(position: &Position, mv: Move, reason: &Reason) -> String {
    let advice = say!("coach-hint", deed = deed(position, mv));
    fullest(why(reason).into_iter().map(|why| run_on([advice.clone(), why])))
}

/// The checking pieces, or else the biggest threat in full and a word about the others.
pub(crate) fn threats(position: &Position, threats: &Threats) -> String {
    if !threats.checkers.is_empty() {
        let pieces = threats.checkers.iter().filter_map(|&square| checker(position, square));
        return say!("coach-check", pieces = list(pieces));
    }
    let (Some(passed), [biggest, others @ ..]) = (position.pass(), &threats.threats[..]) else {
        return say!("coach-no-threat");
    };
    let warning = say!("coach-threat", deed = deed(&passed, biggest.mv));
    let whys = why(&biggest.reason);
    let asides = asides(&passed, others).into_iter().map(Some).chain([None]);
    fullest(asides.flat_map(|aside| {
        let tell =
            |why: &String| run_on([warning.clone(), why.clone()].into_iter().chain(aside.clone()));
        whys.iter().map(tell).collect::<Vec<_>>()
    }))
}

/// What a move allowed or missed, and the better move.
pub(crate) fn slip(before: &Position, played: Move, slip: &Slip) -> String {
    let better_move = deed(before, slip.better);
    let better = say!("coach-better", deed = &better_move);
    let in_full = |reason| why(reason).swap_remove(0);
    run_on(match slip.fault() {
        Fault::Ends(outcome) => {
            let ending = match (outcome.ending, outcome.winner) {
                (Ending::Stalemate, Some(_)) => say!("coach-stalemate-loses"),
                (Ending::Stalemate, None) => say!("coach-stalemate-draws"),
                _ => say!("coach-only-draws"),
            };
            vec![ending, better]
        }
        Fault::Allows(threat) => {
            let reply = deed(&before.play(played), threat.mv);
            vec![say!("coach-allows", deed = reply), in_full(&threat.reason), better]
        }
        Fault::Misses(reason) => vec![say!("coach-misses", deed = better_move), in_full(reason)],
        Fault::Drifts(reason) if *reason != Reason::Quiet => {
            vec![drift(slip), better, in_full(reason)]
        }
        _ => vec![drift(slip), better],
    })
}

fn drift(slip: &Slip) -> String {
    let percent = |chance: f32| format!("{:.0}", chance.abs());
    say!("coach-drifts", before = percent(slip.chance), after = percent(slip.chance - slip.drop))
}

/// The first of several ways to say a thing that fits the status line, or else the last.
fn fullest(ways: impl Iterator<Item = String>) -> String {
    let fits = |text: &String| text.chars().count() <= STATUS_LINE;
    ways.reduce(|first, next| if fits(&first) { first } else { next }).unwrap_or_default()
}

/// Ways to mention the lesser threats, the fullest first.
fn asides(passed: &Position, others: &[Threat]) -> Vec<String> {
    if others.is_empty() {
        return Vec::new();
    }
    let victim = |threat: &Threat| {
        let (taken, square) = passed.capture(threat.mv)?;
        Some(piece(Placed { role: taken.role, square }))
    };
    let victims: Option<Vec<_>> = others.iter().map(victim).collect();
    let named = victims.map(|victims| say!("coach-also-in-danger", pieces = list(victims)));
    named.into_iter().chain([say!("coach-more-threats", count = others.len())]).collect()
}

/// A king that can still leap gives check, and then it needs its square like any other piece.
fn checker(position: &Position, square: Square) -> Option<String> {
    position.role_at(square).map(|role| say!("coach-piece-on", role = role, square = square))
}

/// One or more ways to give a reason, the fullest first.
fn why(reason: &Reason) -> Vec<String> {
    vec![match *reason {
        Reason::Wins(ref win) => return winning(win),
        Reason::Mates(moves) => say!("coach-mates", moves = moves),
        Reason::MatesWithin(moves) => say!("coach-mates-within", moves = moves),
        Reason::ForcedWin => say!("coach-forced-win"),
        Reason::HoldsOut => say!("coach-holds-out"),
        Reason::Draws(ending) => say!("coach-draws", ending = selector(ending)),
        Reason::Promotes(role) => say!("coach-promotes", piece = roles(&[role])),
        Reason::Recaptures(_) => say!("coach-recaptures"),
        Reason::WinsBack => say!("coach-wins-back"),
        Reason::StopsMate => say!("coach-stops-mate"),
        Reason::StopsPawn(square) => say!("coach-stops-pawn", square = square),
        Reason::Escapes(escape) => escaping(escape),
        Reason::Saves(saved, rescue) => saving(saved, rescue),
        Reason::Parries { by, to, captures: true } => {
            say!("coach-parries-capture", piece = piece(by), square = to)
        }
        Reason::Parries { by, to, .. } => say!("coach-parries", piece = piece(by), square = to),
        Reason::ThreatensMate(moves) => say!("coach-threatens-mate", moves = moves),
        Reason::Attacks(target) => say!("coach-attacks", piece = piece(target)),
        Reason::Trades { ahead: true } => say!("coach-trades-ahead"),
        Reason::Trades { .. } => say!("coach-trades"),
        Reason::Takes(role) => say!("coach-takes", piece = roles(&[role])),
        Reason::Sacrifices => say!("coach-sacrifices"),
        Reason::Checks => say!("coach-checks"),
        Reason::Improves(plan) => improving(plan),
        _ => say!("coach-quiet"),
    }]
}

fn winning(win: &Win) -> Vec<String> {
    let material = say!("coach-spoils-material");
    let pattern = pattern(win.tactic);
    // Where neither the move nor a pattern points at the prize, the player needs its square.
    let hidden = matches!(win.tactic, Tactic::Combination | Tactic::MateThreat);
    let named = |won: &[Role]| match (win.prize, won) {
        (Some(prize), [_]) if hidden => piece(prize),
        _ => roles(won),
    };
    let spoils = match &win.spoils {
        Spoils::Pieces { won, given } if given.is_empty() => named(won),
        Spoils::Pieces { won, given } => {
            say!("coach-spoils-for", won = named(won), given = roles(given))
        }
        Spoils::Promotion(role) => say!("coach-spoils-promotion", piece = roles(&[*role])),
        _ => material.clone(),
    };
    let sentence = |spoils: String| match (&pattern, win.tactic) {
        (Some(pattern), _) => run_on([pattern.clone(), say!("coach-then-wins", spoils = spoils)]),
        (None, Tactic::MateThreat) => say!("coach-mate-costs", spoils = spoils),
        (None, Tactic::FreeCapture) => say!("coach-wins-free", spoils = spoils),
        (None, Tactic::Capture) => say!("coach-wins", spoils = spoils),
        (None, _) => say!("coach-wins-later", spoils = spoils),
    };
    [spoils, material].map(sentence).into_iter().chain(pattern).collect()
}

/// The sentence for a tactic that can be pointed out on the board.
fn pattern(tactic: Tactic) -> Option<String> {
    let (key, first, second) = match tactic {
        Tactic::Fork(first, second) => ("coach-fork", first, second),
        Tactic::Pin(front, back) => ("coach-pin", front, back),
        Tactic::AttacksPinned(front, back) => ("coach-attacks-pinned", front, back),
        Tactic::Skewer(front, back) => ("coach-skewer", front, back),
        Tactic::Discovery(by, king) if king.role == Role::King => {
            ("coach-discovered-check", by, king)
        }
        Tactic::Discovery(by, target) => ("coach-discovery", by, target),
        Tactic::RemovesGuard(guard, target) => ("coach-removes-guard", guard, target),
        Tactic::LuresGuard(guard, target) => ("coach-lures-guard", guard, target),
        Tactic::Trap(target) => return Some(say!("coach-trap", piece = piece(target))),
        _ => return None,
    };
    Some(say!(key, first = piece(first), second = piece(second)))
}

fn escaping(escape: Escape) -> String {
    match escape {
        Escape::Only => say!("coach-escape-only"),
        Escape::Captures(role) => say!("coach-escape-captures", role = role),
        Escape::Blocks => say!("coach-escape-blocks"),
        Escape::Leaps => say!("coach-escape-leaps"),
        _ => say!("coach-escape"),
    }
}

fn saving(saved: Placed, rescue: Rescue) -> String {
    match rescue {
        Rescue::TakesAttacker => say!("coach-saves-takes", piece = piece(saved)),
        Rescue::Shields => say!("coach-saves-shields", piece = piece(saved)),
        Rescue::Defends => say!("coach-saves-defends", piece = piece(saved)),
        _ => say!("coach-saves", role = saved.role),
    }
}

fn improving(plan: Plan) -> String {
    match plan {
        Plan::Castles { sheltered: true } => say!("coach-castles-sheltered"),
        Plan::Castles { .. } => say!("coach-castles"),
        Plan::Develops(role) => say!("coach-develops", role = role),
        Plan::TakesCentre => say!("coach-takes-centre"),
        Plan::WatchesCentre(square) => say!("coach-watches-centre", square = square),
        Plan::Frees(freed) => say!("coach-frees", piece = piece(freed)),
        Plan::PassedPawn => say!("coach-passed-pawn"),
        Plan::Challenges(square) => say!("coach-challenges", square = square),
        Plan::MakesAir => say!("coach-makes-air"),
        Plan::OpenFile { half: false } => say!("coach-open-file"),
        Plan::OpenFile { .. } => say!("coach-half-open-file"),
        Plan::Invades => say!("coach-invades"),
        Plan::Outpost => say!("coach-outpost"),
        Plan::CentresKing => say!("coach-centres-king"),
        Plan::Confines => say!("coach-confines"),
        Plan::Approaches => say!("coach-approaches"),
        Plan::Sidesteps(role) => say!("coach-sidesteps", role = role),
        Plan::Guards(ward) => say!("coach-guards", piece = piece(ward)),
        Plan::Presses(target) => say!("coach-presses", piece = piece(target)),
        Plan::AimsAtKing(role) => say!("coach-aims-at-king", role = role),
        Plan::Blockades(square) => say!("coach-blockades", square = square),
        Plan::OffersTrade(twin) => say!("coach-offers-trade", role = twin.role),
        Plan::KeepsOut(rival, square) => {
            say!("coach-keeps-out", piece = piece(rival), square = square)
        }
        Plan::Protects(ward) => say!("coach-protects", piece = piece(ward)),
        Plan::Centres(role) => say!("coach-centres", role = role),
        Plan::Activates(role) => say!("coach-activates", role = role),
        _ => say!("coach-quiet"),
    }
}

/// "the rook on a8", or "the king".
fn piece(placed: Placed) -> String {
    say!("coach-piece", role = placed.role, square = placed.square)
}

/// "a rook and a pawn", or "two pawns".
fn roles(roles: &[Role]) -> String {
    match *roles {
        [first, second] if first == second => say!("coach-two", role = first),
        _ => list(roles.iter().map(|&role| say!("a-role", role = role))),
    }
}

#[cfg(test)]
mod tests;
