seed = 1
draw = ->(below) { (seed = (seed * 1_103_515_245 + 12_345) % 2**31) / 65_536 % below }

[2, 3, 5, 8, 12, 16, 17, 18, 25, 33, 60, 150].product([2, 5, 30]) do |size, spread|
  pairs = Array.new(size) { |index| [draw.call(spread), index] }
  count = 1 + draw.call(5)
  results = [
    pairs.sort_by(&:first), pairs.sort_by { |key, _| key / -2.0 }, pairs.sort_by { |key, _| key.to_s },
    pairs.sort.sort_by(&:first), pairs.min_by(count, &:first), pairs.max_by(count, &:first),
    pairs.min(count) { |a, b| a[0] <=> b[0] }, pairs.each.max(count) { |a, b| a[0] - b[0] }
  ]
  puts results.map { |result| result.map(&:last).join(",") }.join(" ")
end

p "a b a c b d".split.tally.max_by(3) { |_, count| count }
p [3, 1, 2].min(2), [3, 1, 2].max(0), (1..4).max(2), [].max(1)
begin
  [1].min(-1)
rescue ArgumentError => e
  p e
end
