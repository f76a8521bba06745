//! Tests of the session against a real database.
