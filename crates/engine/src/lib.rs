//! The tasks of the page's main worker. Each is a type that names its answer; see `loshu_task`.

#![warn(missing_docs)]

mod editing;
mod import;
mod list_import;
mod making;
mod proof;
mod retold;
mod reviewing;
mod series;
mod solving;
mod teaching;
mod tutoring;
mod variant_import;
mod variant_lessons;
mod variants;

use loshu_task::Handler;

pub use editing::Inquire;
pub use import::{Collection, Import, Imported};
pub use making::{MakeFillIn, MakeSudoku};
pub use reviewing::ReviewGame;
pub use series::{ReadSeries, Series, SeriesRow};
pub use solving::{Rate, Rated, ReadSudoku, Solve};
pub use teaching::{Card, Effect, PreparedDrill};
pub use tutoring::{FindHint, PrepareDrill, PrepareExample, PrepareExamples, WalkThrough};
pub use variants::{FindVariantHint, GradeVariant, MakeVariant, SolveVariant, WalkThroughVariant};

/// Every task that the worker does.
pub const HANDLERS: &[Handler] = &[
    Handler::of::<Solve>(),
    Handler::of::<Rate>(),
    Handler::of::<ReadSudoku>(),
    Handler::of::<ReadSeries>(),
    Handler::of::<MakeSudoku>(),
    Handler::of::<MakeFillIn>(),
    Handler::of::<FindHint>(),
    Handler::of::<WalkThrough>(),
    Handler::of::<ReviewGame>(),
    Handler::of::<Inquire<loshu_editor::Check>>(),
    Handler::of::<Inquire<loshu_editor::Assess>>(),
    Handler::of::<Inquire<loshu_editor::Suggest>>(),
    Handler::of::<Inquire<loshu_editor::FindSpare>>(),
    Handler::of::<Inquire<loshu_editor::FindTypo>>(),
    Handler::of::<SolveVariant>(),
    Handler::of::<GradeVariant>(),
    Handler::of::<MakeVariant>(),
    Handler::of::<FindVariantHint>(),
    Handler::of::<WalkThroughVariant>(),
    Handler::of::<PrepareExample>(),
    Handler::of::<PrepareExamples>(),
    Handler::of::<PrepareDrill>(),
];
