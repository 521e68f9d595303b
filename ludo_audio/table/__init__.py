"""A table takes requests and gives one stream of updates. A listener tells that stream to one person."""
