use loshu_route::{Finish, Problem};
use loshu_school::practice_table;
use loshu_sheet_worker::{HANDLERS, WriteWorkbook};
use loshu_task::Errand;

/// A file has no rules, so the reader is told them.
fn read_back(problem: &Problem) -> Problem {
    let task = WriteWorkbook {
        link: problem.to_string(),
        table_title: "Таблица".to_owned(),
        task_title: "Task".to_owned(),
        task: "=Collect coins, 1 to 100.".to_owned(),
    };
    let written = Errand::new(&task).run_here(HANDLERS).flatten().unwrap();
    let sheet = loshu_sheet::read_sheet(&written).unwrap();
    assert!(sheet.walls_were_read && sheet.alternatives.is_empty());
    let mut read = sheet.problem;
    read.finish = problem.finish;
    read
}

#[test]
fn a_practice_workbook_reads_back_as_the_same_problem() {
    for seed in 0..5 {
        for finish in [Finish::Corner, Finish::DeadEnd] {
            let problem = practice_table(finish, seed);
            assert_eq!(read_back(&problem), problem);
        }
    }
}

#[test]
fn so_does_a_table_of_ones_own() {
    for link in [
        "7",
        "1,2,3~r0",
        "1,-2/3,100000000000~b1",
        "5,1,4/2,0,8/3,9,7~r0~x4",
        // These look like labels, and like totals.
        "1,2,3,4/2,7,7,1/3,5,9,2/4,8,1,6",
        "1,2,3/4,5,9/5,7,12",
    ] {
        assert_eq!(read_back(&link.parse().unwrap()).to_string(), link);
    }
}
