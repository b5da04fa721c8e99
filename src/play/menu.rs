use loshu_game::Puzzle;
use yew::prelude::*;

use super::{Command, Rules, Scene, Sheet};
use crate::components::{Dialog, Icon, folded_group, menu_item, visit};
use crate::platform::address::Page;

/// A game's own entries in the menu, which the frame places among its own.
#[derive(Default)]
pub struct Menu {
    /// What helps with the puzzle in play. These come first.
    pub tools: Vec<Html>,
    /// What few players need. These are one level down.
    pub rare: Vec<Html>,
}

pub fn menu<R: Rules>(scene: &Scene<R>, own: Menu) -> Html {
    let t = scene.t;
    let entry = |icon, label, command| menu_item(Some(icon), label, "", scene.command(command));
    let show_statistics = if scene.offers.other_pages {
        visit(Page::STATISTICS.link_to(R::Puzzle::KIND))
    } else {
        scene.command(Command::Show(Sheet::Statistics))
    };
    html! {
        <Dialog key="menu" {t} title={t.more()} on_close={scene.command(Command::CloseSheet)}>
            <div class="menu-group">
                {Html::from_iter(own.tools)}
                {entry(Icon::RESTART, t.restart(), Command::Restart)}
            </div>
            <div class="menu-group tiles">
                {entry(Icon::SHARE, t.share(), Command::Share)}
                {entry(Icon::EXPORT, t.export(), Command::Show(Sheet::Export))}
                {entry(Icon::PRINTER, t.print(), Command::Show(Sheet::Print))}
            </div>
            <div class="menu-group">
                {entry(Icon::FOLDER, t.my_games(), Command::Show(Sheet::Games))}
                {menu_item(Some(Icon::CHART), t.statistics(), "", show_statistics)}
            </div>
            if !own.rare.is_empty() {
                {folded_group(t.more_tools(), Html::from_iter(own.rare))}
            }
        </Dialog>
    }
}
