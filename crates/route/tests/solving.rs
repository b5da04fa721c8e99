use loshu_game::{Marks, Puzzle, random_stream};
use loshu_route::{Finish, Goal, Problem, ProblemError, Side, Slip, Walk};
use loshu_table::{Spot, Table};
use rand::RngExt;

/// Every route to a finish, those that turn right sooner first.
fn all_routes(problem: &Problem, so_far: &[Spot]) -> Vec<Vec<Spot>> {
    let (here, last) = (*so_far.last().unwrap(), problem.table().last());
    let right = (here.column < last.column && !problem.has_wall(here, Side::Right))
        .then_some(Spot::new(here.row, here.column + 1));
    let below = (here.row < last.row && !problem.has_wall(here, Side::Below))
        .then_some(Spot::new(here.row + 1, here.column));
    if here == last || right.or(below).is_none() && problem.finish == Finish::DeadEnd {
        return vec![so_far.to_vec()];
    }
    [right, below]
        .into_iter()
        .flatten()
        .flat_map(|next| all_routes(problem, &[so_far, &[next]].concat()))
        .collect()
}

#[test]
fn agrees_with_brute_force_with_walls_both_finishes_and_both_goals() {
    let mut without_a_route = 0;
    for seed in 0..2000 {
        let mut random = random_stream(seed, 0);
        let table = Table::from_fn(random.random_range(1..7), random.random_range(1..7), |_| {
            random.random_range(-3..4)
        });
        let mut problem = Problem::new(table.clone()).unwrap();
        problem.finish = if seed % 2 == 0 { Finish::Corner } else { Finish::DeadEnd };
        for (spot, side) in table.spots().flat_map(|spot| Side::ALL.map(|side| (spot, side))) {
            problem.set_wall(spot, side, random.random_range(0..8) < seed % 3);
        }
        assert_eq!(problem.to_string().parse().as_ref(), Ok(&problem));
        let routes = all_routes(&problem, &[Spot::new(0, 0)]);
        without_a_route += usize::from(routes.is_empty());
        let sum_of = |route: &Vec<Spot>| route.iter().map(|&spot| table[spot]).sum::<i64>();
        let sums = routes.iter().map(sum_of);
        for (goal, best) in [(Goal::Greatest, sums.clone().max()), (Goal::Least, sums.min())] {
            let optimal: Vec<_> =
                routes.iter().filter(|route| Some(sum_of(route)) == best).collect();
            let first = optimal
                .iter()
                .min_by_key(|route| route.last())
                .map_or(Vec::new(), |route| route.to_vec());
            let solution = problem.solve(goal);
            assert_eq!((solution.sum(), solution.route()), (best, first), "{problem}");
            assert_eq!(solution.count_optimal_routes(), optimal.len().to_string(), "{problem}");
        }
    }
    assert!(without_a_route > 50);
}

const FOUR: &str = "3 1 4 1 / 1 5 2 2 / 4 2 5 3 / 2 6 3 7";

#[test]
fn fills_b_and_u_with_ties_going_up() {
    let problem: Problem = FOUR.parse().unwrap();
    let solution = problem.solve(Goal::Greatest);
    let b = Table::from_fn(4, 4, |spot| solution.best(spot).unwrap());
    let u = Table::from_fn(4, 4, |spot| solution.source(spot).unwrap() as i64);
    assert_eq!(Ok(b), "3 4 8 9 / 4 9 11 13 / 8 11 16 19 / 10 17 20 27".parse());
    assert_eq!(Ok(u), "0 1 1 1 / 0 0 1 1 / 0 0 0 1 / 0 0 1 1".parse());
    assert_eq!(problem.greedy_sum(), 26);
}

#[test]
fn an_unreachable_cell_is_absent_and_large_counts_are_exact() {
    let walled: Problem = "-5,-5/-5,-5~r0".parse().unwrap();
    assert_eq!(
        (walled.solve(Goal::Greatest).best(Spot::new(0, 1)), walled.solve(Goal::Greatest).sum()),
        (None, Some(-15))
    );
    let constant = Problem::new(Table::from_fn(51, 51, |_| 5)).unwrap();
    assert_eq!(
        constant.solve(Goal::Greatest).count_optimal_routes(),
        "100891344545564193334812497256"
    );
}

#[test]
fn sizes_values_and_walls_out_of_range_are_refused() {
    assert_eq!(Problem::random(0, 1), Err(ProblemError::ClassicSize));
    assert_eq!(Problem::level(13, 1), Err(ProblemError::ClassicSize));
    assert_eq!(
        "1 9223372036854775807".parse::<Problem>(),
        Err(ProblemError::ValueTooLarge(Spot::new(0, 1)))
    );
    assert_eq!("1 2~r2".parse::<Problem>(), Err(ProblemError::Wall("r2".to_owned())));
}

#[test]
fn greed_loses_every_level_and_hints_win_it() {
    for seed in 0..60 {
        let size = 3 + seed as usize % 10;
        let problem = Problem::level(size, seed).unwrap();
        assert!(problem.greedy_sum() + size as i64 <= problem.solve(Goal::Greatest).sum().unwrap());
        let mut marks = Marks::default();
        marks.apply(&Walk::new(&problem, &marks).go_to(Spot::new(0, size - 1)).unwrap());
        while let Some(spot) = Walk::new(&problem, &marks).hint() {
            marks.apply(&Walk::new(&problem, &marks).go_to(spot).unwrap());
        }
        assert!(problem.is_solved(&marks), "{problem}");
    }
}

#[test]
fn slips_are_told_apart() {
    let problem: Problem = FOUR.parse().unwrap();
    let slips = [13, 11, 22, 4, 99]
        .map(|answer| problem.solve(Goal::Greatest).slip(Spot::new(1, 3), answer));
    assert_eq!(
        slips,
        [
            None,
            Some(Slip::TookTheSmaller),
            Some(Slip::AddedBoth),
            Some(Slip::UsedA),
            Some(Slip::Other)
        ]
    );
    assert_eq!(problem.solve(Goal::Greatest).slip(Spot::new(1, 1), 4), Some(Slip::ForgotTheCell));
}

#[test]
fn a_walk_goes_right_down_or_back_and_any_best_route_wins() {
    let problem: Problem = "1 1 1 / 1 0 1 / 1 1 1".parse().unwrap();
    let mut marks = Marks::default();
    let mut go = |row, column| {
        marks.apply(&Walk::new(&problem, &marks).go_to(Spot::new(row, column))?);
        let walk = Walk::new(&problem, &marks);
        Some((walk.sum(), walk.first_loss(), problem.is_solved(&marks)))
    };
    assert_eq!(go(1, 1), None);
    assert_eq!(go(0, 1), Some((2, None, false)));
    assert_eq!(go(1, 0), None);
    assert_eq!(go(2, 1), Some((3, Some((2, 1)), false)));
    assert_eq!(go(0, 0), Some((1, None, false)));
    assert_eq!(go(2, 0), Some((3, None, false)));
    assert_eq!(go(2, 2), Some((5, None, true)));
}
