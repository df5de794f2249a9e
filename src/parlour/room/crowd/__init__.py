"""The audience beyond the first hundred, and what the whole audience said."""
