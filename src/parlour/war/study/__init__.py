"""Many games of War: what usually happens, and which deals are worth seeing."""
