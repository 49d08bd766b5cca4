//! Tightline with its built-in content.
