//! The buttons that save everything stored to a file, and bring it back.

mod state;

use yew::prelude::*;

use crate::components::{Icon, menu_item};
use crate::platform::{clock, page, shell};
use crate::store::backup::{self, Restored};
use crate::words::Words;
use state::{Action, Effect, Restoring};

#[derive(Properties, PartialEq)]
pub struct BackupProps {
    pub t: Words,
}

pub struct BackupButtons {
    restoring: Restoring,
}

impl Component for BackupButtons {
    type Message = Action;
    type Properties = BackupProps;

    fn create(_: &Context<Self>) -> Self {
        Self { restoring: Restoring::NotTried }
    }

    fn update(&mut self, ctx: &Context<Self>, action: Action) -> bool {
        match self.restoring.apply(action) {
            Some(Effect::Restore(text)) => {
                ctx.link().send_message(Action::Finished(backup::restore(&text, clock::today())))
            }
            Some(Effect::Announce) => page::announce_stored(),
            None => {}
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let t = ctx.props().t;
        let on_picked = ctx.link().callback(Action::Picked);
        let save =
            |()| shell::save_file(&format!("loshu-{}.json", clock::today()), &backup::export());
        let pick = move |()| shell::pick_file(backup::LARGEST_FILE, on_picked.clone());
        let status = match self.restoring {
            Restoring::NotTried => String::new(),
            Restoring::Done(Restored { taken, refused: refused @ 1.., .. }) => {
                t.restored_in_part(taken, refused)
            }
            Restoring::Done(Restored { taken, passed_over: 0, .. }) => {
                format!("{} {}", t.restored(taken), t.where_games_are(t.more(), t.my_games()))
            }
            Restoring::Done(Restored { taken, passed_over, .. }) => {
                format!("{} {}", t.restored(taken), t.kept_own_drafts(passed_over))
            }
            Restoring::TooLarge => t.backup_too_large().to_owned(),
            Restoring::NotABackup => t.not_a_backup().to_owned(),
            Restoring::TooNew => t.backup_too_new().to_owned(),
        };
        html! {
            <>
                {menu_item(Some(Icon::EXPORT), t.back_up(), "", save.into())}
                {menu_item(Some(Icon::RESTART), t.restore(), "", pick.into())}
                <p class="restoring" role="status">{status}</p>
            </>
        }
    }
}
