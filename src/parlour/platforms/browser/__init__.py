"""Parlour in a browser's tab, under Pyodide. `page` holds the JavaScript, and `building` makes the site."""
