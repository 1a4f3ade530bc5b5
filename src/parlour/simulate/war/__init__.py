"""Many games of War: playing them by the ordinary rules or the compiled kernel, and summing them up."""
