//! A route problem as a workbook in the exam's style: numbers from A1, and walls as thick borders.

use loshu_route::{Problem, Side};
use loshu_table::Spot;
use loshu_task::{Slice, Task, Worker};
use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError};
use serde::{Deserialize, Serialize};

/// In characters.
const TASK_WIDTH: f64 = 90.0;

/// Writes an `.xlsx` file. It never holds the answer.
#[derive(Serialize, Deserialize)]
pub struct WriteWorkbook {
    /// The problem in its link form.
    pub link: String,
    /// The name of the first sheet, which has the table alone.
    pub table_title: String,
    /// The name of the second sheet.
    pub task_title: String,
    /// The text of the second sheet. It tells the rules that cells and borders can't.
    pub task: String,
}

impl Task for WriteWorkbook {
    const NAME: &str = "write-workbook";
    const WORKER: Worker = Worker::Sheets;
    /// `None` if it could not be written.
    type Answer = Option<Vec<u8>>;

    fn work(self) -> Slice<Self> {
        Slice::Done(self.link.parse().ok().and_then(|problem| self.write(&problem).ok()))
    }
}

impl WriteWorkbook {
    fn write(&self, problem: &Problem) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        write_table(workbook.add_worksheet().set_name(&self.table_title)?, problem)?;
        workbook
            .add_worksheet()
            .set_name(&self.task_title)?
            .set_column_width(0, TASK_WIDTH)?
            .write_string_with_format(0, 0, &self.task, &Format::new().set_text_wrap())?;
        workbook.save_to_buffer()
    }
}

fn write_table(sheet: &mut Worksheet, problem: &Problem) -> Result<(), XlsxError> {
    let table = problem.table();
    let longest = table.values().iter().map(|number| number.to_string().len()).max().unwrap_or(1);
    sheet.set_column_range_width(0, table.last().column as u16, (longest + 2) as f64)?;
    for spot in table.spots() {
        let (row, column, format) = (spot.row as u32, spot.column as u16, borders(problem, spot));
        if problem.is_hole(spot) {
            sheet.write_blank(row, column, &format)?;
        } else {
            sheet.write_number_with_format(row, column, table[spot] as f64, &format)?;
        }
    }
    Ok(())
}

/// The cell's walls, and its part of the frame.
fn borders(problem: &Problem, spot: Spot) -> Format {
    let last = problem.table().last();
    let line = |is_wall| if is_wall { FormatBorder::Thick } else { FormatBorder::None };
    Format::new()
        .set_align(FormatAlign::Center)
        .set_border_top(line(spot.row == 0))
        .set_border_left(line(spot.column == 0))
        .set_border_right(line(spot.column == last.column || problem.has_wall(spot, Side::Right)))
        .set_border_bottom(line(spot.row == last.row || problem.has_wall(spot, Side::Below)))
}
