//! Parts that draw and dispatch. None of them knows a puzzle's rules.

mod back;
mod controls;
mod copy_box;
mod delete_button;
mod dialog;
mod field;
mod grid;
mod header;
mod icon;
mod lesson;
mod month;
mod page_name;
mod paper;
mod pause;
mod prose;
mod sheet_picker;
mod stage;
mod thumbnail;
mod timer;
mod window;
mod work;

pub use back::OnBack;
pub use controls::{
    choice, folded_group, forward, headed_message, hint_message, icon_button, keep_focus, keypad,
    labelled_button, menu_item, message, select, switch, text_button, visit,
};
pub use copy_box::{CopyBox, link_box};
pub use delete_button::DeleteButton;
pub use dialog::Dialog;
pub use field::{NumberEntry, number_field, text_field};
pub use grid::{CellView, Grid, GridEvent, Note, path_through, spot_of};
pub use header::{HeaderLink, header, tabs};
pub use icon::Icon;
pub use lesson::{LessonPart, LessonScreen, lesson_button, lesson_link, thumbnail, tick};
pub use month::MonthGrid;
pub use page_name::PageName;
pub use paper::{Paper, Printable};
pub use pause::PauseCover;
pub use prose::{CellLetter, Prose};
pub use sheet_picker::{SheetPicker, SheetPickerProps, Workbook};
pub use stage::{Stage, caption};
pub use thumbnail::{Patch, Thumbnail};
pub use timer::{Timer, Timing, format_time};
pub use window::Window;
pub use work::{Wait, Work, WorkEvent};
