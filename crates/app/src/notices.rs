//! Telling the player about files: what was written, what could not be, and what was found on opening one.

use std::io::ErrorKind;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use base::PackId;
use i18n::{Localizer, say};
use profiles::{Fault, FileError, Mistake, MistakeKind, Source};
use screens::common::{IN_A_BROWSER, Toast};
use screens::shell::{Cause, FileTrouble};

use crate::App;

/// Mistakes in the settings that are named at one launch. The rest are counted.
const MOST_MISTAKES: usize = 3;
/// Characters of a line of the settings that are quoted.
const LONGEST_QUOTE: usize = 40;

impl App {
    /// It goes ahead of any ordinary notice.
    pub(crate) fn warn(&mut self, wording: impl Fn(&Localizer) -> String + 'static) {
        self.toasts.push(Toast::urgent(&self.words, wording));
    }

    /// Tells the player what went wrong with a file, ahead of every other notice. `id` takes the file and the cause.
    pub(crate) fn report(&mut self, id: &'static str, error: &FileError) {
        let trouble = trouble(error);
        self.toasts.push_first(Toast::urgent(&self.words, move |words| trouble.say(words, id)));
    }

    pub(crate) fn tell_saved(&mut self, id: &str, saved: Result<PathBuf, FileError>) {
        match saved {
            Ok(path) => self.toasts.push(Toast::new("icon_star", say!(self.words, id, path = spaced(&path)))),
            Err(error) => self.report("trouble-save", &error),
        }
    }

    /// Says once where the note is, if the last run ended badly.
    pub(crate) fn tell_last_error(&mut self) {
        self.tell_of_the_note("trouble-last-time");
    }

    /// The same, when another thread has just failed, such as the sound's or the pads'.
    pub fn tell_background_error(&mut self) {
        self.tell_of_the_note("trouble-background");
    }

    fn tell_of_the_note(&mut self, id: &'static str) {
        if let Some(path) = self.data.take_unread_error() {
            self.warn(move |words| say!(words, id, path = spaced(&path)));
        }
    }

    pub(crate) fn tell_opened(&mut self, source: Source, missing_packs: &[Option<PackId>]) {
        match source {
            Source::Save => {}
            Source::Draft => self.warn(|words| words.get("trouble-recovered")),
            Source::Backup => self.warn(|words| words.get("trouble-restored")),
        }
        for &pack in missing_packs {
            self.warn(move |words| match pack {
                Some(id) => say!(words, "trouble-pack-missing", name = id.as_str()),
                None => words.get("trouble-pack-unknown"),
            });
        }
    }

    pub(crate) fn tell_mistakes(&mut self, mistakes: &[Mistake]) {
        for Mistake { line, name, text, kind } in mistakes.iter().take(MOST_MISTAKES) {
            let (id, quote) = match kind {
                MistakeKind::Unknown => ("mistake-unknown", name),
                MistakeKind::Unreadable => ("mistake-unreadable", text),
                MistakeKind::OutOfRange => ("mistake-range", text),
                MistakeKind::Clash => ("mistake-clash", text),
            };
            let (line, quote) = (line.to_string(), self.quoted(quote));
            self.warn(move |words| {
                let cause = say!(words, id, text = quote.as_str());
                say!(words, "trouble-setting", line = line.as_str(), cause = cause)
            });
        }
        if let Some(count @ 1..) = mistakes.len().checked_sub(MOST_MISTAKES) {
            self.warn(move |words| say!(words, "trouble-settings-more", count = count));
        }
    }

    /// The start of a stranger's text, in letters that the font has.
    fn quoted(&self, text: &str) -> String {
        let letters = text.chars().map(|letter| if self.art.text.has(letter) { letter } else { '?' });
        letters.take(LONGEST_QUOTE).chain(text.chars().nth(LONGEST_QUOTE).map(|_| '…')).collect()
    }
}

pub(crate) fn trouble(error: &FileError) -> FileTrouble {
    let cause = match &error.fault {
        Fault::Damaged(_) => Cause::Known("cause-damaged"),
        Fault::Unfit(_) | Fault::OlderRules(_) => Cause::Known("cause-unfit"),
        Fault::InUse => Cause::Known("cause-in-use"),
        Fault::Newer(_) => Cause::Known("cause-newer"),
        Fault::Disk(error) => match error.kind() {
            ErrorKind::StorageFull if IN_A_BROWSER => Cause::Known("cause-browser-full"),
            ErrorKind::PermissionDenied if IN_A_BROWSER => Cause::Known("cause-browser-forbids"),
            ErrorKind::WouldBlock => Cause::Known("cause-in-use"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Cause::Known("cause-full"),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Cause::Known("cause-read-only"),
            ErrorKind::NotFound => Cause::Known("cause-gone"),
            _ => Cause::System(error.to_string()),
        },
    };
    FileTrouble { path: spaced(&error.path), cause }
}

/// A path with room after each separator, so that it can wrap.
pub(crate) fn spaced(path: &Path) -> String {
    path.display().to_string().replace(MAIN_SEPARATOR, &format!("{MAIN_SEPARATOR} "))
}
