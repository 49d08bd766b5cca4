use std::sync::Arc;

use base::Species;
use serde::{Deserialize, Serialize};

/// The species of one seed. A profile keeps its own copy, so neither another seed nor a better generator changes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Album {
    pub seed: String,
    pub species: Arc<[Species]>,
}
