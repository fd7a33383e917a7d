"""Using the database: connections, the threads that hold them, batches, prepared SQL and ids."""
