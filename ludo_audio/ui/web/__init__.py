"""The page: a third front end. Each visitor has an App on the server, and the browser only draws and plays it."""
