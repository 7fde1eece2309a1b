"""The browser client, served as written."""
