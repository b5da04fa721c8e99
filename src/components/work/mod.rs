//! A component's errands to the workers, and how they look while the player waits.

mod askers;

use loshu_task::Errand;
use yew::prelude::*;

use super::{message, text_button};
use crate::platform::page;
use crate::platform::worker::{Job, Report};
use crate::words::Words;
use askers::Askers;

/// What the player is told while an errand runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Thinking,
    FindingSteps,
    MakingPuzzle,
    ReadingFile,
    /// Nothing, unless it fails.
    Unseen,
}

pub enum WorkEvent {
    Reported(u32, Report),
    Cancel,
    Retry,
}

enum Progress {
    Running { done: u64, _job: Job },
    GaveUp,
    Failed,
}

struct Entry<A> {
    id: u32,
    askers: Askers<A>,
    progress: Progress,
}

impl<A> Entry<A> {
    fn is_running(&self) -> bool {
        matches!(self.progress, Progress::Running { .. })
    }

    fn is_shown(&self) -> bool {
        self.askers.wait != Wait::Unseen || !self.is_running()
    }

    /// What goes on when the player dismisses all that is shown.
    fn unseen(self) -> Option<Self> {
        if !self.is_running() {
            return None;
        }
        Some(Self { askers: self.askers.unseen()?, ..self })
    }
}

/// Any number of errands whose answers are an `A`. They end when it is dropped.
pub struct Work<A> {
    entries: Vec<Entry<A>>,
    last_id: u32,
    notify: Callback<WorkEvent>,
}

impl<A: 'static> Work<A> {
    /// The component passes what `notify` gets to [`Self::handle`].
    pub fn new(notify: Callback<WorkEvent>) -> Self {
        Self { entries: Vec::new(), last_id: 0, notify }
    }

    /// The errands under way go on. If one asks the very same, this shares the work that it has done.
    pub fn start(&mut self, errand: Errand<A>, wait: Wait) {
        let is_same = |entry: &Entry<A>| entry.askers.errand.request() == errand.request();
        let same = self.entries.iter().position(is_same).map(|index| self.entries.remove(index));
        match same.filter(Entry::is_running) {
            Some(entry) => {
                self.entries.push(Entry { askers: entry.askers.joined_by(errand, wait), ..entry })
            }
            None => self.send(Askers::new(errand, wait)),
        }
    }

    fn send(&mut self, askers: Askers<A>) {
        self.last_id += 1;
        let id = self.last_id;
        let on_report = self.notify.reform(move |report| WorkEvent::Reported(id, report));
        let job = Job::start(askers.errand.worker(), askers.errand.request(), on_report);
        let progress = Progress::Running { done: 0, _job: job };
        self.entries.push(Entry { id, askers, progress });
    }

    /// Ends all other errands, and starts this one.
    pub fn start_instead(&mut self, errand: Errand<A>, wait: Wait) {
        self.cancel();
        self.start(errand, wait);
    }

    pub fn cancel(&mut self) {
        self.entries.clear();
    }

    pub fn is_running(&self) -> bool {
        self.entries.iter().any(Entry::is_running)
    }

    /// Returns an errand's answer, once that arrives.
    pub fn handle(&mut self, event: WorkEvent) -> Option<A> {
        match event {
            WorkEvent::Reported(id, report) => return self.take_report(id, report),
            WorkEvent::Cancel => {
                self.entries = self.entries.drain(..).filter_map(Entry::unseen).collect()
            }
            WorkEvent::Retry => {
                let has_failed = |entry: &mut Entry<A>| matches!(entry.progress, Progress::Failed);
                let failed: Vec<_> = self.entries.extract_if(.., has_failed).collect();
                for entry in failed {
                    self.send(entry.askers);
                }
            }
        }
        None
    }

    fn take_report(&mut self, id: u32, report: Report) -> Option<A> {
        let index = self.entries.iter().position(|entry| entry.id == id)?;
        let entry = &mut self.entries[index];
        match report {
            Report::Progress(so_far) => {
                if let Progress::Running { done, .. } = &mut entry.progress {
                    *done = so_far;
                }
            }
            Report::GaveUp => entry.progress = Progress::GaveUp,
            Report::Failed => entry.progress = Progress::Failed,
            Report::Done(bytes) => match entry.askers.errand.read(&bytes) {
                None => entry.progress = Progress::Failed,
                answer => {
                    self.entries.remove(index);
                    return answer;
                }
            },
        }
        None
    }

    /// The latest errand that the player should know of, if there is one.
    pub fn view(&self, t: Words) -> Option<Html> {
        let entry = self.entries.iter().rfind(|entry| entry.is_shown())?;
        Some(match entry.progress {
            Progress::Running { done, .. } => waiting(t, entry.askers.wait, done, &self.notify),
            Progress::GaveUp => gave_up(t, &self.notify),
            Progress::Failed => failure(t, &self.notify),
        })
    }
}

fn cancel_button(t: Words, notify: &Callback<WorkEvent>) -> Html {
    text_button(t.cancel(), "", notify.reform(|()| WorkEvent::Cancel))
}

fn waiting(t: Words, wait: Wait, done: u64, notify: &Callback<WorkEvent>) -> Html {
    let (text, count) = match wait {
        Wait::MakingPuzzle => (t.making_puzzle(), t.tried(done)),
        Wait::ReadingFile => (t.reading_file(), String::new()),
        Wait::FindingSteps => (t.thinking(), t.steps_found(done)),
        Wait::Thinking | Wait::Unseen => (t.thinking(), String::new()),
    };
    html! {
        <div class="message waiting">
            <p>{text}{" "}<span class="quiet" aria-hidden="true">{count}</span></p>
            <progress aria-label={text} />
            <div class="actions">{cancel_button(t, notify)}</div>
        </div>
    }
}

fn gave_up(t: Words, notify: &Callback<WorkEvent>) -> Html {
    message(
        "",
        t.worker_gave_up(),
        text_button(t.close(), "", notify.reform(|()| WorkEvent::Cancel)),
    )
}

fn failure(t: Words, notify: &Callback<WorkEvent>) -> Html {
    let retry = text_button(t.retry(), "primary", notify.reform(|()| WorkEvent::Retry));
    // After a deploy the worker's files may be gone, and only a reload finds the new ones.
    let reload = text_button(t.reload(), "", Callback::from(|()| page::reload()));
    message("error", t.worker_failed(), Html::from_iter([retry, reload, cancel_button(t, notify)]))
}
