//! The shipped files, for this crate's tests.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use content::{Content, Files};

use crate::common::Art;

pub(crate) static FILES: LazyLock<Files> =
    LazyLock::new(|| Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap());
pub(crate) static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(Content::load(&FILES).unwrap()));
pub(crate) static ART: LazyLock<Art> = LazyLock::new(|| Art::load(&FILES).unwrap());
