## Values that cannot be used. $option: the name as typed. $value: what was given.

# $allowed: the list of values that can be typed.
bad-value = { $option } cannot be "{ $value }": use { $allowed }.
# $least, $most: the lowest and highest number.
bad-number = { $option } cannot be "{ $value }": use a whole number from { $least } to { $most }.
bad-text = { $option } cannot be "{ $value }": use a short text in quotes.
