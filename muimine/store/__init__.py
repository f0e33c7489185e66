"""What is kept from one run to the next, in SQLite. `store.Store` is the way in."""
