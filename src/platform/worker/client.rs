//! The browser's side of a worker: starting it, its messages, and stopping it.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::timers::callback::{Interval, Timeout};
use js_sys::Uint8Array;
use loshu_task::{Reply, Worker};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MessageEvent;
use yew::Callback;

use super::Report;
use super::queue::{JobId, Queue};
use crate::platform::shell;

/// A cancelled job gets this long to end its slice, which is cheaper than a new worker.
const GRACE_MS: u32 = 250;

thread_local! {
    static ENGINE: RefCell<Client> = RefCell::new(Client::new(Worker::Engine));
    static SHEETS: RefCell<Client> = RefCell::new(Client::new(Worker::Sheets));
}

/// `act` must call no callback: those may start or cancel jobs.
fn with_client<T>(worker: Worker, act: impl FnOnce(&mut Client) -> T) -> T {
    match worker {
        Worker::Engine => ENGINE.with_borrow_mut(act),
        Worker::Sheets => SHEETS.with_borrow_mut(act),
    }
}

pub fn add(worker: Worker, request: Vec<u8>, on_report: Callback<Report>) -> JobId {
    let id = with_client(worker, |client| {
        client.last_id += 1;
        client.listeners.push((client.last_id, on_report));
        client.queue.add(client.last_id, request);
        client.last_id
    });
    carry_on(worker);
    id
}

pub fn cancel(worker: Worker, id: JobId) {
    with_client(worker, |client| {
        client.listeners.retain(|(job, _)| *job != id);
        client.queue.cancel(id);
        if client.queue.is_abandoned() {
            client.grace.get_or_insert_with(|| Timeout::new(GRACE_MS, move || restart(worker)));
        }
    });
    carry_on(worker);
}

fn carry_on(worker: Worker) {
    if with_client(worker, Client::send_next).is_err() {
        fail(worker);
    }
}

/// The only way to stop a busy worker is to end it. The jobs that wait go to a new one.
fn restart(worker: Worker) {
    with_client(worker, |client| {
        client.connection = None;
        client.end_turn();
    });
    carry_on(worker);
}

fn fail(worker: Worker) {
    let listeners = with_client(worker, |client| {
        client.connection = None;
        client.end_turn();
        client.queue = Queue::default();
        std::mem::take(&mut client.listeners)
    });
    for (_, on_report) in listeners {
        on_report.emit(Report::Failed);
    }
}

/// `web/worker.js` sends the bytes of a reply, or says whether its module works.
fn receive(worker: Worker, message: &JsValue) {
    match message.as_bool() {
        Some(false) => return fail(worker),
        Some(true) => with_client(worker, Client::mark_ready),
        None => {
            let reply = Reply::read(&Uint8Array::new(message).to_vec());
            if let Some((on_report, report)) = with_client(worker, |client| client.take(reply)) {
                on_report.emit(report);
            }
        }
    }
    carry_on(worker);
}

struct Client {
    worker: Worker,
    connection: Option<Connection>,
    queue: Queue,
    listeners: Vec<(JobId, Callback<Report>)>,
    last_id: JobId,
    silence: Option<Interval>,
    grace: Option<Timeout>,
}

impl Client {
    fn new(worker: Worker) -> Self {
        Self {
            worker,
            connection: None,
            queue: Queue::default(),
            listeners: Vec::new(),
            last_id: 0,
            silence: None,
            grace: None,
        }
    }

    fn mark_ready(&mut self) {
        if let Some(connection) = &mut self.connection {
            connection.is_ready = true;
        }
    }

    fn send_next(&mut self) -> Result<(), JsValue> {
        if self.queue.is_idle() {
            self.silence = None;
            // A module never gives memory back, and a workbook can take a great deal.
            self.connection.take_if(|_| self.worker == Worker::Sheets);
            return Ok(());
        }
        let connection = match &mut self.connection {
            Some(connection) => connection,
            none => none.insert(Connection::open(self.worker)?),
        };
        self.silence.get_or_insert_with(|| watch_silence(self.worker));
        if connection.is_ready
            && let Some(request) = self.queue.start_next()
        {
            connection.thread.post_message(&Uint8Array::from(request.as_slice()))?;
        }
        Ok(())
    }

    fn end_turn(&mut self) -> Option<JobId> {
        self.silence = None;
        self.grace = None;
        self.queue.end_turn()
    }

    /// Returns what to tell whom, if anybody still waits for this reply.
    fn take(&mut self, reply: Reply) -> Option<(Callback<Report>, Report)> {
        let id = self.end_turn()?;
        let (_, on_report) = self.listeners.iter().find(|(job, _)| *job == id)?;
        let report = match reply {
            Reply::Done(answer) => Report::Done(answer),
            Reply::GaveUp => Report::GaveUp,
            Reply::NotUnderstood => Report::Failed,
            Reply::Unfinished { done, next } => {
                self.queue.add(id, next);
                Report::Progress(done)
            }
        };
        Some((on_report.clone(), report))
    }
}

/// A worker that the system has killed sends no error, so a long silence counts as one. This
/// counts ticks, not time: while the device sleeps or the tab is frozen, so is the worker.
fn watch_silence(worker: Worker) -> Interval {
    let mut seconds_left = match worker {
        Worker::Engine => 30,
        Worker::Sheets => 60,
    };
    Interval::new(1000, move || {
        seconds_left -= 1;
        if seconds_left == 0 {
            fail(worker);
        }
    })
}

struct Connection {
    thread: web_sys::Worker,
    is_ready: bool,
    _listeners: [EventListener; 2],
}

impl Connection {
    fn open(worker: Worker) -> Result<Self, JsValue> {
        let thread = shell::start_worker(match worker {
            Worker::Engine => "engine",
            Worker::Sheets => "sheets",
        })?;
        let on_message = EventListener::new(&thread, "message", move |event| {
            receive(worker, &event.unchecked_ref::<MessageEvent>().data());
        });
        let on_error = EventListener::new(&thread, "error", move |_| fail(worker));
        Ok(Self { thread, is_ready: false, _listeners: [on_message, on_error] })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}
