//! Every store keeps the same promises.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Mutex;

use crate::{Browser, Disk, Memory, Page, Store};

/// Local storage with room for this many characters, keys included.
struct Small(usize, Mutex<BTreeMap<String, String>>);

impl Page for Small {
    fn keys(&self) -> io::Result<Vec<String>> {
        Ok(self.1.lock().unwrap().keys().cloned().collect())
    }

    fn get(&self, key: &str) -> io::Result<Option<String>> {
        Ok(self.1.lock().unwrap().get(key).cloned())
    }

    fn set(&self, key: &str, text: Option<&str>) -> io::Result<()> {
        let mut texts = self.1.lock().unwrap();
        let others = texts.iter().filter(|(other, _)| *other != key).map(|(key, text)| key.len() + text.len());
        match text {
            Some(text) if others.sum::<usize>() + key.len() + text.len() > self.0 => Err(ErrorKind::StorageFull)?,
            Some(text) => texts.insert(key.to_owned(), text.to_owned()),
            None => texts.remove(key),
        };
        Ok(())
    }

    fn download(&self, _: &str, _: &[u8]) {}
}

fn on_every_store(test: fn(&dyn Store)) {
    test(&Memory::default());
    test(&Browser::new(Small(1000, Mutex::default())));
    test(&Disk::at(tempfile::tempdir().unwrap().path().join("not made yet")));
}

#[test]
fn a_renamed_file_replaces_another_and_a_renamed_folder_takes_its_files() {
    on_every_store(|store| {
        let [old, new, moved] = ["a/old", "a/new", "b/old"].map(Path::new);
        assert!(store.folders().is_empty() && store.written_at(old).is_none());
        for (file, bytes) in [(old, "old"), (new, "new"), (Path::new("loose"), "")] {
            store.write(file, bytes.as_bytes()).unwrap();
        }
        store.rename(new, old).unwrap();
        store.rename(Path::new("a"), Path::new("b")).unwrap();
        assert_eq!((store.read(moved).unwrap(), store.folders()), (b"new".to_vec(), vec!["b".into()]));
        assert!(store.exists(Path::new("b")) && !store.exists(Path::new("a")) && store.written_at(moved).is_some());
        store.remove(moved).unwrap();
        assert_eq!(store.read(moved).unwrap_err().kind(), ErrorKind::NotFound);
    });
}

#[test]
fn a_lock_has_one_holder_at_a_time() {
    on_every_store(|store| {
        let held = store.lock(Path::new("a/lock")).unwrap();
        assert_eq!(store.lock(Path::new("a/lock")).err().map(|error| error.kind()), Some(ErrorKind::WouldBlock));
        assert!(store.lock(Path::new("b/lock")).is_ok());
        drop(held);
        assert!(store.lock(Path::new("a/lock")).is_ok());
    });
}

#[test]
fn a_full_browser_still_renames_and_loses_nothing_when_it_cannot() {
    let store = Browser::new(Small(40, Mutex::default()));
    let [draft, save, long] = ["a/save.draft", "a/save.ron", "a/a name for which there is no room"].map(Path::new);
    store.write(draft, b"a whole game").unwrap();
    assert_eq!(store.write(save, b"a whole game").unwrap_err().kind(), ErrorKind::StorageFull);
    store.rename(draft, save).unwrap();
    assert_eq!(store.rename(save, long).unwrap_err().kind(), ErrorKind::StorageFull);
    assert_eq!(store.read(save).unwrap(), b"a whole game");
}
