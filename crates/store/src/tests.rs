//! Every store keeps the same promises.

use std::io::ErrorKind;
use std::path::Path;

use crate::{Disk, Memory, Store};

fn on_every_store(test: fn(&dyn Store)) {
    test(&Memory::default());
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
