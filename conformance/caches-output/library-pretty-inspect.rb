require "pp"
require "stringio"

print({ name: "Ann", tags: %w[a b] }.pretty_inspect)
print Array.new(12) { |index| "item number #{index}" }.pretty_inspect
p StringIO.new("café").size
