//! What has been restored at the waters.

use serde::{Deserialize, Serialize};

use super::{Id, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Work {
    pub repair: Id,
    #[serde(default, skip_serializing_if = "is_default")]
    pub trimmings: Vec<Id>,
}
