module Durations
  refine Integer do
    def seconds = self
    def minutes = self * 60
    def hours = minutes * 60
    def to_clock
      h, rest = divmod(3600)
      m, s = rest.divmod(60)
      [h, m, s].map { |n| n.to_s.rjust(2, "0") }.join(":")
    end
  end
end

begin
  5.minutes
rescue NoMethodError => e
  puts e.message
end

using Durations
puts (2.hours + 5.minutes + 9.seconds).to_clock
puts [61, 3599, 86_399].map(&:to_clock).inspect
p 5.respond_to?(:minutes), 5.send(:minutes)
p Module.used_modules
