"""The store for one server: a file in the data folder."""
