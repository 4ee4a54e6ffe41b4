class Palette
  COLORS = %w[red green].freeze
  def first = COLORS.first
end

def attempt
  yield
  puts "ok"
rescue FrozenError, TypeError => e
  puts "#{e.class}: #{e.message.sub(/0x\h+/, '0x')}"
end

palette = Palette.new
attempt { Palette::COLORS << "blue" }
attempt { Palette::COLORS.first << "dish" }
puts palette.first
palette.freeze
attempt { def palette.first = "black" }
attempt { palette.extend(Comparable) }
attempt { 42.define_singleton_method(:x) {} }
Palette.freeze
attempt { Palette.class_eval { def last = COLORS.last } }
attempt { Palette.const_set(:MORE, 1) }
p palette.dup.frozen?, palette.clone.frozen?, palette.clone(freeze: false).frozen?
