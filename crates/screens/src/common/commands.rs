//! Widgets that send a command or change a setting.

use canvas::Rect;
use easy_ext::ext;
use game::{Command, PlayerView};
use i18n::Language;
use ui::input::{Action, Device};

use crate::common::{Request, Settings, Ui};

#[ext(CommandWidgets)]
pub(crate) impl Ui<'_> {
    /// Greyed while the game would refuse `command`; using it then brings up the reason. True if it was carried out.
    fn command_button(&mut self, area: Rect, text: &str, game: PlayerView, command: impl Into<Command>) -> bool {
        let command = command.into();
        let allowed = game.check(&command).is_ok();
        let used = self.text_tile(area, text, allowed);
        if used {
            self.out.send(command);
        }
        used && allowed
    }

    /// Sends `command` and goes back to the bank to see it done. If it is refused the menu stays, under the reason.
    fn leave_for(&mut self, game: PlayerView, command: impl Into<Command>) {
        let command = command.into();
        if game.check(&command).is_ok() {
            self.out.request(Request::CloseAll);
        }
        self.out.send(command);
    }

    /// `change` is also told the language that follows the one in use.
    fn change_settings(&mut self, change: impl FnOnce(&mut Settings, Language)) {
        let mut settings = self.settings.clone();
        change(&mut settings, self.words.next_language());
        self.out.request(Request::Settings(settings));
    }
}

/// On the bank the left button's picture means "press anywhere", so what must itself be clicked is drawn as a button.
pub(crate) fn is_a_button(ui: &Ui, action: Action) -> bool {
    action == Action::Confirm && ui.input.device == Device::Mouse
}
