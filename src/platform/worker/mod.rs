//! The one client of the workers. A worker starts on first use, and again after a failure.

mod client;
mod queue;

use loshu_task::Worker;
use yew::Callback;

use queue::JobId;

pub enum Report {
    /// The work goes on, and this much of it is done.
    Progress(u64),
    /// The encoded answer, for [`loshu_task::Errand::read`].
    Done(Vec<u8>),
    /// The task has spent its budget, and would again.
    GaveUp,
    /// The worker is gone, or could not do the task.
    Failed,
}

/// A request under way. Dropping it ends the work, and no other job's.
pub struct Job {
    worker: Worker,
    id: JobId,
}

impl Job {
    pub fn start(worker: Worker, request: &[u8], on_report: Callback<Report>) -> Self {
        Self { worker, id: client::add(worker, request.to_vec(), on_report) }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        client::cancel(self.worker, self.id);
    }
}
