//! The system's dialog for choosing a file. It has a thread of its own, so that the window goes on being drawn.

use std::path::PathBuf;
use std::thread::JoinHandle;

use app::App;
use native_dialog::DialogBuilder;

#[derive(Default)]
pub(crate) struct Chooser(Option<JoinHandle<native_dialog::Result<Option<PathBuf>>>>);

impl Chooser {
    pub(crate) fn open(&mut self) {
        self.0.get_or_insert_with(|| std::thread::spawn(|| DialogBuilder::file().open_single_file().show()));
    }

    /// Gives the app the file, once one has been chosen.
    pub(crate) fn poll(&mut self, app: &mut App) {
        match self.0.take_if(|dialog| dialog.is_finished()).map(JoinHandle::join) {
            Some(Ok(Ok(chosen))) => chosen.iter().for_each(|path| app.install(path)),
            Some(_) => app.tell_to_drop_it(),
            None => {}
        }
    }
}
