plain, strict = proc { |a, b| [a, b] }, ->(a) { a }
p [plain >> strict, strict >> plain, strict << plain, plain << strict, plain << method(:p)].map(&:lambda?)
p (plain >> strict).call([1, 2]), (strict >> strict).source_location, plain.parameters(lambda: true)
puts (strict >> strict).inspect.sub(/0x\h+/, "")

p format("%.30f %.2f %.1f %8.2f %+.0f %f", 1r / 3, 10**25, 12_345_678_901_234_567_891, -2.675r, 5r / 2, 0)
p format("%.1f %#x %#o %#b", -1r / 100, 0, 0, 0)
p %w[0x1f -0b11 789 0o17].map(&:oct), "abc".sum(8), 255[2, 4], "a\r\n\n".chomp("")
p "a".encode, "a".encode("UTF-8", "UTF-8"), Regexp.new("a", timeout: 1), Rational(10**400, 10**399 + 1).to_f
p nil.object_id, Comparable.private_constant.equal?(Comparable)

[-> { "a".center("x") }, -> { "a".ljust(nil) }, -> { sleep(-1) }, -> { sleep("1") }].each do |call|
  call.call
rescue ArgumentError, TypeError => e
  p e
end
