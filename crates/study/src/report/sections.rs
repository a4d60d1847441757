//! A report laid out as tables.

use super::{Named, Report, Section, Unit};
use crate::strengths::fair_score;
use oddchess_stats::Estimate;

/// Of a long ranking, so many are shown from each end.
const EXTREMES: usize = 3;
/// The longest ranking that a page shows whole.
const LONGEST_RANKING: usize = 60;

fn section(title: &str, unit: Unit, figures: &Named) -> Section {
    Section::new(title, unit, figures.0.iter().cloned())
}

fn labelled<const N: usize>(figures: [(&str, Estimate); N]) -> impl Iterator<Item = (String, Estimate)> {
    figures.into_iter().filter(|it| !it.1.value.is_nan()).map(|(label, estimate)| (label.to_owned(), estimate))
}

impl Report {
    /// All its figures, the most telling first.
    pub fn sections(&self) -> Vec<Section> {
        let at_own_strength = |sections: Vec<Section>| sections.into_iter().map(|it| self.of_balance(it)).collect();
        let all = [
            self.of_odds(),
            self.trend.sections(&self.seats),
            at_own_strength(self.of_results()),
            self.of_sides(),
            self.of_strength(),
            self.forces.sections(),
            self.of_lines(),
            at_own_strength(self.of_beginnings()),
            at_own_strength(self.of_usage()),
        ];
        all.into_iter().flatten().filter(|section| !section.figures.is_empty()).collect()
    }

    /// Names the games at the study's own strength as those that a section rests on.
    pub(super) fn of_balance(&self, section: Section) -> Section {
        section.resting_on(self.balance.games, &self.equal_players())
    }

    pub(super) fn games_for(&self, part: &str) -> usize {
        self.games_by_part.0.iter().find(|it| it.0 == part).map_or(0, |it| it.1)
    }

    fn of_odds(&self) -> Vec<Section> {
        vec![
            section("Worth of the odds, in Elo", Unit::Whole, &self.odds.odds)
                .noting("How much weaker the receiver must be for the score to be even.")
                .resting_on(self.games_for("odds"), "at odds, and the ladder's"),
            (section("The giver's score on the ladder", Unit::Share, &self.odds.odds_scores).around(0.5))
                .noting(
                    "The receiver is weakened after a win and strengthened after a loss, so this should be near 50%.",
                )
                .resting_on(self.games_for("odds"), "at odds"),
            section("The ladder, in Elo below full strength", Unit::Whole, &self.odds.ladder)
                .resting_on(self.games_for("ladder"), "without odds, between each rung and the next two"),
        ]
    }

    fn of_results(&self) -> Vec<Section> {
        let balance = &self.balance;
        let at_odds = self.balance_at_odds.as_ref().map(|odds| format!(" of equal players at the odds {odds}"));
        let scores = self.seats.iter().cloned().zip(balance.scores.iter().copied());
        let endings = labelled([("all draws", balance.draw_rate)]).chain(balance.endings.0.iter().cloned());
        let shape = labelled([
            ("plies in a game", balance.plies),
            ("legal moves in a position", balance.branching),
            ("sound moves in the opening", balance.sound_opening_moves),
        ]);
        let variety = format!(
            "A ply is one player's move. A sound move is within 0.4 pawns of the best. After three moves each, the {} \
             games were in {} different positions.",
            balance.games, balance.distinct_openings
        );
        vec![
            (Section::new(&format!("Scores{}", at_odds.unwrap_or_default()), Unit::Share, scores)
                .around(fair_score(&balance.scores)))
            .noting(format!(
                "A win counts 1 and a draw a half. An equal share is {}.",
                Unit::Share.write(fair_score(&balance.scores))
            )),
            Section::new("How games end", Unit::Share, endings),
            Section::new("Length and choice", Unit::Tenths, shape).noting(variety),
            section("Games by length, in plies", Unit::Share, &balance.lengths).detail(),
        ]
    }

    fn of_strength(&self) -> Vec<Section> {
        let (values, nodes) = (&self.values, self.nodes);
        let doubling = self.doubling_elo.map(|elo| (format!("{} against {nodes} nodes", 2 * nodes), elo));
        let in_units = values.by_name(&values.piece_values).0.into_iter().filter(|_| values.have_scale());
        let title = format!("Piece values, in {}s", values.value_unit.as_deref().unwrap_or_default());
        let fitted = |section: Section| {
            section.resting_on(self.games_for("values"), &format!("that start with unequal armies, at {nodes} nodes"))
        };
        let in_elo =
            section("The lead that goes with an extra man, in Elo", Unit::Whole, &values.by_name(&values.piece_elo));
        vec![
            (Section::new("Gain from a doubled search, in Elo", Unit::Whole, doubling).around(0.0))
                .noting("The higher it is, the more the game rewards looking further ahead.")
                .resting_on(self.games_for("skill"), "between these two"),
            fitted(Section::new(&title, Unit::Tenths, in_units)),
            fitted(if values.have_scale() { in_elo.detail() } else { in_elo.around(0.0) }),
        ]
    }

    fn of_beginnings(&self) -> Vec<Section> {
        let (found, mut sections) = (&self.balance.beginnings, Vec::new());
        let (seat, Some(score)) = (&self.seats[found.seat], self.balance.scores.get(found.seat)) else {
            return sections;
        };
        for (what, Named(ranking), spread) in [
            ("first moves", &found.first_moves, found.first_move_spread),
            ("arrays", &found.arrays, found.array_spread),
        ] {
            let spread = spread.map(|spread| {
                let noise = if spread.low > 0.0 { "" } else { ", so the differences may all be noise" };
                format!(
                    " With luck taken out, the scores have a standard deviation of {}{noise}.",
                    Unit::Share.in_full(spread)
                )
            });
            let note = format!("{seat}'s score. Luck exaggerates the extremes.{}", spread.unwrap_or_default());
            let ends =
                ranking.iter().enumerate().filter(|(place, _)| *place < EXTREMES || place + EXTREMES >= ranking.len());
            let extremes = Section::new(&format!("Best and worst {what}"), Unit::Share, ends.map(|it| it.1.clone()));
            sections.push(extremes.around(score.value).noting(note));
            if (2 * EXTREMES + 1..=LONGEST_RANKING).contains(&ranking.len()) && found.arrays.0.is_empty() {
                let all =
                    Section::new(&format!("All {what}"), Unit::Share, ranking.iter().cloned()).around(score.value);
                sections.push(
                    all.noting("Those that lose a pawn at sight, or were played under four times, are left out.")
                        .detail(),
                );
            }
        }
        sections
    }

    fn of_usage(&self) -> Vec<Section> {
        let usage = &self.balance.usage;
        vec![
            section("Share of the moves", Unit::Share, &usage.piece_moves),
            section("Captures in a game", Unit::Hundredths, &usage.piece_captures).detail(),
            section("Games in which a rule is used", Unit::Share, &usage.rule_games),
            section("Uses of a rule in a game", Unit::Hundredths, &usage.rule_uses).detail(),
        ]
    }
}
