//! The weights of the rule-derived evaluation, in hundredths of a pawn unless they say otherwise. They are the same in
//! all duels. `oddchess tunables --fit` fits them to self-play.

use crate::tuning::tunables;

tunables! {
    /// An `early` weight holds on a full board, and a `late` one once the pieces are gone.
    Weights {
        /// A man's value for each cell that he can expect to reach, in tenths, and for their square, in hundredths.
        worth_per_move = 580 in 400..=800,
        worth_compound = 78 in 0..=250,
        worth_base = 5 in -40..=60,
        colourbound_percent = 93 in 70..=130,
        /// How much of his best promotion a man has already, in hundredths and divided by the square of its distance.
        promotion_share = 28 in 0..=100,
        /// How far all values shrink towards a pawn's where men are dropped, explode, or need only give check.
        flatten_for_hands = 108 in 0..=400,
        flatten_for_blast = 26 in 0..=400,
        flatten_for_checks = 12 in -50..=200,
        pawn_early = -19 in -50..=50,
        pawn_late = 5 in -50..=100,
        /// Added to a piece's value, in hundredths of it.
        piece_early_percent = -11 in -30..=60,
        piece_late_percent = 21 in -30..=60,
        minor_early = 5 in -100..=100,
        minor_late = -24 in -100..=100,
        /// What a pawn loses, and a piece in hundredths of his value, where more than two armies make just two teams.
        team_pawn_early = 0 in 0..=90,
        team_pawn_late = 0 in 0..=90,
        team_piece_early_percent = 0 in 0..=70,
        team_piece_late_percent = 0 in 0..=70,
        /// A man in hand: a share of his value, a bonus, and another for the first of his kind.
        held_percent = 75 in 40..=180,
        held_bonus = 8 in -60..=150,
        held_first = 42 in -60..=100,
        /// Placement. Scope is the reach from a cell against the usual, and progress runs from one's own edge to the far one.
        minor_scope_early = 19 in -40..=100,
        minor_scope_late = 7 in -40..=100,
        minor_centre_early = 46 in -60..=140,
        minor_centre_late = 5 in -60..=140,
        minor_at_home = -1 in -60..=30,
        minor_progress = 11 in -60..=120,
        major_scope_early = 8 in -80..=120,
        major_scope_late = 60 in -80..=120,
        major_centre_early = 20 in -80..=120,
        major_centre_late = 43 in -80..=120,
        major_progress_early = 21 in -80..=120,
        major_progress_late = 26 in -80..=120,
        pawn_centre = 78 in -40..=200,
        pawn_progress_early = -7 in -80..=160,
        pawn_progress_late = 25 in -80..=160,
        royal_corner = 166 in -100..=500,
        royal_exposure = -31 in -100..=600,
        royal_exposure_with_goal = 157 in -200..=400,
        royal_centre_late = 31 in -40..=240,
        royal_progress_late = 50 in -80..=160,
        /// In thousandths of what promotion gains, a move away from it, and what is left for each further move in hundredths.
        promotion_early = 50 in 0..=160,
        promotion_late = 65 in 0..=200,
        promotion_decay = 46 in 20..=85,
        /// For each move towards a goal, where there is check and in a pure race; for being there; and how that falls off.
        goal_steady = -20 in -20..=100,
        goal_race = 300 in 20..=300,
        goal_reached = 862 in 100..=1600,
        goal_decay = 54 in 20..=80,
        /// In hundredths of what a step towards his goal gains, for a royal man who can safely make one.
        goal_open = 38 in 0..=120,
        /// The cells that a piece can safely go to, against the usual number, and more for each eight cells of that number.
        freedom_early = 47 in 0..=200,
        freedom_late = 72 in 0..=200,
        freedom_wide_early = 3 in -80..=140,
        freedom_wide_late = 62 in -80..=140,
        open_road_early = 11 in -20..=70,
        open_road_late = -5 in -20..=70,
        both_colours_early = 30 in -20..=100,
        both_colours_late = 48 in -20..=120,
        /// A minor piece in the hostile half whom a pawn guards.
        outpost_early = 5 in -20..=70,
        outpost_late = 13 in -20..=70,
        /// For each cell that an army attacks in the hostile half, in quarters.
        space_early = 4 in -16..=40,
        space_late = 1 in -16..=40,
        /// Men under threat.
        harried_by_pawn_early = -66 in -140..=20,
        harried_by_pawn_late = -28 in -140..=20,
        harried_by_minor_early = -47 in -120..=20,
        harried_by_minor_late = -16 in -120..=20,
        loose_early = -39 in -90..=20,
        loose_late = -29 in -90..=20,
        loose_pawn_early = -15 in -70..=20,
        loose_pawn_late = -39 in -70..=20,
        /// Among more than two armies, which each move more rarely than their foes: two pieces at risk at once, and a check.
        fork = 0 in -200..=40,
        standing_check = 0 in -300..=50,
        /// There too, in hundredths, how much counts of the worst capture that is due before the army's turn.
        undodged_percent = 75 in 0..=150,
        /// Pawns.
        doubled_early = -2 in -60..=20,
        doubled_late = -27 in -70..=20,
        isolated_early = -14 in -50..=20,
        isolated_late = -7 in -50..=20,
        guarded_early = 3 in -15..=40,
        guarded_late = 0 in -15..=40,
        abreast_early = 2 in -15..=40,
        abreast_late = 6 in -15..=40,
        /// More for a guarded pawn or one abreast of another, by the square of his progress.
        connected_early = 26 in -40..=160,
        connected_late = 2 in -40..=160,
        /// A passed pawn, as for promotion above.
        passed_early = 87 in -40..=200,
        passed_late = 245 in 0..=340,
        passed_decay = 51 in 30..=85,
        /// In hundredths of his late bonus: for each cell between him and either royal man, at all, blocked, and unhindered.
        escort_hostile_royal = 27 in 0..=60,
        escort_own_royal = 8 in -10..=50,
        escort_base = 43 in -60..=140,
        escort_blocked = 37 in -20..=120,
        escort_unhindered = 60 in -20..=140,
        /// By the number of pawns in front of the royal man.
        shelter_none = -40 in -140..=20,
        shelter_one = -21 in -100..=30,
        shelter_two = 1 in -50..=50,
        shelter_three = 11 in -40..=70,
        /// In eighths, how much shelter and danger count: usually, and with hands, explosions or counted checks.
        alarm = 8 in 2..=20,
        alarm_for_hands = 10 in 2..=34,
        alarm_for_blast = 15 in 0..=34,
        alarm_for_checks = 15 in 2..=34,
        /// What danger is the square of, in sixteenths: pieces that reach the court, gaps in it, and so on.
        danger_pressure = 6 in 0..=40,
        danger_gap = 17 in -10..=90,
        danger_exposure = 4 in -10..=70,
        danger_reserve = 26 in -10..=90,
        danger_safe_check = 30 in 0..=140,
        danger_other_check = 19 in -20..=70,
        danger_dropped_check = 31 in 0..=100,
        danger_stormed = 15 in -20..=90,
        danger_flight = 3 in -50..=20,
        /// In sixteenths of a besieger, how much danger counts without any.
        danger_unbesieged = 17 in 0..=70,
        danger_limit = 543 in 200..=1400,
        /// In 64ths, how much of it is left on an empty board.
        danger_late = 7 in 0..=64,
        flight_early = -3 in -30..=40,
        flight_late = 5 in -30..=40,
        pinned_early = -33 in -90..=20,
        pinned_late = -15 in -90..=20,
        /// For each hostile piece near the royal man, usually and with hands.
        intruder = -8 in -60..=20,
        intruder_with_hands = -8 in -100..=20,
        /// For each of his own men beside him, where men are dropped and where they explode.
        bodyguard_with_hands = 6 in -20..=70,
        bodyguard_with_blast = -13 in -100..=30,
        /// Explosions: a man beside him is attacked, and for each piece that one capture would destroy.
        fuse = -76 in -400..=20,
        blast_victim = -29 in -160..=20,
        /// In sixteenths, how much of a lead counts while the royal men touch, and so shield each other from explosions.
        touching_royals = 13 in 0..=16,
        /// Divided by the checks that an army has still to give: at all, and for each that it could give now.
        checks_aim = 922 in 200..=2400,
        check_in_reach = 131 in 0..=240,
        /// Divided by the men that are left before extinction.
        extinction_aim = 277 in 0..=1000,
        /// In hundredths, how much a stronghold promises within three moves, from further off, and if it is one's own.
        stronghold_near_percent = 100 in 0..=400,
        stronghold_far_percent = 100 in 0..=400,
        recovery_percent = 100 in 0..=400,
        /// For each portal that a kind of piece can enter next.
        portal_in_reach = 0 in -50..=200,
        tempo = 19 in 0..=50,
        /// Added with hands, explosions or counted checks.
        tempo_when_sharp = 18 in 0..=100,
    }
}

/// A weight that is kept in hundredths.
pub fn hundredths(weight: i32) -> f64 {
    f64::from(weight) / 100.0
}

/// A weight that is kept in thousandths.
pub fn thousandths(weight: i32) -> f64 {
    f64::from(weight) / 1000.0
}
