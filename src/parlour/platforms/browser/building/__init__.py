"""Making the site, and serving it. Unlike the rest of the browser's package, this runs on the desktop."""
